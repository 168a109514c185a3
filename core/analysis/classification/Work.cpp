#include "analysis/classification/Work.h"

#include "analysis/classification/Bouts.h"
#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"

#include <numeric>

namespace debrief {

double Yardstick::effort(std::span<const WorkoutPart> parts) const
{
    RunningMean mean;
    for (const WorkoutPart& part : parts) {
        mean.add(effortOf(part, sport), part.durationS);
    }
    return mean.value().value_or(0) / easyOutput;
}

double Yardstick::plainEffort(std::span<const WorkoutPart> parts) const
{
    RunningMean mean;
    for (const WorkoutPart& part : parts) {
        mean.add(sport == Sport::Running ? std::min(part.output, part.speedMps()) : part.output, part.durationS);
    }
    return mean.value().value_or(0) / easyOutput;
}

double Yardstick::gainS(std::span<const WorkoutPart> parts) const
{
    return totalS(parts) * (effort(parts) - 1);
}

double Yardstick::leastWork() const
{
    // Marathon pace for a run, and 85% of threshold power for a ride.
    const double step = sport == Sport::Running ? 0.11 : 0.21;
    return 1 + (wasMeantHard ? step / 2 : step);
}

std::vector<Segment> segmentsOf(const Entry& entry)
{
    if (!entry.figures().segments.empty() || !entry.output) {
        return entry.figures().segments;
    }
    return {{.durationS = static_cast<float>(countedTimerS(entry.workout)),
             .distanceM = static_cast<float>(countedDistanceM(entry.workout).value_or(0)),
             .output = static_cast<float>(*entry.output),
             .heartRateBpm = entry.heartRateBpm,
             .isMarked = true}};
}

std::vector<WorkoutPart> pickWork(const Entry& entry, const Yardstick& yardstick, WorkPicker pick)
{
    constexpr double leastKeptShare = 0.7;
    constexpr double briefestBlockS = 2 * secondsPerMinute;
    const std::vector<Segment> segments = segmentsOf(entry);
    const double lowCut = yardstick.easyOutput * yardstick.leastWork();
    if (std::ranges::none_of(segments, [&](const Segment& segment) { return segment.output >= lowCut; })) {
        return {};
    }
    const auto workAt = [&](double cut) {
        return pick(findBouts(segments, yardstick.sport, yardstick.easyOutput, cut), entry, yardstick);
    };
    const double highCut = std::midpoint(yardstick.easyOutput, topEffort(segments, yardstick.sport));
    std::vector<WorkoutPart> low = workAt(lowCut);
    std::vector<WorkoutPart> high = highCut > lowCut ? workAt(highCut) : std::vector<WorkoutPart>{};
    // Minutes beyond threshold are no warm-up, however much faster the repeats after them.
    const auto isLost = [&](const WorkoutPart& bout) {
        const auto overlaps = [&](const WorkoutPart& kept) {
            return kept.startS < bout.endS && bout.startS < kept.endS;
        };
        return bout.durationS >= briefestBlockS && yardstick.plainEffort({&bout, 1}) >= surelyWork &&
               std::ranges::none_of(high, overlaps);
    };
    return yardstick.gainS(high) >= leastKeptShare * yardstick.gainS(low) && std::ranges::none_of(low, isLost) ? high
                                                                                                               : low;
}

} // namespace debrief
