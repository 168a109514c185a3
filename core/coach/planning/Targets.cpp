#include "coach/planning/Targets.h"

#include "analysis/logbook/Readings.h"
#include "analysis/performance/RacePrediction.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/thresholds/Belief.h"
#include "domain/Lengths.h"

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
        // Few athletes tell their watch that a run up a mountain was a trail run.
        constexpr double mostRoadHillFactor = 1.1;
        const bool isOnRoad = (outing.surface == Surface::Road || outing.surface == Surface::Track) &&
                              outing.output <= mostRoadHillFactor * outing.speedMps.value_or(0);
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

std::optional<double> easySpeedMps(const Logbook& logbook, QDate lastDay, const Thresholds& thresholds)
{
    auto usualMps = usualEasySpeedMps(logbook, lastDay, true);
    usualMps = usualMps ? usualMps : usualEasySpeedMps(logbook, lastDay, false);
    // One who runs every easy day too hard is not told to go on.
    if (usualMps && thresholds.isFrom(ThresholdKind::RunPace, ThresholdSource::Athlete)) {
        usualMps = std::min(*usualMps, intensityOf({}).high * thresholdOutput(Sport::Running, thresholds)->value);
    }
    return usualMps;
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

/// By Riegel's rule, from one race to another.
double speedOverM(double distanceM, double knownM, double knownMps)
{
    return knownMps * std::pow(distanceM / knownM, 1 - riegelExponent);
}

/// They are the predicted races', so that the two agree. Only a threshold that the athlete set goes before that.
std::optional<RaceSpeeds> raceSpeedsOf(const Logbook& logbook, QDate lastDay, const TrainingTargets& targets)
{
    constexpr double tenKmM = 10'000;
    const auto predictedMps = [&](double distanceM) -> std::optional<double> {
        const auto predicted = predictRace(logbook, lastDay, distanceM);
        return predicted ? std::optional(distanceM / predicted->timeS) : std::nullopt;
    };
    const std::optional<Threshold>& threshold = targets.sports.at(Sport::Running).thresholdOutput;
    const bool isSet = threshold && threshold->source == ThresholdSource::Athlete;
    const auto tenKmMps = isSet ? std::nullopt : predictedMps(tenKmM);
    if (!tenKmMps && !threshold) {
        return std::nullopt;
    }
    double hourMps =
        tenKmMps ? *tenKmMps * std::pow(secondsPerHour * *tenKmMps / tenKmM, 1 / riegelExponent - 1) : threshold->value;
    // One who never ran hard is predicted at about their easy pace, which makes no workout.
    constexpr double leastOverEasy = 1.06;
    const double leastMps = leastOverEasy * targets.usualEasyMps.value_or(0);
    const bool areAssumed = hourMps < leastMps;
    hourMps = std::max(hourMps, leastMps);
    const auto byRule = [&](double distanceM) { return speedOverM(distanceM, hourMps * secondsPerHour, hourMps); };
    const auto upToRule = [&](double distanceM) {
        return std::min(byRule(distanceM), predictedMps(distanceM).value_or(hourMps));
    };
    const auto fiveKmMps = tenKmMps && !areAssumed ? predictedMps(tenKmM / 2) : std::nullopt;
    return RaceSpeeds{fiveKmMps.value_or(byRule(tenKmM / 2)),
                      byRule(tenKmM),
                      hourMps,
                      upToRule(halfMarathonM),
                      upToRule(marathonM),
                      areAssumed};
}

/// Adds what the athlete's workouts usually cover and cost.
void addHabits(TrainingTargets& targets, const Logbook& logbook, QDate lastDay)
{
    constexpr double jogMps = 1000.0 / 390;
    std::vector<double> speedsMps;
    std::map<WorkoutType, std::vector<double>> rates;
    for (const Outing& outing : logbook.outingsIn(daysEnding(lastDay, recentTrainingDays))) {
        if (!outing.isTraining()) {
            continue;
        }
        const bool isEasyRun = outing.sport == Sport::Running && !outing.wasHard();
        rates[{outing.sport, isEasyRun ? WorkoutKind::Easy : outing.classification->kind}].push_back(
            outing.tss / outing.durationS * secondsPerHour);
        if (isEasyRun && outing.distanceM) {
            speedsMps.push_back(*outing.distanceM / outing.durationS);
        }
    }
    for (auto& [type, values] : rates) {
        targets.tssPerHour[type] = *median(std::move(values));
    }
    const auto easy = targets.outputOf({}, false);
    targets.coveringMps = median(std::move(speedsMps)).value_or(easy ? easy->low : jogMps);
    targets.coveringMps =
        easy ? std::clamp(targets.coveringMps, easy->low, easy->high) : std::max(targets.coveringMps, 1.0);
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

std::optional<ValueRange> TrainingTargets::outputOf(WorkoutType type, bool isComingBack) const
{
    const auto times = [](ValueRange shares, double whole) {
        return ValueRange{shares.low * whole, shares.high * whole};
    };
    const bool isEasyRun = type.sport == Sport::Running && !isHard(type.kind);
    if (isEasyRun && usualEasyMps) {
        return times(sharesOfUsual(type.kind, isComingBack), *usualEasyMps);
    }
    const std::optional<Threshold>& threshold = sports.at(type.sport).thresholdOutput;
    if (!threshold || (isEasyRun && threshold->source == ThresholdSource::Estimate)) {
        return std::nullopt;
    }
    return times(intensityOf(type), threshold->value);
}

std::optional<int> TrainingTargets::heartRateCapOf(WorkoutType type) const
{
    const std::optional<int> ceilingBpm = sports.at(type.sport).easyCeilingBpm;
    if (isHard(type.kind) || !ceilingBpm) {
        return std::nullopt;
    }
    const int zoneTwoBpm = topOfZoneBpm(2, *lthrBpm) - topOfZoneBpm(1, *lthrBpm);
    return *ceilingBpm - (type.kind == WorkoutKind::Recovery ? zoneTwoBpm : 0);
}

TrainingTargets targetsOn(const Logbook& logbook, QDate day)
{
    const QDate yesterday = day.addDays(-1);
    const Thresholds thresholds = logbook.thresholdsOn(yesterday);
    const auto isUsable = [](const Threshold& threshold, int workouts) {
        return workouts >= (threshold.source == ThresholdSource::Estimate ? fewestWorkoutsToTrustEstimates : 1);
    };
    TrainingTargets targets{.units = logbook.profile.preferences.units,
                            .usualEasyMps = easySpeedMps(logbook, yesterday, thresholds)};
    for (const Sport sport : coachedSports) {
        const auto [withOutput, withPulse, easy] = recentTrainingOf(logbook, yesterday, sport);
        SportTargets& own = targets.sports[sport];
        if (const auto threshold = thresholdOutput(sport, thresholds); threshold && isUsable(*threshold, withOutput)) {
            own.thresholdOutput = threshold;
        }
        if (const Threshold lthr = *thresholds[ThresholdKind::Lthr];
            sport != Sport::Swimming && isUsable(lthr, withPulse)) {
            targets.lthrBpm = lthr.value;
            own.easyCeilingBpm = easyCeilingBpm(thresholds, easy);
        }
    }
    targets.race = raceSpeedsOf(logbook, yesterday, targets);
    addHabits(targets, logbook, yesterday);
    targets.forecast = WeatherForecast(logbook, day);
    for (const Race& race : logbook.profile.races) {
        if (race.day >= day && predictedRangeM.contains(race.distanceM)) {
            if (const auto predicted = predictRace(logbook, yesterday, race.distanceM)) {
                targets.raceTimesS[race.day] = predicted->timeS;
            }
        }
    }
    return targets;
}

} // namespace debrief
