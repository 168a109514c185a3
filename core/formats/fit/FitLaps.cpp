#include "formats/fit/FitLaps.h"

#include "domain/Lengths.h"
#include "formats/fit/FitClock.h"
#include "formats/fit/FitTotals.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

bool isInLeg(const Leg& leg, double unixS)
{
    return leg.fromUnixS <= unixS && unixS < leg.untilUnixS;
}

LapRole roleOfLap(const Log& log, const StatedLap& stated)
{
    const auto step = log.intensityByStep.find(stated.workoutStep.value_or(-1));
    return roleOf(stated.intensity.value_or(step == log.intensityByStep.end() ? lap::Active : step->second));
}

bool endsByItself(const StatedLap& stated, const StatedLap* next)
{
    if (!stated.trigger) {
        // Where no trigger is written, equal laps of a kilometre or a mile give the auto-lap away.
        constexpr std::array autoLapsM{1000.0, metresPerMile, 5000.0};
        const double distanceM = stated.totals.distanceM.value_or(0);
        return !stated.workoutStep && next != nullptr && next->intensity == stated.intensity &&
               std::ranges::any_of(autoLapsM, [&](double lapM) { return std::abs(distanceM - lapM) < 1; });
    }
    // A workout step also ends by time or distance, but then the next lap is of another step.
    const bool endsStep = stated.workoutStep && (next == nullptr || next->workoutStep != stated.workoutStep);
    return *stated.trigger >= lap::Time && *stated.trigger <= lap::MarkedPosition && !endsStep;
}

/// Watches mark a rest at the wall only by its lack of distance.
void markPoolRests(std::vector<Lap>& laps)
{
    if (std::ranges::none_of(laps, [](const Lap& lap) { return lap.distanceM.has_value(); })) {
        return;
    }
    for (Lap& lap : laps) {
        lap.role = lap.distanceM ? lap.role : LapRole::Rest;
    }
}

/// Some watches count both feet in a lap, though one everywhere else. Their laps come to twice the workout's cadence.
void undoDoubledCadence(std::vector<Lap>& laps, double workoutPerMin)
{
    double steps = 0;
    double expectedSteps = 0;
    for (const Lap& lap : laps) {
        steps += lap.avgCadencePerMin.value_or(0) * lap.timerS;
        expectedSteps += lap.avgCadencePerMin ? workoutPerMin * lap.timerS : 0;
    }
    if (steps <= 1.5 * expectedSteps) {
        return;
    }
    for (Lap& lap : laps) {
        lap.avgCadencePerMin = lap.avgCadencePerMin ? std::optional(*lap.avgCadencePerMin / 2) : std::nullopt;
    }
}

} // namespace

std::vector<Lap> lapsOf(const Log& log, const Leg& leg, const ActivitySummary& summary)
{
    std::vector<Lap> laps;
    double endUnixS = std::isfinite(leg.fromUnixS) ? 0 : leg.startUnixS;
    for (std::size_t i = 0; i < log.laps.size(); ++i) {
        const StatedLap& stated = log.laps[i];
        const auto elapsedS = lengthS(stated.totals);
        const double startUnixS = isDate(stated.totals.startUnixS) ? *stated.totals.startUnixS : endUnixS;
        endUnixS = startUnixS + elapsedS.value_or(0);
        if (!elapsedS || !isInLeg(leg, startUnixS) || endUnixS <= leg.startUnixS ||
            startUnixS >= leg.startUnixS + summary.elapsedS) {
            continue;
        }
        Lap lap{.startS = std::max(0.0, startUnixS - leg.startUnixS),
                .role = roleOfLap(log, stated),
                .isAutomatic = endsByItself(stated, i + 1 < log.laps.size() ? &log.laps[i + 1] : nullptr)};
        const double timerS = plausible::within({0, *elapsedS + roundingS}, stated.totals.timerS).value_or(*elapsedS);
        lap.elapsedS = std::min(std::max(*elapsedS, timerS), summary.elapsedS - lap.startS + roundingS);
        lap.timerS = std::min(timerS, lap.elapsedS);
        takeTotals(lap, stated.totals, summary.sport);
        laps.push_back(lap);
    }
    std::ranges::stable_sort(laps, {}, &Lap::startS);
    if (summary.surface == Surface::Pool) {
        markPoolRests(laps);
    }
    if (summary.avgCadencePerMin && cadenceFactor(summary.sport) > 1) {
        undoDoubledCadence(laps, *summary.avgCadencePerMin);
    }
    return laps;
}

std::vector<Pause> pausesOf(const Log& log, const Leg& leg, double elapsedS)
{
    std::vector<Pause> pauses;
    const auto add = [&](double fromUnixS, double toUnixS) {
        const Pause pause{std::max(0.0, fromUnixS - leg.startUnixS), std::min(elapsedS, toUnixS - leg.startUnixS)};
        if (pause.endS - pause.startS >= 1) {
            pauses.push_back(pause);
        }
    };
    const TimerEvent* stop = nullptr;
    for (const TimerEvent& event : log.timerEvents) {
        if (event.isStart && stop != nullptr) {
            add(stop->unixS, event.unixS);
            stop = nullptr;
        } else if (!event.isStart && stop == nullptr && event.unixS >= leg.startUnixS) {
            stop = &event;
        }
    }
    if (stop != nullptr) {
        // Readings after the last stop mean that a start went unrecorded.
        const auto resumed = std::ranges::upper_bound(leg.readings, stop->unixS, {}, &Reading::unixS);
        const double toUnixS = resumed == leg.readings.end() ? leg.startUnixS + elapsedS : resumed->unixS;
        if (toUnixS - stop->unixS > roundingS) {
            add(stop->unixS, toUnixS);
        }
    }
    return pauses;
}

std::optional<double> swimTimeOf(const Log& log, const Leg& leg)
{
    double totalS = 0;
    for (const SwumLength& swum : log.lengths) {
        totalS += isInLeg(leg, swum.startUnixS) ? swum.timerS : 0;
    }
    return plausible::within(plausible::durationS, totalS);
}

} // namespace debrief::formats::fit
