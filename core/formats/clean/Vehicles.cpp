#include "formats/clean/Vehicles.h"

#include "formats/Totals.h"

namespace debrief::formats::clean {
namespace {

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
    constexpr int fewestSpans = 3;
    constexpr double shortestM = 400;
    // Under a car's roof the signal comes and goes.
    constexpr std::size_t longestLapse = 2;
    std::vector<Ride> rides;
    for (std::size_t first = 0; first < spans.size(); ++first) {
        if (motions[first] != Motion::Carried) {
            continue;
        }
        Ride ride{first, first};
        int count = 0;
        double metres = 0;
        for (std::size_t i = first; i < spans.size() && i <= ride.last + longestLapse + 1; ++i) {
            if (motions[i] == Motion::Carried) {
                ride.last = i;
                metres += spans[i].metres;
                ++count;
            }
        }
        if (count >= fewestSpans && metres >= shortestM) {
            rides.push_back(ride);
        }
        first = ride.last;
    }
    return rides;
}

/// How many of the `room` spans beside a ride, going from `edge` in `direction`, belong to it: lights, queues, parking.
std::size_t trafficBeside(std::span<const Span> spans, std::span<const Motion> motions, std::size_t edge, int direction,
                          std::size_t room)
{
    constexpr double longestHaltS = 300;
    // Slow traffic passes for running, but not for this long.
    constexpr double longestCrawlS = 90;
    std::size_t count = 0;
    double haltS = 0;
    double crawlS = 0;
    for (std::size_t away = 1; away <= room; ++away) {
        const std::size_t i = direction > 0 ? edge + away : edge - away;
        const bool isTaken = motions[i] == Motion::Carried || (motions[i] == Motion::Doubtful && count + 1 == away);
        count = isTaken ? away : count;
        haltS = isTaken ? 0 : haltS + spans[i].seconds;
        crawlS = motions[i] == Motion::OnFoot ? crawlS + spans[i].seconds : 0;
        if (haltS > longestHaltS || crawlS >= longestCrawlS) {
            return count;
        }
    }
    return room;
}

std::vector<Ride> ridesOf(std::span<const Span> spans, std::span<const Motion> motions)
{
    std::vector<Ride> rides = sureRidesOf(spans, motions);
    for (std::size_t i = 0; i < rides.size(); ++i) {
        Ride& ride = rides[i];
        const std::size_t freeFrom = i == 0 ? 0 : rides[i - 1].last + 1;
        const std::size_t freeUntil = i + 1 < rides.size() ? rides[i + 1].first : spans.size();
        ride.first -= trafficBeside(spans, motions, ride.first, -1, ride.first - freeFrom);
        ride.last += trafficBeside(spans, motions, ride.last, 1, freeUntil - ride.last - 1);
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
