#include "analysis/samples/BestEfforts.h"

#include "domain/Time.h"

namespace debrief {
namespace {

/// Pauses included.
double wallClockS(const Timeline& timeline, std::size_t begin, std::size_t end)
{
    return timeline.elapsedS[end - 1] - timeline.elapsedS[begin] + 1;
}

/// A run gains nothing from a descent. A climb is not credited either, as one wrong altitude would make a record.
inline double creditedWork(const Odometer& odometer, std::size_t begin, std::size_t end, Sport sport)
{
    const double work = odometer.work(begin, end);
    return sport == Sport::Running ? std::min(work, odometer.distanceM(begin, end)) : work;
}

/// False where the feet were counted, and cannot have covered that much ground.
bool fitsSteps(const Timeline& timeline, std::size_t begin, std::size_t end, double speedMps)
{
    constexpr double longestStepM = 2.3; // A world-class miler's.
    const auto cadence = meanOver(timeline.cadencePerMin, begin, end);
    // A sensor that counted no running anywhere proves nothing.
    return !cadence || speedMps * secondsPerMinute <= longestStepM * *cadence ||
           meanOver(timeline.cadencePerMin, 0, timeline.size()) <= 100.0;
}

std::optional<BestEffort> effortOf(const Timeline& timeline, const Odometer& odometer, std::size_t begin,
                                   std::size_t end, Sport sport)
{
    const double durationS = wallClockS(timeline, begin, end);
    const double output = creditedWork(odometer, begin, end, sport) / durationS;
    if (output <= 0 || (sport == Sport::Running && !fitsSteps(timeline, begin, end, output))) {
        return std::nullopt;
    }
    return BestEffort{.startS = timeline.elapsedS[begin],
                      .durationS = durationS,
                      .distanceM = odometer.distanceM(begin, end),
                      .output = output,
                      .heartRateBpm = meanOver(timeline.heartRateBpm, begin, end)};
}

/// Tries a start every `stepS` seconds, and then each one round the best of those.
std::optional<BestEffort> bestEffortOver(const Timeline& timeline, const Odometer& odometer, Sport sport, int durationS,
                                         std::size_t stepS)
{
    constexpr double mostLostShare = 0.02; // To a moment at a junction, or a few dropped samples.
    const auto length = static_cast<std::size_t>(durationS);
    double best = 0;
    std::size_t bestBegin = 0;
    const auto search = [&](std::size_t first, std::size_t last, std::size_t step) {
        for (std::size_t begin = first; begin <= last && begin + length <= odometer.size(); begin += step) {
            if (const double work = creditedWork(odometer, begin, begin + length, sport);
                work > best && wallClockS(timeline, begin, begin + length) <= (1 + mostLostShare) * durationS) {
                best = work;
                bestBegin = begin;
            }
        }
    };
    search(0, odometer.size(), stepS);
    search(bestBegin - std::min(bestBegin, stepS), bestBegin + stepS, 1);
    auto effort = best > 0 ? effortOf(timeline, odometer, bestBegin, bestBegin + length, sport) : std::nullopt;
    if (effort) {
        effort->durationS = durationS;
    }
    return effort;
}

/// The begin and end of the first stretch that covers the distance in the least time, pauses included.
std::optional<std::pair<std::size_t, std::size_t>> fastestStretchOver(const Timeline& timeline,
                                                                      const Odometer& odometer, double distanceM)
{
    if (odometer.distanceM(0, odometer.size()) < distanceM) {
        return std::nullopt;
    }
    std::optional<std::pair<std::size_t, std::size_t>> best;
    auto bestS = std::numeric_limits<std::size_t>::max();
    std::size_t begin = 0;
    for (std::size_t end = 1; end <= odometer.size(); ++end) {
        // A stretch that begins earlier cannot be quicker.
        begin = std::max(begin, end - std::min(end, bestS - 1));
        if (odometer.distanceM(begin, end) < distanceM) {
            continue;
        }
        while (odometer.distanceM(begin + 1, end) >= distanceM) {
            ++begin;
        }
        if (const auto tookS = static_cast<std::size_t>(wallClockS(timeline, begin, end)); tookS < bestS) {
            best = {begin, end};
            bestS = tookS;
        }
    }
    return best;
}

} // namespace

std::vector<BestEffort> findBestEfforts(const Timeline& timeline, const Odometer& odometer, Sport sport)
{
    std::vector<BestEffort> efforts;
    for (const int durationS : bestEffortDurationsS) {
        if (const auto effort = bestEffortOver(timeline, odometer, sport, durationS, 1)) {
            efforts.push_back(*effort);
        }
    }
    return efforts;
}

std::vector<CurvePoint> findCurve(const Timeline& timeline, const Odometer& odometer, Sport sport,
                                  const std::vector<BestEffort>& bestEfforts)
{
    constexpr std::array furtherDurationsS{5, 15, 30, 120, 180, 420, 900, 1800, 2700, 5400, 7200, 10'800, 14'400};
    constexpr int briefestRunS = 60; // A GPS cannot time less.
    constexpr int stepsInEffort = 30;
    std::vector<CurvePoint> curve;
    const auto add = [&](const BestEffort& effort) {
        curve.push_back({static_cast<float>(effort.durationS), static_cast<float>(effort.output)});
    };
    std::ranges::for_each(bestEfforts, add);
    for (const int durationS : furtherDurationsS) {
        const auto stepS = static_cast<std::size_t>(std::max(1, durationS / stepsInEffort));
        const bool isTimed = sport != Sport::Running || durationS >= briefestRunS;
        if (const auto effort = isTimed ? bestEffortOver(timeline, odometer, sport, durationS, stepS) : std::nullopt) {
            add(*effort);
        }
    }
    std::ranges::sort(curve, {}, &CurvePoint::durationS);
    return curve;
}

std::vector<BestEffort> findFastestRuns(const Timeline& timeline, const Odometer& odometer)
{
    std::vector<BestEffort> efforts;
    for (const double distanceM : recordDistancesM) {
        const auto best = fastestStretchOver(timeline, odometer, distanceM);
        if (auto effort =
                best ? effortOf(timeline, odometer, best->first, best->second, Sport::Running) : std::nullopt) {
            effort->distanceM = distanceM;
            efforts.push_back(*effort);
        }
    }
    return efforts;
}

std::vector<Split> findSplits(const Timeline& timeline, const Odometer& odometer)
{
    std::vector<Split> splits;
    std::size_t begin = 0;
    double nextM = metresPerKm;
    for (std::size_t end = 1; end <= odometer.size(); ++end) {
        if (odometer.distanceM(0, end) >= nextM) {
            const double runM = odometer.distanceM(begin, end);
            const double gradedM = odometer.work(begin, end);
            splits.push_back(
                {static_cast<float>(timeline.elapsedS[end - 1]), static_cast<float>(runM > 0 ? gradedM / runM : 1)});
            begin = end;
            nextM += metresPerKm;
        }
    }
    return splits;
}

} // namespace debrief
