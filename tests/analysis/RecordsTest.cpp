#include "analysis/performance/Records.h"

#include "support/Recorder.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

std::optional<double> recordIn(const TrainingLog& log, why::RecordKind kind, double extent)
{
    for (const why::Record& record : why::recordsOf(log.logbook(), daysEnding(log.today, 90))) {
        if (record.kind == kind && record.extent == extent) {
            return record.value;
        }
    }
    return std::nullopt;
}

Threshold thresholdPaceOf(const TrainingLog& log)
{
    return *log.logbook().thresholdsOn(log.today)[ThresholdKind::RunPace];
}

} // namespace

TEST(Records, ARaceThatTheWatchReadLongIsTheRecordByTheClock)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(0, record({{.seconds = 1250, .speedMps = 5061.0 / 1250, .bpm = 178}}));
    EXPECT_EQ(recordIn(log, why::RecordKind::FastestRun, 5000), 1250);
}

TEST(Records, AFastStretchAtAJoggingPulseIsNotBelieved)
{
    const auto bestTenMinutes = [](double bpm) {
        TrainingLog log = TrainingLog::ofEasyRunner();
        log.addRecorded(1, record({{.seconds = 2400}}));
        log.addRecorded(0, record({{.seconds = 1500}, {.seconds = 620, .speedMps = 4.5, .bpm = bpm}}));
        return *recordIn(log, why::RecordKind::BestEffort, 600);
    };
    EXPECT_NEAR(bestTenMinutes(175), 4.5, 0.01);
    EXPECT_NEAR(bestTenMinutes(120), 3, 0.01);
}

TEST(Records, ATrackRaceJustBeyondTheBestIsBelievedThoughTheWristTrailedIt)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(21, record({{.seconds = 320, .speedMps = 1540.0 / 320, .bpm = 175}}));
    log.addRecorded(0, record({{.seconds = 312, .speedMps = 1540.0 / 312, .bpm = 135}}));
    EXPECT_EQ(recordIn(log, why::RecordKind::FastestRun, 1500), 312);
}

TEST(Records, AMonthOfRidesSavedAsRunsChangesNothing)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    const Threshold before = thresholdPaceOf(log);
    for (int daysAgo = 29; daysAgo >= 1; daysAgo -= 2) {
        log.addRecorded(daysAgo, record({{.seconds = 1800, .speedMps = 5.7, .bpm = std::nullopt}}));
    }
    log.add({});
    const Logbook logbook = log.logbook();
    EXPECT_EQ(thresholdPaceOf(log).value, before.value);
    EXPECT_FALSE(recordIn(log, why::RecordKind::FastestRun, 10'000));
    EXPECT_TRUE(logbook.entriesIn({log.day(1), log.day(1)}).front().isTooFastToBeRun);
    EXPECT_LT(logbook.entriesIn({log.day(1), log.day(1)}).front().load.tss, 30);
    EXPECT_TRUE(logbook.outings.back().is(WorkoutKind::Easy));
}

TEST(Records, AnElectricBicycleSetsNoThresholdAndLittleLoad)
{
    Activity ride = record({{.seconds = 3600, .speedMps = 7, .bpm = std::nullopt, .powerW = 300}}, Sport::Cycling);
    ride.isMotorAssisted = true;
    TrainingLog log;
    log.addRecorded(0, ride);
    const Logbook logbook = log.logbook();
    EXPECT_FALSE(logbook.thresholdsOn(log.today)[ThresholdKind::Ftp]);
    EXPECT_LT(logbook.entries.back().load.tss, 30);
    EXPECT_THAT(why::recordsOf(logbook, daysEnding(log.today, 90)), testing::IsEmpty());
}

TEST(Thresholds, AnEstimateNamesItsEffortAndFadesAsThatAges)
{
    const auto afterRace = [](int daysAgo) {
        TrainingLog log = TrainingLog::ofEasyRunner(300);
        log.add({.daysAgo = daysAgo, .minutes = 60, .paceSPerKm = 240, .bpm = 172});
        return thresholdPaceOf(log);
    };
    EXPECT_EQ(afterRace(11).value, 240);
    EXPECT_EQ(afterRace(11).basis.evidence, EstimateEvidence::BestEffort);
    EXPECT_EQ(afterRace(11).basis.day, TrainingLog().day(11));
    EXPECT_GT(afterRace(201).value, 250);
}

TEST(Thresholds, AnEstimateFollowsThePaceAtAPulseUpAndDown)
{
    const auto afterWeeksAt = [](double paceSPerKm) {
        TrainingLog log = TrainingLog::ofEasyRunner(200);
        log.clearSince(40);
        for (int daysAgo = 40; daysAgo >= 0; daysAgo -= 2) {
            log.add({.daysAgo = daysAgo, .paceSPerKm = paceSPerKm});
        }
        return thresholdPaceOf(log);
    };
    EXPECT_EQ(afterWeeksAt(330).basis.evidence, EstimateEvidence::PulseAtPace);
    EXPECT_NEAR(afterWeeksAt(310).value / afterWeeksAt(330).value, 310.0 / 330, 0.01);
    EXPECT_NEAR(afterWeeksAt(360).value / afterWeeksAt(330).value, 360.0 / 330, 0.01);
}

} // namespace debrief::test
