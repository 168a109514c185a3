#include "formats/clean/Clean.h"

#include "formats/Plausible.h"
#include "formats/Totals.h"
#include "formats/clean/Altitude.h"
#include "formats/clean/Gaps.h"
#include "formats/clean/Leaps.h"
#include "formats/clean/LocalZone.h"
#include "formats/clean/Positions.h"
#include "formats/clean/SportGuess.h"
#include "formats/clean/Vehicles.h"

namespace debrief::formats::clean {
namespace {

/// Elsewhere, a change of position is only the receiver's noise, and a distance comes from a belt or a count.
bool coversGround(const ActivitySummary& summary)
{
    constexpr std::array onTheSpot{Sport::Strength, Sport::Yoga, Sport::Cardio, Sport::Diving};
    return summary.surface != Surface::Indoor && summary.surface != Surface::Pool &&
           std::ranges::find(onTheSpot, summary.sport) == onTheSpot.end();
}

/// The gaps that the timer does not account for, or all of them if it is not stated.
void pauseAtGaps(Activity& activity)
{
    const ActivitySummary& summary = activity.summary;
    // A pool swim has a record a length or a lap, so its gaps say nothing about the timer.
    if (summary.surface != Surface::Pool) {
        addGapsAsPauses(activity, summary.elapsedS - pausedS(activity.pauses) - summary.timerS);
    }
}

/// Most apps count one foot, and some both.
void countBothFeet(Activity& activity)
{
    constexpr double fastestSingleFoot = 115;
    const Sport sport = activity.summary.sport;
    Channel& cadence = activity.samples.cadencePerMin;
    std::vector<double> stepping;
    std::ranges::copy_if(cadence.rawValues(), std::back_inserter(stepping), [](float value) { return value > 0; });
    const double limit = sport == Sport::Running ? fastestSingleFoot : fastestSingleFoot * 2 / 3;
    if (!isOnFoot(sport) || stepping.empty() || quantileOf(std::move(stepping), 0.5) > limit) {
        return;
    }
    const auto doubled = [](std::optional<double> value) {
        return value ? plausible::within(plausible::cadencePerMin, 2 * *value) : std::nullopt;
    };
    for (std::size_t i = 0; i < activity.samples.size(); ++i) {
        cadence.set(i, doubled(cadence.at(i)));
    }
    for (Lap& lap : activity.laps) {
        lap.avgCadencePerMin = doubled(lap.avgCadencePerMin);
    }
}

void takeCorrectedSport(Activity& activity, Doubts& doubts)
{
    ActivitySummary& summary = activity.summary;
    const Sport recorded = std::exchange(summary.sport, *doubts.correctedSport);
    summary.surface = surfaceFor(summary.sport, summary.surface);
    if (summary.sport != Sport::Swimming) {
        activity.swimTimeS.reset();
    }
    // In the wrong mode a watch counts pedalling as steps, and makes up a running power for it.
    if (recorded != Sport::Other && isOnFoot(recorded) != isOnFoot(summary.sport)) {
        activity.samples.cadencePerMin = activity.samples.powerW = {};
        summary.avgCadencePerMin = summary.avgPowerW = std::nullopt;
    }
    doubts.mayCountOneFoot = doubts.mayCountOneFoot || recorded == Sport::Other;
    doubts.isSportUnstated = false;
}

void settleSport(Activity& activity, std::span<const Span> spans, Doubts doubts)
{
    ActivitySummary& summary = activity.summary;
    if (doubts.isSportUnstated) {
        // Without samples, the totals are the one span that there is.
        const Span whole{.metres = summary.distanceM.value_or(0), .seconds = std::max(summary.timerS, 1.0)};
        summary.sport = sportOfMovement(activity.samples, spans.empty() ? std::span(&whole, 1) : spans);
        activity.repairs.isSportGuessed = true;
    }
    if (doubts.mayCountOneFoot) {
        countBothFeet(activity);
    }
    if (summary.sport == Sport::Running && !doubts.correctedSport && coversGround(summary) &&
        isRideSavedAsRun(activity.samples, spans)) {
        summary.sport = Sport::Cycling;
        activity.repairs.isSportGuessed = true;
        // It was counted as steps.
        activity.samples.cadencePerMin = {};
        summary.avgCadencePerMin.reset();
    }
}

/// The straight line across a gap counts only if the gap was bridged.
void finishDerivedDistance(Samples& samples, std::span<Step> steps)
{
    for (Step& step : steps) {
        step.metres = step.seconds > 0 ? step.metres : 0;
    }
    setDistance(samples, steps);
    if (samples.speedMps.empty()) {
        samples.speedMps = Channel::generate(steps.size(), [&](std::size_t i) {
            const bool isKnown = steps[i].seconds > 0 && plausible::speedMps.contains(steps[i].speedMps());
            return isKnown ? steps[i].speedMps() : Channel::missing;
        });
    }
}

/// A device may have left out of its total what its samples still show.
double excessOfStatedM(const Activity& activity, double setAsideM)
{
    const std::span<const float> distancesM = activity.samples.distanceM.rawValues();
    const double keptM = distancesM.empty() ? 0 : distancesM.back();
    return std::clamp(activity.summary.distanceM.value_or(0) - keptM, 0.0, setAsideM);
}

} // namespace

void cleanActivity(Activity& activity, std::span<const Reading> readings, Doubts doubts)
{
    if (doubts.correctedSport) {
        takeCorrectedSport(activity, doubts);
    }
    ActivitySummary& summary = activity.summary;
    Repairs& repairs = activity.repairs;
    const bool isTimerStated = summary.timerS > 0;
    const bool isOutdoors = coversGround(summary);
    const bool isDerived = isOutdoors && activity.samples.distanceM.empty();
    const std::vector<Pause> breaks =
        isOutdoors && doubts.mayPausesBeGaps ? std::exchange(activity.pauses, {}) : std::vector<Pause>();

    // A stated timer tells pauses from lost signals. Without one, the movement has to.
    if (isTimerStated) {
        pauseAtGaps(activity);
    }
    if (isDerived) {
        deriveDistance(activity, readings);
    }
    if (isOutdoors) {
        bridgeGaps(activity, breaks);
    }
    if (!isTimerStated) {
        pauseAtGaps(activity);
    }

    std::vector<Step> steps = activity.samples.distanceM.empty() ? std::vector<Step>() : stepsOf(activity);
    const std::vector<Span> spans = spansOf(steps);
    settleSport(activity, spans, doubts);
    if (isOutdoors && isOnFoot(summary.sport)) {
        setAsideVehicles(activity, steps, spans);
    }
    const double leapsM = isOutdoors ? mendLeaps(activity, steps) : 0;
    if (isDerived) {
        finishDerivedDistance(activity.samples, steps);
    }
    cleanAltitude(activity);

    repairs.excessDistanceM =
        excessOfStatedM(activity, std::max(0.0, repairs.excessDistanceM + repairs.vehicleM + leapsM));
    if (isTimerStated) {
        repairs.excessTimerS = repairs.vehicleS;
    } else {
        summary.timerS = summary.elapsedS - pausedS(activity.pauses);
    }
    if (!summary.utcOffsetS) {
        summary.utcOffsetS = localOffsetS(summary, readings);
    }
}

} // namespace debrief::formats::clean
