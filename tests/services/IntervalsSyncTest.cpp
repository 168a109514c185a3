#include "services/IntervalsFixture.h"
#include "services/athlete/Edits.h"
#include "services/llm/ModelSetup.h"
#include "support/Zip.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class IntervalsSync : public IntervalsFixture {
protected:
    [[nodiscard]] std::size_t fileRequests() const { return intervals.server.requests("/file").size(); }
    [[nodiscard]] bool newestHasSamples() const
    {
        return !logbook().entries.back().figures().heartRate.seconds.empty();
    }

    void forget(Service service) { ASSERT_TRUE(disconnectService(*database, access(), service, SyncedData::Delete)); }

    /// Both services have the same file of that day.
    void addRunToBoth(QDate day)
    {
        garmin.addRun(day);
        intervals.addRuns(day);
        intervals.files[FakeIntervals::idOn(day)] = gzipOf(garmin.uploads.at(day).fit);
    }
};

TEST_F(IntervalsSync, BringsTheWholeHistoryAndThenAsksOnlyForWhatIsNew)
{
    intervals.addRuns(today(), 16);
    intervals.addRuns(today().addDays(-89), 3);
    intervals.addRuns(today().addYears(-9));
    intervals.addNights(today(), 100);
    intervals.addNights(today().addYears(-5), 2);
    EXPECT_EQ(syncIntervals().summary(), "intervals.icu: 20 new workouts, 102 days of sleep and recovery.");
    EXPECT_EQ(fileRequests(), 20U);
    EXPECT_LT(intervals.server.requests().size(), 40U);
    EXPECT_EQ(logbook().entries.back().summary().name, "Harbour <i>loop</i>");
    EXPECT_EQ(logbook().entries.back().workout.recording.origin, Origin::Intervals);
    EXPECT_TRUE(newestHasSamples());

    now = now.addDays(1);
    intervals.addRuns(today());
    EXPECT_EQ(syncIntervals().summary(), "intervals.icu: 1 new workout.");
    EXPECT_EQ(intervals.server.requests().size(), 4U);
    EXPECT_EQ(intervals.server.requests("wellness").at(0).parameter("oldest"), "2026-06-19");
    EXPECT_FALSE(databaseBytes().contains(FakeIntervals::key));
}

TEST_F(IntervalsSync, ReadsNightsInTheirUnitsAndKeepsWhatWasNotMeasuredOut)
{
    intervals.addNights(today(), 3);
    intervals.nights[today().addDays(-1)].update({{"hrv", nullptr}, {"hrvSDNN", 90}, {"tempRestingHR", true}});
    intervals.nights[today().addDays(-2)].update({{"hrv", "62"}, {"sleepSecs", -1}, {"restingHR", 0}});
    EXPECT_EQ(syncIntervals().days, 2);
    EXPECT_EQ(wellnessOn(today())[WellnessField::SleepHours], 7.5);
    EXPECT_EQ(wellnessOn(today())[WellnessField::HrvMs], 62);
    EXPECT_EQ(wellnessOn(today())[WellnessField::RestingHeartRate], 51);
    EXPECT_EQ(wellnessOn(today().addDays(-1))[WellnessField::HrvMs], std::nullopt);
    EXPECT_EQ(wellnessOn(today().addDays(-1))[WellnessField::RestingHeartRate], std::nullopt);

    intervals.nights[today()].update({{"hrv", nullptr}, {"restingHR", 49}});
    EXPECT_EQ(syncIntervals().days, 1);
    EXPECT_EQ(wellnessOn(today())[WellnessField::HrvMs], 62);
    EXPECT_EQ(wellnessOn(today())[WellnessField::RestingHeartRate], 49);
}

TEST_F(IntervalsSync, KeepsATypedWorkoutFromItsTotals)
{
    intervals.addRuns(today()).update(
        {{"source", "MANUAL"}, {"type", "WeightTraining"}, {"distance", 0}, {"icu_rpe", 6}});
    EXPECT_EQ(syncIntervals().workouts.added, 1);
    EXPECT_EQ(fileRequests(), 0U);
    const Entry typed = logbook().entries.back();
    EXPECT_EQ(typed.summary().sport, Sport::Strength);
    EXPECT_EQ(typed.summary().timerS, 1200);
    EXPECT_EQ(typed.summary().distanceM, std::nullopt);
    EXPECT_EQ(typed.summary().utcOffsetS, 7200);
    EXPECT_EQ(typed.workout.effort(), 6);
    EXPECT_EQ(syncIntervals(today()).workouts.added, 0);
    forget(Service::Intervals);
    EXPECT_TRUE(logbook().entries.empty());
}

TEST_F(IntervalsSync, TakesOverARaceAndItsEffort)
{
    intervals.addRuns(today()).update({{"race", true}, {"icu_rpe", 9}});
    ASSERT_FALSE(syncIntervals().error);
    EXPECT_EQ(logbook().entries.back().workout.edits, (WorkoutEdits{.kind = WorkoutKind::Race, .effort = 9}));
}

TEST_F(IntervalsSync, TakesOverARaceThatIsTickedAfterTheSync)
{
    auto& activity = intervals.addRuns(today());
    ASSERT_FALSE(syncIntervals().error);
    {
        const auto lock = intervals.server.lock();
        activity["race"] = true;
    }
    ASSERT_FALSE(syncIntervals().error);
    EXPECT_EQ(logbook().entries.back().workout.edits.kind, WorkoutKind::Race);
}

TEST_F(IntervalsSync, CountsStravasStubsOnce)
{
    for (const QDate day : {today(), today().addDays(-30)}) {
        intervals.activities[day] = {{"id", QString::number(day.toJulianDay())},
                                     {"source", "STRAVA"},
                                     {"start_date_local", day.toString("yyyy-MM-dd'T18:00:00'")}};
    }
    const ServiceReport report = syncIntervals();
    ASSERT_EQ(report.workouts.warnings.size(), 1U);
    EXPECT_THAT(report.workouts.warnings[0].message.toStdString(), HasSubstr("not allowed to pass on 2 workout"));
    EXPECT_EQ(fileRequests(), 0U);
    EXPECT_TRUE(logbook().entries.empty());
    EXPECT_TRUE(syncIntervals().workouts.warnings.empty());
}

TEST_F(IntervalsSync, ReadsAFileThatIsNotPackedAndNamesOneThatIsDamaged)
{
    addRunToBoth(today());
    intervals.files[FakeIntervals::idOn(today())] = garmin.uploads.at(today()).fit;
    intervals.addRuns(today().addDays(-1), 3);
    intervals.files[FakeIntervals::idOn(today().addDays(-1))].truncate(20);
    intervals.files.erase(FakeIntervals::idOn(today().addDays(-2)));
    intervals.files.erase(FakeIntervals::idOn(today().addDays(-3)));
    intervals.activities[today().addDays(-3)].update({{"moving_time", nullptr}, {"type", nullptr}, {"name", 7}});
    const ServiceReport report = syncIntervals();
    EXPECT_EQ(report.workouts.added, 3);
    EXPECT_TRUE(newestHasSamples());
    ASSERT_EQ(report.workouts.warnings.size(), 2U);
    EXPECT_THAT(report.workouts.warnings[0].message.toStdString(), HasSubstr("only its totals are kept"));
    EXPECT_THAT(report.workouts.warnings[1].message.toStdString(), HasSubstr("left out"));
}

TEST_F(IntervalsSync, AsksAgainForAFileThatFailedStalledOrWasWithheld)
{
    policy.silence = std::chrono::milliseconds(500);
    policy.attempts = 1;
    QDate day = today().addDays(-40);
    for (const FakeReply& trouble :
         {FakeReply{.status = 500}, FakeReply{.body = "half", .delivery = Delivery::Stalled},
          FakeReply{.body = "<!DOCTYPE html><p>Sign in"}, jsonReply({{"status", 403}}, 403)}) {
        day = day.addDays(1);
        intervals.addRuns(day);
        intervals.server.script({trouble}, "/file");
        const ServiceReport report = syncIntervals(day);
        EXPECT_FALSE(report.error);
        EXPECT_EQ(report.workouts.added, 1);
        EXPECT_FALSE(newestHasSamples());
        EXPECT_EQ(syncIntervals().workouts.added, 0);
        EXPECT_TRUE(newestHasSamples());
    }
    syncIntervals();
    EXPECT_EQ(fileRequests(), 0U);
}

TEST_F(IntervalsSync, WaitsOutThrottlingAndStopsWhereItLasts)
{
    intervals.addRuns(today(), 3);
    intervals.server.script({{429, {}, {{"Retry-After", "0"}}}, {503}}, "activities");
    intervals.server.script({{429, {}, {{"Retry-After", "3600"}}}}, FakeIntervals::idOn(today().addDays(-1)));
    EXPECT_THAT(syncIntervals().summary().toStdString(), HasSubstr("asks for a pause"));
    EXPECT_EQ(fileRequests(), 2U);
    EXPECT_EQ(logbook().entries.size(), 1U);
    EXPECT_EQ(syncIntervals().workouts.added, 2);
    EXPECT_EQ(fileRequests(), 2U);
}

TEST_F(IntervalsSync, GoesOnFromWhereItWasCancelled)
{
    intervals.addRuns(today(), 5);
    EXPECT_TRUE(sync({.onStored = [this] { stop.request_stop(); }}).workouts.wasCancelled);
    EXPECT_EQ(logbook().entries.size(), 1U);
    stop = {};
    EXPECT_EQ(syncIntervals().workouts.added, 4);
    EXPECT_EQ(fileRequests(), 4U);
}

TEST_F(IntervalsSync, PassesOverNoDayOfAListThatMakesNoSense)
{
    intervals.addRuns(today().addDays(-10));
    for (const char* body :
         {"null", "{}", "[{\"id\":null}]", "<html>", R"([{"id":"../athlete","start_date":"2026-06-20T05:00:00Z"}])"}) {
        intervals.server.script({{.body = body}}, "activities");
        EXPECT_THAT(syncIntervals().summary().toStdString(), HasSubstr("cannot read")) << body;
        EXPECT_EQ(fileRequests(), 0U);
    }
    EXPECT_EQ(syncIntervals().workouts.added, 1);
}

TEST_F(IntervalsSync, TellsAWrongKeyFromAFirewall)
{
    intervals.server.script({{403, "error code: 1010"}});
    EXPECT_EQ(syncIntervals().error.value().code, ErrorCode::Refused);
    EXPECT_EQ(connectIntervals(*database, access(), "half a key").error().code, ErrorCode::SignedOut);
    EXPECT_FALSE(syncIntervals().error);

    intervals.validKey = "another";
    EXPECT_THAT(syncIntervals().summary().toStdString(), HasSubstr("does not accept this key"));
    EXPECT_EQ(intervals.server.requests().size(), 1U);
    EXPECT_EQ(connection(Service::Intervals).stateText(), "Needs a new key");
}

TEST_F(IntervalsSync, CountsAnOutingOnceAndDeletesOnlyWhatItAloneBrought)
{
    addRunToBoth(today());
    addRunToBoth(today().addDays(-1));
    intervals.activities[today().addDays(-1)]["source"] = "MANUAL";
    intervals.addRuns(today().addDays(-2), 2);
    intervals.addNights(today(), 2);
    ASSERT_EQ(syncIntervals().workouts.added, 4);
    ASSERT_TRUE(connectGarmin(*database, access(), FakeGarmin::key));
    EXPECT_EQ(sync({Service::Garmin}).workouts.added, 0);
    QFile file(folder.filePath("run.fit.gz"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    file.write(intervals.files.at(FakeIntervals::idOn(today().addDays(-2))));
    EXPECT_EQ(importPaths(*database, {file.fileName()}, {}).value().known, 1);

    forget(Service::Intervals);
    EXPECT_EQ(logbook().entries.size(), 3U);
    EXPECT_TRUE(logbook().wellness.empty());
    SetUp();
    EXPECT_EQ(syncIntervals().workouts.added, 1);
    forget(Service::Garmin);
    EXPECT_EQ(logbook().entries.size(), 4U);
}

TEST_F(IntervalsSync, WithholdsItsNightsFromModelsOnceOuraWasLinkedThere)
{
    const auto seenByModels = [this](bool sharesOura) {
        return openLogbook(*database, readableByModels({.sharesOuraApiDataWithAi = sharesOura})).value();
    };
    intervals.addRuns(today());
    intervals.addNights(today(), 2);
    syncIntervals();
    EXPECT_EQ(seenByModels(false).wellness.size(), 2U);
    for (const Json& scope : {Json("daily"), Json()}) {
        intervals.athlete["oura_scope"] = scope;
        syncIntervals();
        EXPECT_TRUE(seenByModels(false).wellness.empty());
        EXPECT_EQ(seenByModels(false).entries.size(), 1U);
        EXPECT_EQ(seenByModels(true).wellness.size(), 2U);
    }
}

} // namespace
} // namespace debrief::test
