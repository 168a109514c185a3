#include "analysis/classification/RaceCourse.h"

#include "analysis/logbook/Readings.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

constexpr std::array courseDistancesM{
    800.0,    1500.0,   metresPerMile,      3000.0,        5000.0,   5 * metresPerMile,
    10'000.0, 15'000.0, 10 * metresPerMile, halfMarathonM, marathonM};
/// Longer than a stop for water or a shoelace.
constexpr double briefestHaltS = 120;
constexpr double longestJogM = 3000;

using Segments = std::span<const Segment>;

double metresIn(Segments segments)
{
    return std::accumulate(segments.begin(), segments.end(), 0.0,
                           [](double sum, const Segment& each) { return sum + each.distanceM; });
}

Segments withoutStanding(Segments segments)
{
    const auto isUnderWay = [](const Segment& segment) { return segment.movement != Movement::Standing; };
    const auto first = std::ranges::find_if(segments, isUnderWay);
    return first == segments.end()
               ? segments
               : Segments(first, std::find_if(segments.rbegin(), segments.rend(), isUnderWay).base());
}

/// Whether these still cover a whole course, so that what was cut off cannot have been part of it.
bool coversCourse(Segments segments)
{
    const double metres = metresIn(segments);
    return metres >= courseDistanceM(metres).value_or(metres + 1);
}

/// The ways to cut a run at its halts near one end: each begins, or with `isFinish` ends, with running.
std::vector<std::size_t> cutsOf(Segments segments, bool isFinish)
{
    std::vector<std::size_t> cuts{0};
    const auto at = [&](std::size_t i) -> const Segment& { return segments[isFinish ? segments.size() - 1 - i : i]; };
    double reachedS = isFinish ? segments.back().endS() : segments.front().startS;
    double passedM = 0;
    for (std::size_t i = 0; i < segments.size() && passedM <= longestJogM; passedM += at(i++).distanceM) {
        if (const Segment& segment = at(i); segment.movement == Movement::Moving) {
            if ((isFinish ? reachedS - segment.endS() : segment.startS - reachedS) >= briefestHaltS) {
                cuts.push_back(i);
            }
            reachedS = isFinish ? segment.startS : segment.endS();
        }
    }
    return cuts;
}

Segments fromLineToLine(Segments all)
{
    const Segments underWay = withoutStanding(all);
    Segments race = underWay;
    for (const std::size_t before : cutsOf(underWay, false)) {
        for (const std::size_t after : cutsOf(underWay, true)) {
            if (before + after < underWay.size() && underWay.size() - before - after < race.size()) {
                const Segments cut = underWay.subspan(before, underWay.size() - before - after);
                race = coversCourse(cut) && metresIn(cut) > longestJogM ? cut : race;
            }
        }
    }
    return race;
}

} // namespace

std::optional<double> courseDistanceM(double measuredM)
{
    // A watch reads a measured course 1% long, give or take 3, and the bends of a track longer still.
    const auto misfit = [&](double courseM) {
        return courseM <= longestTrackRaceM ? std::abs(measuredM / courseM - 1.035) / 0.055
                                            : std::abs(measuredM / courseM - 1.012) / 0.028;
    };
    const double nearestM = std::ranges::min(courseDistancesM, {}, misfit);
    return misfit(nearestM) <= 1 ? std::optional(nearestM) : std::nullopt;
}

WorkoutPart wholeRaceOf(const Entry& entry)
{
    const Segments all = entry.figures().segments;
    const double timerS = countedTimerS(entry.workout);
    const double statedM = countedDistanceM(entry.workout).value_or(0);
    if (all.empty()) {
        // Totals do not tell stops on the way from a watch that lay paused after the finish, but the first are short.
        const double elapsedS = entry.summary().elapsedS;
        return {.endS = elapsedS <= 1.15 * timerS ? elapsedS : timerS,
                .durationS = timerS,
                .distanceM = statedM,
                .output = entry.output.value_or(0),
                .heartRateBpm = entry.heartRateBpm,
                .isMarked = true};
    }
    const Segments race = fromLineToLine(all);
    WorkoutPart whole = joinMoving(race).value_or(WorkoutPart{.output = entry.output.value_or(0)});
    const bool isAll = race.size() == all.size();
    whole.startS = race.data() == all.data() ? 0 : race.front().startS;
    whole.endS = race.back().endS();
    whole.durationS = isAll ? timerS
                            : std::accumulate(race.begin(), race.end(), 0.0,
                                              [](double sum, const Segment& each) { return sum + each.durationS; });
    whole.distanceM = isAll ? statedM : metresIn(race);
    whole.isMarked = true;
    return whole;
}

RaceResult resultOf(const WorkoutPart& race)
{
    // The clock of a race does not stop. Within a few seconds, the timer is the more exact.
    constexpr double sampleSlackS = 10;
    const double wallClockS = race.endS - race.startS;
    const auto courseM = courseDistanceM(race.distanceM);
    return {courseM.value_or(race.distanceM), courseM.has_value(),
            wallClockS > race.durationS + sampleSlackS ? wallClockS : race.durationS, race.startS};
}

} // namespace debrief
