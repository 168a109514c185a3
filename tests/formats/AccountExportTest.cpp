#include "RawFit.h"
#include "formats/Limits.h"
#include "formats/export/ExportState.h"
#include "support/Reading.h"

namespace debrief::test {

using testing::HasSubstr;

TEST(AccountExport, SummariesAreInMillisecondsAndCentimetres)
{
    const FileContents contents = contentsOf(R"([{"summarizedActivitiesExport": [
        {"activityId": 20000000001, "name": "Hills", "activityType": "trail_running", "startTimeGmt": 1.7724318E12,
         "startTimeLocal": 1772464200000, "duration": 2640000.0, "elapsedDuration": 2700000.0, "distance": 800000.0,
         "elevationGain": 4000.0, "avgHr": 145.0, "avgRunCadence": 86.0, "avgDoubleCadence": 172.0},
        {"name": "No start"}]}])",
                                             "without a start");
    ASSERT_EQ(contents.listed.size(), 1);
    for (const ListedActivity& listed : {contents.listed[0], contentsOf(contents.listed[0].original).listed.at(0)}) {
        const ActivitySummary& run = listed.summary;
        EXPECT_EQ(std::tie(run.sport, run.surface, run.name),
                  std::tuple(Sport::Running, Surface::Trail, QString("Hills")));
        EXPECT_EQ(std::tie(run.startUnixS, run.utcOffsetS), std::tuple(1'772'431'800, 9 * 3600));
        EXPECT_EQ(std::tie(run.timerS, run.elapsedS, run.distanceM, run.ascentM), std::tuple(2640, 2700, 8000, 40));
        EXPECT_EQ(std::tie(run.avgHeartRateBpm, run.avgCadencePerMin), std::tuple(145, 172));
    }
}

TEST(AccountExport, AByteOrderMarkWithinChangesNoReading)
{
    const ListedActivity first = contentsOf(R"([{"summarizedActivitiesExport": [
        {"startTimeGmt": 1772431800000, "duration": 2640000, "\ufeffavgHr": 145}]}])")
                                     .listed.at(0);
    EXPECT_EQ(first.summary.avgHeartRateBpm, 145);
    EXPECT_EQ(contentsOf(first.original).listed.at(0).summary.avgHeartRateBpm, 145);
}

TEST(AccountExport, ANightIsTheSumOfItsStages)
{
    const auto nights = contentsOf(R"([{"retro": false},
        {"calendarDate": "2026-03-02", "deepSleepSeconds": 7200, "lightSleepSeconds": 18000, "remSleepSeconds": 3600,
         "awakeSleepSeconds": 7200, "sleepScores": {"overallScore": 80, "remScore": 55}},
        {"calendarDate": "2026-03-03", "deepSleepSeconds": 0, "lightSleepSeconds": 0},
        {"calendarDate": "2016-03-04", "deepSleepSeconds": 7200, "lightSleepSeconds": 18000}])")
                            .wellness;
    ASSERT_EQ(nights.size(), 2);
    EXPECT_EQ(nights[0][WellnessField::RemPercent], std::nullopt);
    const WellnessDay& night = nights[1];
    EXPECT_EQ(night.origin, Origin::GarminFile);
    EXPECT_EQ(night[WellnessField::SleepHours], 8);
    EXPECT_EQ(night[WellnessField::SleepScore], 80);
    EXPECT_EQ(night[WellnessField::DeepPercent], 25);
    EXPECT_EQ(night[WellnessField::RemPercent], 12.5);
    EXPECT_EQ(night[WellnessField::SleepEfficiencyPercent], 80);
}

TEST(AccountExport, DailySummariesArePickedByTypeNotByPlace)
{
    const auto days = contentsOf(R"([{"hydration": {"calendarDate": "2026-03-01"}},
        {"calendarDate": "2026-03-02", "includesWellnessData": true, "restingHeartRate": 49,
         "allDayStress": {"aggregatorList": [{"type": "ASLEEP", "averageStressLevel": 9},
             {"type": "TOTAL", "averageStressLevel": 30, "maxStressLevel": 88, "restDuration": 28800}]},
         "bodyBattery": {"chargedValue": 65, "drainedValue": 60, "bodyBatteryStatList": [
             {"bodyBatteryStatType": "SLEEPEND", "statsValue": 86}, {"bodyBatteryStatType": "HIGHEST", "statsValue": 90},
             {"bodyBatteryStatType": "LOWEST", "statsValue": 20}]}},
        {"calendarDate": "2026-03-03", "includesWellnessData": false,
         "allDayStress": {"aggregatorList": [{"type": "TOTAL", "averageStressLevel": -1, "maxStressLevel": 0}]}}])")
                          .wellness;
    ASSERT_EQ(days.size(), 1);
    using enum WellnessField;
    const std::map<WellnessField, double> wanted{
        {RestingHeartRate, 49}, {StressLevel, 30},    {MaxStress, 88},          {RestStressHours, 8},
        {BodyBatteryStart, 86}, {BodyBatteryEnd, 20}, {BodyBatteryCharged, 65}, {BodyBatteryDrained, 60}};
    for (const auto& [field, value] : wanted) {
        EXPECT_EQ(days[0][field], value) << keyOf(field);
    }
}

TEST(AccountExport, ReadinessIsTheMorningsAndRecoveryTimeTheLastWorkouts)
{
    const auto days = contentsOf(R"([
        {"calendarDate": "2026-03-03", "timestamp": "2026-03-03T06:00:00.0", "inputContext": "AFTER_WAKEUP_RESET",
         "score": 55, "level": "MODERATE", "recoveryTime": 1440, "hrvWeeklyAverage": 51},
        {"calendarDate": "2026-03-02", "timestamp": "2026-03-02T18:00:00.0", "inputContext": "AFTER_POST_EXERCISE_RESET",
         "score": 32, "level": "LOW", "recoveryTime": 2160},
        {"calendarDate": "2026-03-02", "timestamp": "2026-03-02T06:00:00.0", "inputContext": null,
         "score": 80, "level": "HIGH", "recoveryTime": 0, "hrvWeeklyAverage": 52}])")
                          .wellness;
    ASSERT_EQ(days.size(), 2);
    EXPECT_EQ(days[0][WellnessField::ReadinessScore], 80);
    EXPECT_EQ(days[0].readinessLevel, ReadinessLevel::High);
    EXPECT_EQ(days[0][WellnessField::RecoveryTimeHours], 0);
    EXPECT_EQ(days[1][WellnessField::RecoveryTimeHours], 36);
    EXPECT_EQ(days[1][WellnessField::HrvSevenDayMs], 51);
}

TEST(AccountExport, HrvComesFromTheNewestStatusOrFromAFitFile)
{
    const auto days = contentsOf(R"([
        {"calendarDate": "2026-03-02", "updateTimestampUTC": "2026-03-02T09:00:00.0",
         "metrics": [{"type": "HR", "value": 52}, {"type": "HRV", "value": 61}]},
        {"calendarDate": "2026-03-02", "updateTimestampUTC": "2026-03-02T05:00:00.0",
         "metrics": [{"type": "HRV", "value": 40}]}])")
                          .wellness;
    EXPECT_EQ(days.at(0)[WellnessField::HrvMs], 61);

    const WellnessDay night =
        contentsOf(
            RawFit(rawStart, 68).message(370, {u32(253, rawStart), u16(0, 52 * 128), u16(1, 55 * 128 + 64)}).file())
            .wellness.at(0);
    EXPECT_EQ(night.day, QDate(2021, 9, 8));
    EXPECT_EQ(night[WellnessField::HrvMs], 55.5);
    EXPECT_EQ(night[WellnessField::HrvSevenDayMs], 52);
}

TEST(AccountExport, ACutFileFailsAndAnotherKindIsNotClaimed)
{
    EXPECT_THAT(refusalOf(R"([{"calendarDate": "2026-03-02", "deepSleepSeconds": 72)"), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(R"([{"calendarDate": "2026-03-02", "overallScore": 50}])"), HasSubstr("not in a format"));
}

TEST(AccountExport, JsonIsRefusedPastEachLimit)
{
    const QByteArray crowded = R"({"allDayStress": [)" + QByteArray("[1],").repeated(maxJsonValues / 2) + "1]}";
    EXPECT_THAT(refusalOf(crowded), HasSubstr("3,000,000 values"));
    EXPECT_EQ(readExportState(crowded).error().code, ErrorCode::TooLarge);
    EXPECT_THAT(refusalOf(R"({"summarizedActivitiesExport": [)" + QByteArray("1,").repeated(maxTableRows) + "1]}"),
                HasSubstr("100,000 activities"));
}

TEST(AccountExport, ASummaryIsKeptAsTheSameBytesAsInEveryVersion)
{
    const FileContents contents = contentsOf(R"([{"summarizedActivitiesExport": [{"startTimeGmt": 1.7724318E12,
        "name": "F\u00f6hn\n", "duration": 2640000.0, "avgSpeed": 0.30299999713897705, "laps": [{}, null, 1E-7]}]}])");
    EXPECT_EQ(contents.listed.at(0).original.toStdString(),
              R"([{"summarizedActivitiesExport":[{"avgSpeed":0.3029999971389771,"duration":2640000,)"
              R"("laps":[{},null,1e-07],"name":"Föhn\n","startTimeGmt":1772431800000}]}])");
}

} // namespace debrief::test
