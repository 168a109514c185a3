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
double creditedOutput(const Odometer& odometer, std::size_t begin, std::size_t end, Sport sport)
{
    const double output = odometer.output(begin, end);
    return sport == Sport::Running ? std::min(output, odometer.distanceM(begin, end) / static_cast<double>(end - begin))
                                   : output;
}

/// False where the feet were counted, and cannot have covered that much ground.
bool isOnFoot(const Timeline& timeline, std::size_t begin, std::size_t end, double speedMps)
{
    constexpr double longestStepM = 2.3; // A world-class miler's.
    const auto cadence = meanOver(timeline.cadencePerMin, begin, end);
    const bool hasCadence = cadence && meanOver(timeline.cadencePerMin, 0, timeline.size()) > 100.0;
    return !hasCadence || speedMps * secondsPerMinute <= longestStepM * *cadence;
}

std::optional<BestEffort> effortOf(const Timeline& timeline, const Odometer& odometer, std::size_t begin,
                                   std::size_t end, Sport sport)
{
    const double durationS = wallClockS(timeline, begin, end);
    const double output = creditedOutput(odometer, begin, end, sport) * static_cast<double>(end - begin) / durationS;
    if (output <= 0 || (sport == Sport::Running && !isOnFoot(timeline, begin, end, output))) {
        return std::nullopt;
    }
    return BestEffort{.startS = timeline.elapsedS[begin],
                      .durationS = durationS,
                      .distanceM = odometer.distanceM(begin, end),
                      .output = output,
                      .heartRateBpm = meanOver(timeline.heartRateBpm, begin, end)};
}

} // namespace

std::vector<BestEffort> findBestEfforts(const Timeline& timeline, const Odometer& odometer, Sport sport)
{
    constexpr double mostLostShare = 0.02; // To a moment at a junction, or a few dropped samples.
    std::vector<BestEffort> efforts;
    for (const int durationS : bestEffortDurationsS) {
        const auto length = static_cast<std::size_t>(durationS);
        double best = 0;
        std::size_t bestBegin = 0;
        for (std::size_t begin = 0; begin + length <= odometer.size(); ++begin) {
            if (odometer.output(begin, begin + length) > best &&
                wallClockS(timeline, begin, begin + length) <= (1 + mostLostShare) * durationS) {
                const double output = creditedOutput(odometer, begin, begin + length, sport);
                bestBegin = output > best ? begin : bestBegin;
                best = std::max(best, output);
            }
        }
        if (auto effort =
                best > 0 ? effortOf(timeline, odometer, bestBegin, bestBegin + length, sport) : std::nullopt) {
            effort->durationS = durationS;
            efforts.push_back(*effort);
        }
    }
    return efforts;
}

std::vector<BestEffort> findFastestRuns(const Timeline& timeline, const Odometer& odometer)
{
    std::vector<BestEffort> efforts;
    for (const double distanceM : recordDistancesM) {
        std::optional<std::pair<std::size_t, std::size_t>> best;
        std::size_t begin = 0;
        for (std::size_t end = 1; end <= odometer.size(); ++end) {
            while (odometer.distanceM(begin + 1, end) >= distanceM) {
                ++begin;
            }
            if (odometer.distanceM(begin, end) >= distanceM &&
                (!best || wallClockS(timeline, begin, end) < wallClockS(timeline, best->first, best->second))) {
                best = {begin, end};
            }
        }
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
    for (std::size_t end = 1; end <= odometer.size(); ++end) {
        if (odometer.distanceM(0, end) >= metresPerKm * static_cast<double>(splits.size() + 1)) {
            const double runM = odometer.distanceM(begin, end);
            const double gradedM = odometer.output(begin, end) * static_cast<double>(end - begin);
            splits.push_back(
                {static_cast<float>(timeline.elapsedS[end - 1]), static_cast<float>(runM > 0 ? gradedM / runM : 1)});
            begin = end;
        }
    }
    return splits;
}

} // namespace debrief
