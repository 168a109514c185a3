#include "formats/clean/SportGuess.h"

#include "model/Thresholds.h"

namespace debrief::formats::clean {
namespace {

/// A bike's usual speed on the road. Hardly a runner holds the lower end; the upper is a racing bunch.
constexpr ValueRange ridingMps{5.5, 14};
/// The top speed is what a twentieth of the moving time exceeds, so that a leap of the position is not it.
constexpr double topShare = 0.95;
/// Any bike rolls downhill this fast, and no runner gets there for a twentieth of a run.
constexpr double rollingMps = 8.5;

bool hasRunningCadence(const Samples& samples, std::span<const Span> spans)
{
    const auto isRun = [&](const Span& span) { return meanIn(samples.cadencePerMin, span) >= runningCadencePerMin; };
    return !samples.cadencePerMin.empty() && 4 * std::ranges::count_if(spans, isRun) > std::ssize(spans);
}

} // namespace

Sport sportOfMovement(const Samples& samples, std::span<const Span> spans)
{
    // People break into a run at about 2 m/s.
    constexpr ValueRange walkingMps{slowestMovingMps, 1.8};
    constexpr ValueRange runningMps{1.8, 4.7};
    // On hills or trails a bike is as slow as a runner, but for the descents. A car goes faster still.
    constexpr double slowestRideMps = 3.5;
    constexpr ValueRange descentMps{rollingMps, ridingMps.high};

    const double usualMps = movingSpeedMps(spans);
    if (hasRunningCadence(samples, spans)) {
        return Sport::Running;
    }
    if (ridingMps.contains(usualMps) ||
        (usualMps >= slowestRideMps && descentMps.contains(movingSpeedMps(spans, topShare)))) {
        return Sport::Cycling;
    }
    return walkingMps.contains(usualMps) ? Sport::Walking : runningMps.contains(usualMps) ? Sport::Running : Sport::Other;
}

bool isRideSavedAsRun(const Samples& samples, std::span<const Span> spans)
{
    // Ten minutes: longer than any race that is run at a bike's speed throughout.
    constexpr std::ptrdiff_t fewestSpans = 60;
    // The pace of the world record for 5,000 m.
    constexpr double recordMps = 6.6;
    // A run with a drive home, or repeats with rests, is slow for much of its time.
    constexpr double briskMps = 4;
    constexpr double leastBriskShare = 0.6;
    // A car in town is no faster than a bike on the whole, but it is between the lights.
    constexpr double fastestDescentMps = 18;

    const auto brisk = std::ranges::count_if(spans, [](const Span& span) { return span.speedMps() > briskMps; });
    if (brisk < fewestSpans || static_cast<double>(brisk) < leastBriskShare * static_cast<double>(spans.size())) {
        return false;
    }
    const double usualMps = movingSpeedMps(spans);
    const double topMps = movingSpeedMps(spans, topShare);
    return usualMps > 5 && usualMps <= ridingMps.high && topMps < fastestDescentMps &&
           (usualMps > recordMps || topMps > rollingMps) && !hasRunningCadence(samples, spans);
}

} // namespace debrief::formats::clean
