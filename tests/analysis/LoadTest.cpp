#include "analysis/load/Load.h"

#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

Load loadFor(const Effort& effort)
{
    TrainingLog log = TrainingLog::withThresholds();
    log.add(effort);
    return log.logbook().entries.front().load;
}

MATCHER_P2(IsLoad, tss, method, "")
{
    *result_listener << arg.tss << " by " << keyOf(arg.method);
    return std::abs(arg.tss - tss) < 0.06 && arg.method == method;
}

} // namespace

TEST(Load, AnHourAtThresholdIsAHundredByEveryMethod)
{
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = 270}), IsLoad(100, LoadMethod::Pace));
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = 120, .powerW = 250, .sport = Sport::Cycling}),
                IsLoad(100, LoadMethod::Power));
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = 1000, .sport = Sport::Swimming}), IsLoad(100, LoadMethod::Pace));
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = {}, .bpm = 170}), IsLoad(100, LoadMethod::HeartRate));
}

TEST(Load, MatchesWorkedValues)
{
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = {}, .bpm = 150}), IsLoad(63.3, LoadMethod::HeartRate));
    EXPECT_THAT(loadFor({.minutes = 90, .paceSPerKm = 337.5}), IsLoad(96, LoadMethod::Pace));
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = 1250, .sport = Sport::Swimming}), IsLoad(51.2, LoadMethod::Pace));
}

TEST(Load, ATreadmillRunIsNeverARestDay)
{
    EXPECT_THAT(loadFor({.minutes = 60, .bpm = 150, .surface = Surface::Indoor}), IsLoad(63.3, LoadMethod::HeartRate));
    EXPECT_THAT(loadFor({.minutes = 60, .paceSPerKm = 337.5, .bpm = {}, .surface = Surface::Indoor}),
                IsLoad(64, LoadMethod::Pace));
    const Load bare = loadFor({.minutes = 60, .paceSPerKm = {}, .bpm = {}, .surface = Surface::Indoor});
    EXPECT_THAT(bare, IsLoad(55, LoadMethod::Duration));
    EXPECT_TRUE(bare.isEstimate);
}

TEST(Load, AnImpossibleSpeedMovesOnToTheNextMethod)
{
    for (const double paceSPerKm : {0.3, 170.0}) {
        const Load load = loadFor({.minutes = 60, .paceSPerKm = paceSPerKm, .bpm = 150});
        EXPECT_THAT(load, IsLoad(63.3, LoadMethod::HeartRate));
        EXPECT_TRUE(load.rejectedSensor);
    }
}

TEST(Load, APulseDropoutCostsNoLoad)
{
    TrainingLog log = TrainingLog::withThresholds();
    log.add({.minutes = 60, .paceSPerKm = {}, .bpm = 150}).recording.figures.heartRate.seconds = {3000};
    EXPECT_THAT(log.logbook().entries.front().load, IsLoad(63.3, LoadMethod::HeartRate));
}

TEST(Load, TheAthleteHasTheLastWord)
{
    EXPECT_EQ(loadFor({.paceSPerKm = {}, .edits = {.hasBadHeartRate = true}}).method, LoadMethod::Duration);
    EXPECT_THAT(loadFor({.edits = {.manualTss = 12}}), IsLoad(12, LoadMethod::Manual));
}

TEST(Load, TrainingEffectIsOnlyUsedWhenChosen)
{
    TrainingLog log = TrainingLog::withThresholds();
    ActivitySummary& summary = log.add({.minutes = 60, .paceSPerKm = 270}).recording.summary;
    summary.aerobicEffect = 3.5;
    summary.anaerobicEffect = 1.2;
    EXPECT_THAT(log.logbook().entries.front().load, IsLoad(100, LoadMethod::Pace));
    log.profile.preferences.loadBasis = LoadBasis::TrainingEffect;
    EXPECT_THAT(log.logbook().entries.front().load, IsLoad(235, LoadMethod::TrainingEffect));
}

TEST(Thresholds, ANewValueLeavesEarlierWorkoutsAloneAndTheEarliestAppliesBackwards)
{
    TrainingLog log;
    log.profile.thresholds = {{ThresholdKind::Ftp, log.day(20), 200}, {ThresholdKind::Ftp, log.day(5), 250}};
    for (const int daysAgo : {30, 6, 5}) {
        log.add({.daysAgo = daysAgo, .minutes = 60, .paceSPerKm = 120, .powerW = 200, .sport = Sport::Cycling});
    }
    const Logbook logbook = log.logbook();
    EXPECT_THAT(logbook.entries.at(0).load, IsLoad(100, LoadMethod::Power));
    EXPECT_THAT(logbook.entries.at(1).load, IsLoad(100, LoadMethod::Power));
    EXPECT_THAT(logbook.entries.at(2).load, IsLoad(64, LoadMethod::Power));
}

TEST(Thresholds, OneThatTheAthleteSetBeatsAnEstimatedOne)
{
    TrainingLog log;
    log.add({});
    const Load estimated = log.logbook().entries.front().load;
    EXPECT_EQ(estimated.method, LoadMethod::Pace);
    EXPECT_TRUE(estimated.isEstimate);

    log.profile.thresholds = {{ThresholdKind::Lthr, log.today, 170}};
    const Load set = log.logbook().entries.front().load;
    EXPECT_EQ(set.method, LoadMethod::HeartRate);
    EXPECT_FALSE(set.isEstimate);
}

TEST(Thresholds, AnHoursRaceProvesTheThresholdPace)
{
    TrainingLog log;
    log.add({.daysAgo = 3, .paceSPerKm = 360});
    log.add({.daysAgo = 2, .paceSPerKm = 360});
    log.add({.minutes = 60, .paceSPerKm = 260, .bpm = 172});
    const Logbook logbook = log.logbook();
    EXPECT_EQ(logbook.thresholdsOn(log.today)[ThresholdKind::RunPace]->value, 260);
    EXPECT_GT(logbook.thresholdsOn(log.day(1))[ThresholdKind::RunPace]->value, 280) << "Not known the day before";
}

TEST(Thresholds, ADevicesFtpHoldsUntilARideDisprovesIt)
{
    TrainingLog log;
    Figures& figures = log.add({.paceSPerKm = 120, .powerW = 180, .sport = Sport::Cycling}).recording.figures;
    figures.deviceThresholds.ftpW = 200;
    EXPECT_TRUE(log.logbook().thresholdsOn(log.today).isFrom(ThresholdKind::Ftp, ThresholdSource::Device));

    figures.bestEfforts = {{.durationS = twentyMinutesS, .output = 300}};
    EXPECT_EQ(log.logbook().thresholdsOn(log.today)[ThresholdKind::Ftp]->value, 285);
}

TEST(Thresholds, ALongHistoryGivesEachWorkoutThoseOfItsDay)
{
    TrainingLog log;
    for (int i = 0; i < 900; ++i) {
        log.add({.daysAgo = i / 2, .paceSPerKm = 300 + i / 10.0, .start = QTime(7 + 10 * (i % 2), 0)});
    }
    const Logbook logbook = log.logbook();
    for (const Entry& entry : logbook.entries) {
        ASSERT_EQ(entry.thresholds[ThresholdKind::RunPace]->value,
                  logbook.thresholdsOn(entry.day)[ThresholdKind::RunPace]->value);
    }
}

TEST(Zones, ChangeAtSharesOfThresholdHeartRate)
{
    const std::map<int, int> zoneAt{{144, 1}, {145, 2}, {152, 2}, {153, 3}, {161, 3}, {162, 4}, {169, 4}, {171, 5}};
    for (const auto& [bpm, zone] : zoneAt) {
        EXPECT_EQ(zoneOf(bpm, 170), zone) << bpm;
    }
    EXPECT_EQ(topOfZoneBpm(2, 170), 152);
}

} // namespace debrief::test
