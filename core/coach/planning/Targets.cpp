#include "coach/planning/Targets.h"

#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"

#include <ranges>

namespace debrief {
namespace {

constexpr int fewestWorkoutsToTrustEstimates = 3;
constexpr int recentTrainingDays = 56;

/// Shares of threshold output.
ValueRange intensityOf(WorkoutType type)
{
    struct BySport {
        ValueRange run;
        ValueRange ride;
        ValueRange swim;
    };
    constexpr BySport easy{{0.76, 0.85}, {0.58, 0.74}, {0.85, 0.93}};
    constexpr BySport hardest{{1.02, 1.09}, {1.00, 1.15}, {1.00, 1.06}};
    const auto shares = lookUp<BySport>(type.kind, {{WorkoutKind::Recovery, {{0.68, 0.75}, {0.45, 0.55}, {0.75, 0.82}}},
                                                    {WorkoutKind::Easy, easy},
                                                    {WorkoutKind::Long, easy},
                                                    {WorkoutKind::Tempo, {{0.93, 0.99}, {0.80, 0.92}, {0.96, 1.00}}},
                                                    {WorkoutKind::Intervals, hardest},
                                                    {WorkoutKind::Race, hardest}});
    if (type.sport == Sport::Cycling) {
        return shares.ride;
    }
    return type.sport == Sport::Swimming ? shares.swim : shares.run;
}

/// On the flat, in the middle of the easy runs of the last two weeks, or of the last eight. Roads, if asked.
std::optional<double> usualEasySpeedMps(const Logbook& logbook, QDate lastDay, bool isRoadOnly)
{
    constexpr int latestDays = 14;
    constexpr std::size_t wantedRuns = 8;
    constexpr int oldestDays = 180;
    constexpr double wholeRunS = 30 * secondsPerMinute; // A jog to the track says less.
    std::vector<Weighted> speedsMps;
    for (const Entry& entry : std::views::reverse(logbook.entriesIn(daysEnding(lastDay, oldestDays)))) {
        if (speedsMps.size() >= wantedRuns && entry.day.daysTo(lastDay) >= latestDays) {
            break;
        }
        const Outing& outing = logbook.outings[entry.outingIndex];
        const bool isOnRoad = outing.surface == Surface::Road || outing.surface == Surface::Track;
        if (entry.ownEasy && entry.output && !outing.wasHard() && !outing.wasIll && (isOnRoad || !isRoadOnly)) {
            speedsMps.push_back({entry.ownEasy->output, std::min(entry.ownEasy->runningS, wholeRunS)});
        }
    }
    return speedsMps.size() >= fewestWorkoutsToTrustEstimates ? weightedQuantile(std::move(speedsMps), 0.5)
                                                              : std::nullopt;
}

/// From the athlete's own easy pace downwards: nobody is hurt by an easy run that was too slow.
ValueRange sharesOfUsual(WorkoutKind kind, bool isComingBack)
{
    if (kind == WorkoutKind::Recovery) {
        return {0.85, 0.93};
    }
    return isComingBack ? ValueRange{0.90, 0.98} : ValueRange{0.93, 1.01};
}

std::optional<ValueRange> easySpeeds(const Logbook& logbook, QDate lastDay, ValueRange shares,
                                     const Thresholds& thresholds)
{
    auto usualMps = usualEasySpeedMps(logbook, lastDay, true);
    usualMps = usualMps ? usualMps : usualEasySpeedMps(logbook, lastDay, false);
    if (!usualMps) {
        return std::nullopt;
    }
    // One who runs every easy day too hard is not told to go on.
    if (thresholds.isFrom(ThresholdKind::RunPace, ThresholdSource::Athlete)) {
        usualMps = std::min(*usualMps, intensityOf({}).high * thresholdOutput(Sport::Running, thresholds)->value);
    }

    return ValueRange{shares.low * *usualMps, shares.high * *usualMps};
}

struct RecentTraining {
    int withOutput = 0; ///< In the sport.
    int withPulse = 0;  ///< In any.
    std::optional<EasyRunning> easy;
};

RecentTraining recentTrainingOf(const Logbook& logbook, QDate lastDay, Sport sport)
{
    RecentTraining recent;
    for (const Entry& entry : logbook.entriesIn(daysEnding(lastDay, recentTrainingDays))) {
        const Outing& outing = logbook.outings[entry.outingIndex];
        if (outing.mainId == entry.workout.id && outing.isTraining()) {
            recent.withOutput += outing.sport == sport && outing.output ? 1 : 0;
            recent.withPulse += outing.heartRateBpm ? 1 : 0;
            recent.easy = outing.sport == sport ? entry.easy : recent.easy;
        }
    }
    return recent;
}

} // namespace

int easyCeilingBpm(const Thresholds& thresholds, const std::optional<EasyRunning>& easy)
{
    const Threshold lthr = *thresholds[ThresholdKind::Lthr];
    const int topOfZoneTwo = topOfZoneBpm(2, lthr.value);
    if (lthr.source == ThresholdSource::Athlete || !easy || !easy->heartRateBpm) {
        return topOfZoneTwo;
    }
    return std::max(topOfZoneTwo, static_cast<int>(std::lround(*easy->heartRateBpm + raisedPulseBpm)));
}

void addTargets(Prescription& prescription, const Logbook& logbook, QDate day)
{
    const QDate yesterday = day.addDays(-1);
    const Thresholds thresholds = logbook.thresholdsOn(yesterday);
    const WorkoutType type = *prescription.type;
    const auto [withOutput, withPulse, easy] = recentTrainingOf(logbook, yesterday, type.sport);
    const auto isUsable = [](const Threshold& threshold, int workouts) {
        return workouts >= (threshold.source == ThresholdSource::Estimate ? fewestWorkoutsToTrustEstimates : 1);
    };
    const bool isEasyRun = type.sport == Sport::Running && !isHard(type.kind);
    if (isEasyRun) {
        const PlanReason reason = prescription.reason;
        const bool isComingBack =
            reason == PlanReason::Illness || reason == PlanReason::AfterRace || reason == PlanReason::AfterBreak;
        prescription.output = easySpeeds(logbook, yesterday, sharesOfUsual(type.kind, isComingBack), thresholds);
    }
    if (const auto threshold = thresholdOutput(type.sport, thresholds);
        !prescription.output && threshold && isUsable(*threshold, withOutput) &&
        (!isEasyRun || threshold->source != ThresholdSource::Estimate)) {
        const ValueRange shares = intensityOf(type);
        prescription.output = ValueRange{shares.low * threshold->value, shares.high * threshold->value};
    }
    const Threshold lthr = *thresholds[ThresholdKind::Lthr];
    if (!isHard(type.kind) && type.sport != Sport::Swimming && isUsable(lthr, withPulse)) {
        const int zoneTwoBpm = topOfZoneBpm(2, lthr.value) - topOfZoneBpm(1, lthr.value);
        prescription.heartRateCapBpm =
            easyCeilingBpm(thresholds, easy) - (type.kind == WorkoutKind::Recovery ? zoneTwoBpm : 0);
    }
}

} // namespace debrief
