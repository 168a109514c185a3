#include "formats/clean/SportGuess.h"

#include "domain/Thresholds.h"

namespace debrief::formats::clean {
namespace {

/// A bike's usual speed on the road. Hardly a runner holds the lower end; the upper is a racing bunch.
constexpr ValueRange ridingMps{5.5, 14};
/// A top speed is what a twentieth of the moving time exceeds, so that a leap of the position is not it.
constexpr double topShare = 0.95;
/// Faster than the world record for 5,000 m.
constexpr double beyondRacingMps = 6.7;

bool hasRunningCadence(const Samples& samples, std::span<const Span> spans)
{
    const auto isRun = [&](const Span& span) { return meanIn(samples.cadencePerMin, span) >= runningCadencePerMin; };
    return !samples.cadencePerMin.empty() && 4 * std::ranges::count_if(spans, isRun) > std::ssize(spans);
}

/// A bike outruns a runner again and again, and downhill even a sprinter. A run with a drive home does so in one half.
bool rollsThroughout(std::span<const Span> spans)
{
    constexpr double peakShare = 0.98;
    const std::size_t half = spans.size() / 2;
    return movingSpeedMps(spans.first(half), topShare) > beyondRacingMps &&
           movingSpeedMps(spans.subspan(half), topShare) > beyondRacingMps &&
           movingSpeedMps(spans, peakShare) > beyondRunningMps;
}

} // namespace

Sport sportOfMovement(const Samples& samples, std::span<const Span> spans)
{
    // People break into a run at about 2 m/s, and no walker gets to 2.5.
    constexpr ValueRange walkingMps{slowestMovingMps, 1.8};
    constexpr double topWalkingMps = 2.5;
    // From 17 km/h on, a bike in town is as likely as a race on foot.
    constexpr ValueRange runningMps{slowestMovingMps, 4.7};

    const double usualMps = movingSpeedMps(spans);
    if (hasRunningCadence(samples, spans)) {
        return Sport::Running;
    }
    if (ridingMps.contains(usualMps) || (usualMps < ridingMps.low && rollsThroughout(spans))) {
        return Sport::Cycling;
    }
    // A run in the mountains is walked for the most part. A walk with a drive home is still a walk.
    if (walkingMps.contains(usualMps) &&
        !ValueRange{topWalkingMps, ridingMps.low}.contains(movingSpeedMps(spans, topShare))) {
        return Sport::Walking;
    }
    return runningMps.contains(usualMps) ? Sport::Running : Sport::Other;
}

bool isRideSavedAsRun(const Samples& samples, std::span<const Span> spans)
{
    // Ten minutes: longer than any race that is run at a bike's speed.
    constexpr std::ptrdiff_t fewestSpans = 60;
    // Repeats with rests, or a jog with a drive home, are slow for much of their time.
    constexpr double briskMps = 4;
    constexpr double leastBriskShare = 0.6;

    const auto brisk = std::ranges::count_if(spans, [](const Span& span) { return span.speedMps() > briskMps; });
    if (brisk < fewestSpans || static_cast<double>(brisk) < leastBriskShare * static_cast<double>(spans.size()) ||
        hasRunningCadence(samples, spans)) {
        return false;
    }
    const double usualMps = movingSpeedMps(spans);
    const auto isRidden = [](std::span<const Span> part) { return movingSpeedMps(part) > beyondRacingMps; };
    const std::size_t half = spans.size() / 2;
    return usualMps <= ridingMps.high &&
           (rollsThroughout(spans) || (isRidden(spans.first(half)) && isRidden(spans.subspan(half))));
}

} // namespace debrief::formats::clean
