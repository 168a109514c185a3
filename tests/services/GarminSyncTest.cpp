#include "services/SyncFixture.h"
#include "services/athlete/Edits.h"
#include "services/athlete/Settings.h"
#include "services/backup/Backup.h"
#include "services/sync/GarminThresholds.h"

namespace debrief::test {
namespace {

class GarminSync : public SyncFixture {
protected:
    void SetUp() override { ASSERT_TRUE(connectGarmin(*database, access(), QString(" %1\n").arg(FakeGarmin::key))); }

    [[nodiscard]] std::size_t downloads() const { return garmin.server.requests("download").size(); }

    [[nodiscard]] bool hasSamples(const Entry& entry) const
    {
        return !entry.figures().heartRate.seconds.empty() && openWorkout(*database, entry.workout.id, OriginSet::all());
    }

    void importBytes(const QByteArray& bytes)
    {
        QFile file(folder.filePath("imported"));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        file.close();
        ASSERT_TRUE(importPaths(*database, {file.fileName()}, {}));
    }

    void importFileOf(QDate day) { importBytes(garmin.uploads.at(day).fit); }
};

TEST_F(GarminSync, BringsWorkoutsWithTheirFilesAndThenAsksOnlyForWhatIsNew)
{
    garmin.addRuns(today(), 40);
    garmin.addRun(today().addYears(-1));
    garmin.worn = daysEnding(today(), 100);
    EXPECT_EQ(sync().summary(), "Garmin: 41 new workouts, 100 days of sleep and recovery.");
    const Entry newest = logbook().entries.back();
    EXPECT_EQ(newest.summary().name, "Lakeside <b>run</b>");
    EXPECT_EQ(newest.workout.recording.origin, Origin::Garmin);
    EXPECT_TRUE(hasSamples(newest));

    now = now.addDays(1);
    garmin.addRun(today());
    EXPECT_EQ(sync().workouts.added, 1);
    EXPECT_EQ(downloads(), 1U);
    EXPECT_EQ(garmin.server.requests().size(), 9U);
    for (const FakeRequest& request : garmin.server.requests()) {
        EXPECT_TRUE(request.query.empty() || request.parameter("startDate") == "2026-06-19");
    }
    EXPECT_FALSE(databaseBytes().contains(FakeGarmin::key));
}

TEST_F(GarminSync, HasTodayBeforeTheHistory)
{
    garmin.addRuns(today(), 20);
    garmin.worn = daysEnding(today(), 30);
    std::vector<std::pair<std::size_t, std::size_t>> shown;
    sync({.onStored = [&] {
        const Logbook log = logbook();
        EXPECT_EQ(log.entries.back().day, today());
        shown.emplace_back(log.entries.size(), log.wellness.size());
    }});
    using testing::Pair;
    EXPECT_THAT(shown, testing::ElementsAre(Pair(1, 0), Pair(14, 14), Pair(20, 30), Pair(20, 30)));
}

TEST_F(GarminSync, ReadsWellnessInItsUnits)
{
    garmin.worn = daysEnding(today(), 2);
    sync();
    using enum WellnessField;
    const WellnessDay day = wellnessOn(today().addDays(-1));
    for (const auto& [field, value] : std::map<WellnessField, double>{{SleepHours, 7},
                                                                      {DeepSleepHours, 1.5},
                                                                      {RemPercent, 25},
                                                                      {SleepEfficiencyPercent, 90},
                                                                      {SleepScore, 80},
                                                                      {HrvMs, 55},
                                                                      {HrvSevenDayMs, 52},
                                                                      {RestingHeartRate, 49},
                                                                      {StressLevel, 30},
                                                                      {MaxStress, 88},
                                                                      {RestStressHours, 8},
                                                                      {BodyBatteryStart, 85},
                                                                      {BodyBatteryEnd, 35},
                                                                      {BodyBatteryCharged, 65},
                                                                      {BodyBatteryDrained, 60}}) {
        EXPECT_NEAR(day[field].value_or(-1), value, 1e-9) << keyOf(field);
    }
    EXPECT_FALSE(wellnessOn(today())[BodyBatteryEnd]) << "Today has not ended";
    EXPECT_EQ(logbook().wellness.size(), 2U) << "A night of nulls is no night";
}

TEST_F(GarminSync, TakesHeartRatesFromTheZonesUnlessTheAthleteSetThem)
{
    garmin.addRun(today().addDays(-5));
    ASSERT_TRUE(saveThreshold(*database, {ThresholdKind::MaxHeartRate, today(), 195}));
    sync();
    const Thresholds thresholds = logbook().entries.front().thresholds;
    EXPECT_EQ(thresholds[ThresholdKind::MaxHeartRate]->value, 195);
    EXPECT_EQ(thresholds[ThresholdKind::Lthr]->value, 171);
    EXPECT_EQ(thresholds[ThresholdKind::RestingHeartRate]->value, 48);
    EXPECT_TRUE(thresholds.isFrom(ThresholdKind::Lthr, ThresholdSource::Device));
}

TEST_F(GarminSync, KeepsAnActivityWithoutAFileFromItsTotals)
{
    garmin.addRun(today(), false);
    const ServiceReport report = sync();
    EXPECT_TRUE(!report.error && report.workouts.warnings.empty());
    const Entry entry = logbook().entries.at(0);
    EXPECT_EQ(entry.start.toString(Qt::ISODate), "2026-06-25T07:00:00+02:00");
    EXPECT_EQ(entry.summary().surface, Surface::Trail);
    EXPECT_EQ(entry.summary().distanceM, 3600);
    EXPECT_EQ(entry.summary().maxHeartRateBpm, std::nullopt);
    EXPECT_TRUE(openWorkout(*database, entry.workout.id, OriginSet::all()));
    sync();
    EXPECT_EQ(downloads(), 0U);
}

TEST_F(GarminSync, GoesPastAFileThatFailsAndCollectsItLater)
{
    const qint64 id = garmin.addRun(today().addDays(-30));
    garmin.addRun(today().addDays(-31));
    garmin.server.script({{500}, {500}, {500}}, QString::number(id));
    const ServiceReport report = sync();
    EXPECT_EQ(report.workouts.added, 2);
    EXPECT_EQ(report.workouts.warnings.size(), 1U);
    EXPECT_FALSE(hasSamples(logbook().entries.back()));
    EXPECT_EQ(sync().workouts.added, 0);
    EXPECT_EQ(logbook().entries.size(), 2U);
    EXPECT_TRUE(hasSamples(logbook().entries.back()));
}

TEST_F(GarminSync, KeepsTheTotalsOfADamagedFileAndAsksAgainForWhatIsNoFile)
{
    const qint64 id = garmin.addRun(today().addDays(-1));
    garmin.addRun(today());
    garmin.uploads[today()].fit = "no FIT file";
    garmin.server.script({{200, "<html>Hotel network</html>"}}, QString::number(id));
    const ServiceReport report = sync();
    EXPECT_EQ(report.workouts.added, 2);
    EXPECT_EQ(report.workouts.warnings.size(), 2U);
    sync();
    EXPECT_EQ(downloads(), 1U);
    EXPECT_TRUE(hasSamples(logbook().entries.front()));
}

TEST_F(GarminSync, CountsAnImportedWorkoutOnceAndLeavesADeletedOneDeleted)
{
    garmin.addRuns(today(), 2);
    importFileOf(today());
    ASSERT_TRUE(deleteWorkout(*database, logbook().entries.at(0).workout.id));
    importFileOf(today().addDays(-1));
    EXPECT_EQ(sync().workouts.added, 0);
    EXPECT_EQ(logbook().entries.size(), 1U);
}

TEST_F(GarminSync, TakesA204ForNoDataAndAMissingRouteForAWarning)
{
    garmin.worn = daysEnding(today(), 3);
    garmin.measuresHrv = false;
    garmin.server.script({{404}}, "dailysummaries");
    const ServiceReport report = sync();
    EXPECT_FALSE(report.error);
    ASSERT_EQ(report.workouts.warnings.size(), 1U);
    EXPECT_TRUE(wellnessOn(today())[WellnessField::SleepHours] && !wellnessOn(today())[WellnessField::HrvMs]);
    sync();
    EXPECT_EQ(wellnessOn(today())[WellnessField::StressLevel], 30);
}

TEST_F(GarminSync, BringsTheHistoryThoughOneRouteIsDown)
{
    garmin.addRun(today().addDays(-100));
    garmin.worn = daysEnding(today(), 3);
    garmin.server.script({{503}, {503}, {503}}, "hrv");
    EXPECT_THAT(syncFailure(), testing::HasSubstr("HTTP 503"));
    EXPECT_EQ(logbook().entries.size(), 1U);
    EXPECT_EQ(wellnessOn(today())[WellnessField::StressLevel], 30);
    EXPECT_FALSE(sync().error);
    EXPECT_EQ(wellnessOn(today())[WellnessField::HrvMs], 55);
}

TEST(GarminThresholds, GiveWayToAWatchThatSpokeMoreLately)
{
    const QDate first(2026, 6, 1);
    std::vector<Workout> workouts(5);
    for (int day = 0; Workout & workout : workouts) {
        workout.recording.summary.startUnixS = QDateTime(first.addDays(day++), QTime(7, 0)).toSecsSinceEpoch();
    }
    workouts[1].recording.figures.deviceThresholds.maxHeartRateBpm = 180;
    std::vector<double> values;
    for (const Workout& workout :
         withGarminThresholds(workouts, {{ThresholdKind::MaxHeartRate, first.addDays(3), 190},
                                         {ThresholdKind::MaxHeartRate, first.addDays(4), 192}})) {
        values.push_back(workout.recording.figures.deviceThresholds.maxHeartRateBpm.value_or(0));
    }
    EXPECT_THAT(values, testing::ElementsAre(190, 180, 0, 190, 192));
}

TEST_F(GarminSync, HalvesARangeThatIsRefusedAsTooLong)
{
    garmin.worn = daysEnding(today(), 90);
    garmin.undocumentedLimitDays = 20;
    EXPECT_TRUE(sync().workouts.warnings.empty());
    EXPECT_EQ(std::ranges::count_if(logbook().wellness,
                                    [](const WellnessDay& day) {
                                        return day[WellnessField::BodyBatteryStart] && day[WellnessField::HrvMs] &&
                                               day[WellnessField::StressLevel];
                                    }),
              90);
}

TEST_F(GarminSync, WaitsAsLongAsTheBodyOfA429Says)
{
    garmin.addRun(today());
    policy.backoff = std::chrono::hours(1);
    policy.longestWait = std::chrono::seconds(10);
    garmin.server.script({{429, R"({"count":101,"limit":100,"retryInSeconds":0})"}}, "activities");
    EXPECT_EQ(sync().workouts.added, 1);
    garmin.server.script({{429, R"({"retryInSeconds":30})"}}, "activities");
    EXPECT_THAT(syncFailure(), testing::HasSubstr("asks for a pause"));
}

TEST_F(GarminSync, RenewsARevokedTokenOnce)
{
    garmin.addRun(today());
    garmin.server.script({{401}}, "download");
    EXPECT_EQ(sync().workouts.added, 1);
    EXPECT_EQ(garmin.server.requests("key/token").size(), 2U);
    garmin.server.script({{401}, {401}}, "hrv");
    EXPECT_EQ(sync().error.value().code, ErrorCode::SignedOut);
}

TEST_F(GarminSync, SaysHowToRenewAnExpiredKeyWhileOuraGoesOn)
{
    oura.addNights(today(), 3);
    ASSERT_TRUE(signInToOura());
    garmin.validKey = "garmin-key-5678";
    EXPECT_THAT(syncFailure(), testing::HasSubstr("Make a new one at https://connect.garmin.com/"));
    EXPECT_EQ(connection(Service::Garmin).stateText(), "Needs a new key");
    EXPECT_EQ(logbook().wellness.size(), 3U);

    EXPECT_FALSE(connectGarmin(*database, access(), "half a k"));
    EXPECT_EQ(access().secrets.read(Secret::GarminKey).value(), FakeGarmin::key);
    ASSERT_TRUE(connectGarmin(*database, access(), garmin.validKey));
    EXPECT_FALSE(sync().error);
}

TEST_F(GarminSync, GivesUpOnAListThatNeverEnds)
{
    garmin.addRun(today());
    garmin.server.script(std::vector(9, jsonReply(Json::array({garmin.uploads[today()].row}))), "activities");
    EXPECT_THAT(syncFailure(), testing::HasSubstr("cannot read"));
}

TEST_F(GarminSync, DeletingItsDataSparesWhatWasImported)
{
    garmin.addRuns(today(), 3);
    garmin.worn = daysEnding(today(), 3);
    importFileOf(today());
    sync();
    ASSERT_TRUE(disconnectService(*database, access(), Service::Garmin, SyncedData::Delete));
    EXPECT_EQ(logbook().entries.size(), 1U);
    EXPECT_TRUE(logbook().wellness.empty());
    EXPECT_FALSE(syncServices(*database, access(), {}, {}));

    SetUp();
    EXPECT_EQ(sync().summary(), "Garmin: 2 new workouts, 3 days of sleep and recovery.");
}

TEST_F(GarminSync, AFileThatCameBothWaysHasItsTitleAndIsSpared)
{
    garmin.addRuns(today(), 2);
    importFileOf(today());
    sync();
    importFileOf(today().addDays(-1));
    ASSERT_TRUE(disconnectService(*database, access(), Service::Garmin, SyncedData::Delete));
    const Logbook log = logbook();
    ASSERT_EQ(log.entries.size(), 2U);
    EXPECT_EQ(log.entries[0].summary().name, "Lakeside <b>run</b>");
    EXPECT_EQ(log.entries[1].summary().name, "Lakeside <b>run</b>");
}

TEST_F(GarminSync, AnAccountExportCompletesItsDaysAndOutlivesThem)
{
    using enum WellnessField;
    garmin.worn = daysEnding(today(), 1);
    sync();
    importBytes(R"([{"calendarDate": "2026-06-25", "score": 70, "recoveryTime": 0, "hrvWeeklyAverage": 60},
        {"summarizedActivitiesExport": [{"activityType": "running", "startTimeGmt": 1780351200000, "duration": 9e5}]}])");
    ASSERT_EQ(logbook().wellness.size(), 1U);
    EXPECT_EQ(wellnessOn(today())[ReadinessScore], 70);
    EXPECT_EQ(wellnessOn(today())[HrvSevenDayMs], 52) << "The synced value goes first";

    ASSERT_TRUE(disconnectService(*database, access(), Service::Garmin, SyncedData::Delete));
    EXPECT_EQ(logbook().entries.size(), 1U);
    EXPECT_EQ(wellnessOn(today())[HrvSevenDayMs], 60);
    EXPECT_FALSE(wellnessOn(today())[SleepHours]);
}

} // namespace
TEST_F(GarminSync, WritesNothingAfterARestore)
{
    ASSERT_TRUE(backUp(*database, folder.filePath("backup")));
    garmin.addRun(today());
    garmin.addRun(today().addDays(-1));
    const SyncRequest request{
        .onStored = [&] { EXPECT_TRUE(restoreBackup(database->path(), folder.filePath("backup"), now)); }};
    EXPECT_EQ(syncServices(*database, access(), request, task).error().code, ErrorCode::Cancelled);
    EXPECT_TRUE(logbook().entries.empty());
    EXPECT_FALSE(connection(Service::Garmin).record.lastSuccess);
}

} // namespace debrief::test
