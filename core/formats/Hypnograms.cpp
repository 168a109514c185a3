#include "formats/Hypnograms.h"

#include "formats/Limits.h"

namespace debrief::formats {

std::optional<Hypnogram> hypnogramOf(const QDateTime& start, QStringView steps, QStringView alphabet)
{
    constexpr qsizetype mostSteps = 24 * 3600 / Hypnogram::stepS;
    if (!start.isValid() || std::abs(start.offsetFromUtc()) > maxUtcOffsetS || steps.isEmpty() ||
        steps.size() > mostSteps) {
        return std::nullopt;
    }
    // To the second, as the store and an export keep it.
    Hypnogram hypnogram{.start = start.addMSecs(-start.time().msec())};
    for (const QChar step : steps) {
        if (!alphabet.contains(step)) {
            return std::nullopt;
        }
        hypnogram.stages.push_back(static_cast<SleepStage>(alphabet.indexOf(step)));
    }
    return hypnogram;
}

} // namespace debrief::formats
