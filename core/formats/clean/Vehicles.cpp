#include "formats/clean/Vehicles.h"

#include "formats/Totals.h"

namespace debrief::formats::clean {
namespace {

/// 47 s for 400 m, which only the best sprinters hold for long.
constexpr double beyondRunningMps = 8.5;
/// 20 km/h: faster than anyone gets without being seen to take steps.
constexpr double beyondJoggingMps = 5.5;
constexpr double fewestStepsPerMin = 50;

enum class Motion {
    Still,
    OnFoot,
    Doubtful, ///< Without steps, or fast: a vehicle if it borders on one.
    Carried,
};

/// Spans in a row, both ends included.
struct Ride {
    std::size_t first = 0;
    std::size_t last = 0;
};

std::vector<Motion> motionsOf(const Samples& samples, std::span<const Span> spans)
{
    const double usualBpm = meanIn(samples.heartRateBpm, {0, samples.size() - 1});
    std::vector<Motion> motions(spans.size());
    std::ranges::transform(spans, motions.begin(), [&](const Span& span) {
        const double speedMps = span.speedMps();
        const double cadence = meanIn(samples.cadencePerMin, span);
        if (speedMps < slowestMovingMps) {
            return Motion::Still;
        }
        if (cadence >= runningCadencePerMin) {
            return Motion::OnFoot;
        }
        const bool lacksSteps = cadence < fewestStepsPerMin;
        // A raised pulse tells a fast repeat with a dead foot pod from a slow car.
        const bool isWorking = meanIn(samples.heartRateBpm, span) > usualBpm;
        if (speedMps > (lacksSteps && !isWorking ? beyondJoggingMps : beyondRunningMps)) {
            return Motion::Carried;
        }
        return lacksSteps || speedMps > beyondJoggingMps ? Motion::Doubtful : Motion::OnFoot;
    });
    return motions;
}

/// A leap of the position is over sooner, and a sprint too.
std::vector<Ride> sureRidesOf(std::span<const Span> spans, std::span<const Motion> motions)
{
    constexpr std::size_t fewestSpans = 3;
    constexpr double shortestM = 400;
    std::vector<Ride> rides;
    std::size_t first = 0;
    double metres = 0;
    for (std::size_t i = 0; i <= spans.size(); ++i) {
        if (i < spans.size() && motions[i] == Motion::Carried) {
            metres += spans[i].metres;
            continue;
        }
        if (i - first >= fewestSpans && metres >= shortestM) {
            rides.push_back({first, i - 1});
        }
        first = i + 1;
        metres = 0;
    }
    return rides;
}

/// Whether the spans from `first` up to, but without, `end` can be lights, a queue or parking.
bool isTraffic(std::span<const Span> spans, std::span<const Motion> motions, std::size_t first, std::size_t end)
{
    constexpr double longestHaltS = 300;
    constexpr double longestCrawlS = 90;
    double haltS = 0;
    double crawlS = 0;
    for (std::size_t i = first; i < end; ++i) {
        haltS = motions[i] == Motion::Carried ? 0 : haltS + spans[i].seconds;
        crawlS = motions[i] == Motion::OnFoot ? crawlS + spans[i].seconds : 0;
        if (haltS > longestHaltS || crawlS >= longestCrawlS) {
            return false;
        }
    }
    return true;
}

std::vector<Ride> ridesOf(std::span<const Span> spans, std::span<const Motion> motions)
{
    std::vector<Ride> rides;
    for (Ride ride : sureRidesOf(spans, motions)) {
        const std::size_t free = rides.empty() ? 0 : rides.back().last + 1;
        ride.first = isTraffic(spans, motions, free, ride.first) ? free : ride.first;
        while (ride.first > free && motions[ride.first - 1] >= Motion::Doubtful) {
            --ride.first;
        }
        rides.push_back(ride);
    }
    for (std::size_t i = 0; i < rides.size(); ++i) {
        std::size_t& last = rides[i].last;
        const std::size_t taken = i + 1 < rides.size() ? rides[i + 1].first : spans.size();
        last = isTraffic(spans, motions, last + 1, taken) ? taken - 1 : last;
        while (last + 1 < taken && motions[last + 1] >= Motion::Doubtful) {
            ++last;
        }
    }
    return rides;
}

} // namespace

void setAsideVehicles(Activity& activity, std::span<Step> steps, std::span<const Span> spans)
{
    // With more, nothing would be left to measure, and it is the sport that is wrong.
    constexpr double largestShare = 0.8;
    if (std::ranges::none_of(spans, [](const Span& span) { return span.speedMps() > beyondJoggingMps; })) {
        return;
    }
    Samples& samples = activity.samples;
    const std::vector<Ride> rides = ridesOf(spans, motionsOf(samples, spans));
    std::vector<Pause> pauses;
    pauses.reserve(rides.size());
    for (const Ride ride : rides) {
        pauses.push_back({samples.elapsedS[spans[ride.first].first], samples.elapsedS[spans[ride.last].last]});
    }
    addPauses(pauses, activity.pauses);
    const double vehicleS = pausedS(pauses) - pausedS(activity.pauses);
    const double runningS = std::min(activity.summary.elapsedS - pausedS(activity.pauses),
                                     activity.summary.timerS > 0 ? activity.summary.timerS : activity.summary.elapsedS);
    if (rides.empty() || vehicleS > largestShare * runningS) {
        return;
    }
    activity.pauses = std::move(pauses);
    activity.repairs.vehicleS = vehicleS;
    for (const Ride ride : rides) {
        for (std::size_t i = spans[ride.first].first + 1; i <= spans[ride.last].last; ++i) {
            activity.repairs.vehicleM += std::exchange(steps[i], {}).metres;
            if (samples.speedMps.at(i)) {
                samples.speedMps.set(i, 0);
            }
        }
    }
    setDistance(samples, steps);
}

} // namespace debrief::formats::clean
