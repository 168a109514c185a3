#include "ImportFixture.h"
#include "services/athlete/Edits.h"
#include "services/athlete/Settings.h"
#include "services/import/DemoImport.h"
#include "support/Corrections.h"
#include "support/Zip.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class Importing : public testing::Test, public ImportBench {
protected:
    static Activity runOnDay(int day) { return outingAt(day * 1440, {{.seconds = 1800}}); }
};

} // namespace

TEST_F(Importing, TwiceChangesNothing)
{
    put("run.fit", fitFileOf(runOnDay(0)));
    put("run.gpx", gpxOf(runOnDay(1)));
    put("Activities.csv", rowsOf({runOnDay(2), runOnDay(3)}));
    put("wellness.csv", "date,hrv_ms\n2026-06-02,55\n");
    EXPECT_EQ(importFrom(inbox()).added, 4);
    const Logbook before = logbook();

    const ImportReport again = importFrom(inbox());
    EXPECT_EQ(std::tie(again.added, again.known), std::tuple(0, 4));
    ASSERT_EQ(workouts().size(), 4);
    for (std::size_t i = 0; i < 4; ++i) {
        EXPECT_EQ(workouts()[i].id, before.entries[i].workout.id);
        EXPECT_EQ(workouts()[i].recordingCount, 1);
    }
    EXPECT_EQ(before.wellness.size(), 1);
    EXPECT_EQ(logbook().wellness, before.wellness);
}

TEST_F(Importing, OneBadFileNeverStopsTheRest)
{
    put("a-empty.fit", "");
    put("b-cut.zip", zipOf({{"run.fit", fitFileOf(runOnDay(5))}}).first(60));
    put("c-photo.jpg", "\xFF\xD8\xFF");
    put("d-shopping.csv", "item,price\nshoes,120\n");
    put("e-mixed.zip", zipOf({{"bad.gpx", "<gpx><trk"}, {"good.fit", fitFileOf(runOnDay(1))}}));
    put("f-good.fit", fitFileOf(runOnDay(2)));

    const ImportReport report = importFrom(inbox());
    EXPECT_EQ(report.summary(), "2 added, 0 already known, 2 skipped, 3 failed.");
    EXPECT_THAT(report.failed.back().file.toStdString(), testing::EndsWith("e-mixed.zip/bad.gpx"));
    EXPECT_THAT(importFrom(inbox() + "/d-shopping.csv").failed.at(0).message.toStdString(), HasSubstr("no header"));
}

TEST_F(Importing, CancelKeepsWhatCameBeforeAndTheNextImportFinishes)
{
    for (int day = 0; day < 20; ++day) {
        put(QString("%1.fit").arg(day), fitFileOf(runOnDay(day)));
    }
    std::stop_source stop;
    const ImportReport cancelled = importFrom(inbox(), {stop.get_token(), [&](const Progress& progress) {
                                                            if (progress.done == 5) {
                                                                stop.request_stop();
                                                            }
                                                        }});
    EXPECT_TRUE(cancelled.wasCancelled);
    EXPECT_EQ(workouts().size(), 5);

    const ImportReport rest = importFrom(inbox());
    EXPECT_EQ(std::tie(rest.added, rest.known), std::tuple(15, 5));
}

TEST_F(Importing, DeletedStaysDeletedWhateverCopyComes)
{
    importBytes(gpxOf(runOnDay(0)));
    ASSERT_TRUE(deleteWorkout(*database, workouts().at(0).id));
    for (const QByteArray& copy : {gpxOf(runOnDay(0)), fitFileOf(runOnDay(0)), rowsOf({runOnDay(0)})}) {
        EXPECT_EQ(importBytes(copy).known, 1);
    }
    EXPECT_TRUE(workouts().empty());
    EXPECT_EQ(restoreAllWorkouts(*database), 1);
    EXPECT_EQ(workouts().at(0).recordingCount, 3);
}

TEST_F(Importing, WhatIsDatedInTheFutureIsLeftOut)
{
    EXPECT_THAT(importBytes(fitFileOf(runOnDay(365))).failed.at(0).message.toStdString(), HasSubstr("2027-06-02"));
    EXPECT_THAT(importBytes(rowsOf({runOnDay(40), runOnDay(26)})).warnings.at(0).message.toStdString(),
                HasSubstr("future"));
    importBytes("date,hrv_ms\n2026-06-28,55\n2062-06-28,56\n");
    EXPECT_EQ(logbook().newest()->day, QDate(2026, 6, 28));
    EXPECT_EQ(logbook().wellness.size(), 1);

    options.clock = [] { return QDateTime({2027, 6, 28}, {12, 0}); };
    EXPECT_EQ(importBytes(fitFileOf(runOnDay(365))).added, 1);
}

TEST_F(Importing, NamedUnitsCorrectAGuessAndAGuessNeverUndoesThem)
{
    const QString table = put("Activities.csv", rowsOf({runOnDay(0)}));
    ASSERT_TRUE(savePreferences(*database, {.units = Units::Imperial}));
    importFrom(table);
    const Workout guessed = workouts().at(0);
    EXPECT_NEAR(*guessed.recording.summary.distanceM, 8690, 1);
    ASSERT_TRUE(editWorkout(*database, guessed.id, {.note = "Windy"}));

    options.units = Units::Metric;
    importFrom(table);
    options.units.reset();
    importFrom(table);
    const Workout corrected = workouts().at(0);
    EXPECT_EQ(corrected.recording.summary.distanceM, 5400);
    EXPECT_EQ(std::tie(corrected.id, corrected.recordingCount, corrected.edits.note),
              std::tuple(guessed.id, 1, QString("Windy")));
    EXPECT_TRUE(openWorkout(*database, corrected.id, OriginSet::all()));
}

TEST_F(Importing, AQuestionStoresNothingAndNamesTheArchive)
{
    options.asksForUnits = true;
    const QString archive = put("runs.zip", zipOf({{"Activities.csv", rowsOf({runOnDay(0)})}}));
    EXPECT_EQ(importFrom(inbox()).questions.at(0).path, archive);
    EXPECT_TRUE(workouts().empty());
}

TEST_F(Importing, OfTwoExportsTheFullerDayStandsWhicheverCameFirst)
{
    const auto dayWith = [](int restingBpm, int drained) {
        return QString(R"([{"calendarDate": "2026-06-02", "includesWellnessData": true, "restingHeartRate": %1,
                            "bodyBattery": {"drainedValue": %2}}])")
            .arg(restingBpm)
            .arg(drained)
            .toUtf8();
    };
    const QByteArray atNoon = dayWith(52, 20);
    const QByteArray whole = dayWith(50, 65);
    ImportBench reversed;
    importBytes(atNoon);
    importBytes(whole);
    reversed.importBytes(whole);
    reversed.importBytes(atNoon);
    EXPECT_EQ(logbook().wellness, reversed.logbook().wellness);
    EXPECT_EQ(logbook().wellness.at(0)[WellnessField::RestingHeartRate], 50);
    EXPECT_EQ(logbook().wellness.at(0)[WellnessField::BodyBatteryDrained], 65);
}

TEST_F(Importing, ALaterTableCorrectsTheValuesThatItHas)
{
    importBytes("date,hrv_ms,resting_hr\n2026-06-02,95,50\n");
    importBytes("date,hrv_ms\n2026-06-02,59\n");
    EXPECT_EQ(logbook().wellness.at(0)[WellnessField::HrvMs], 59);
    EXPECT_EQ(logbook().wellness.at(0)[WellnessField::RestingHeartRate], 50);
}

TEST_F(Importing, TheDemoNeverMixesWithRealNights)
{
    importBytes("date,hrv_ms\n2026-06-02,55\n");
    EXPECT_FALSE(fillWithDemo(*database, options.clock(), 1, {}));
    EXPECT_EQ(logbook().wellness.size(), 1);
}

TEST_F(Importing, AnAccountExportGivesEachWorkoutOnceAndSaysHowCompleteItIs)
{
    const QByteArray uploads = zipOf({{"1.fit", fitFileOf(runOnDay(0))}, {"2.txt", "monitoring"}});
    const ImportReport report = importBytes(zipOf({
        {"DI_CONNECT/DI-Connect-Fitness/a_0_summarizedActivities.json", summaryJsonOf(runOnDay(0))},
        {"DI_CONNECT/DI-Connect-Fitness/a_1_summarizedActivities.json", summaryJsonOf(runOnDay(1))},
        {"DI_CONNECT/DI-Connect-Uploaded-Files/UploadedFiles_0-_Part1.zip", uploads},
        {"DI_CONNECT/DI-Connect-Wellness/a_sleepData.json",
         R"([{"calendarDate": "2026-04-29", "deepSleepSeconds": 3600, "lightSleepSeconds": 21600},
             {"calendarDate": "2026-04-30", "deepSleepSeconds": 3600, "lightSleepSeconds": 21600},
             {"calendarDate": "2026-06-28", "deepSleepSeconds": 3600, "lightSleepSeconds": 21600}])"},
        {"DI_CONNECT/DI-Connect-Metrics/TrainingReadinessDTO_1.json",
         R"([{"calendarDate": "2026-06-28", "score": 70, "recoveryTime": 0}])"},
        {"DI_CONNECT/DI-Connect-User/user_profile.json", R"({"firstName": "A"})"},
    }));
    EXPECT_EQ(std::tie(report.added, report.known, report.otherGarminFiles), std::tuple(2, 0, 2));
    EXPECT_TRUE(report.skipped.empty());
    EXPECT_EQ(workouts().at(0).recording.origin, Origin::File);
    const std::string remarks = report.remarks().join(' ').toStdString();
    EXPECT_THAT(remarks,
                HasSubstr("61 days from Wed 29 Apr 2026 to Sun 28 Jun 2026, the files have sleep for 3, HRV for 0"));
    EXPECT_THAT(remarks, HasSubstr("training readiness for 1"));

    const WellnessDay today = logbook().wellness.back();
    EXPECT_EQ(today[WellnessField::SleepHours], 7);
    EXPECT_EQ(today[WellnessField::ReadinessScore], 70);
}

TEST_F(Importing, ANamedOrderOfDatesMovesTheWorkoutWithItsNote)
{
    const QString table = put("Activities.csv", rowsOf({runOnDay(0)}).replace("2026-06-02", "03/04/2026"));
    options.dateOrder = DateOrder::DayFirst;
    importFrom(table);
    ASSERT_TRUE(editWorkout(*database, workouts().at(0).id, {.note = "Windy"}));
    options.dateOrder = DateOrder::MonthFirst;
    importFrom(table);
    ASSERT_EQ(workouts().size(), 1);
    EXPECT_EQ(logbook().entries[0].day, QDate(2026, 3, 4));
    EXPECT_EQ(workouts()[0].edits.note, "Windy");
}

TEST_F(Importing, AFolderNamedAfterTheDatabaseIsRead)
{
    const QString folder = database->path() + "-2026";
    put("run.fit", fitFileOf(runOnDay(0)));
    ASSERT_TRUE(QDir().rename(inbox(), folder));
    EXPECT_EQ(importFrom(folder).added, 1);
}

TEST_F(Importing, ALongTableCanBeCancelledAndFinishedLater)
{
    std::vector<Activity> runs(1200, runOnDay(0));
    for (std::int64_t daysAgo = 0; Activity & run : runs) {
        run.summary.startUnixS -= daysAgo++ * 86'400;
    }
    const QString table = put("Activities.csv", rowsOf(runs));
    std::stop_source stop;
    const Task task{stop.get_token(), [&](const Progress& progress) { progress.done > 0 && stop.request_stop(); }};
    const ImportReport cancelled = importFrom(table, task);
    EXPECT_TRUE(cancelled.wasCancelled);
    EXPECT_LT(cancelled.added, 600);
    EXPECT_EQ(cancelled.added + importFrom(table).added, 1200);
}

TEST_F(Importing, AStrayTimeAtEitherEndOfATrackMovesNothing)
{
    const Activity run = runOnDay(0);
    const auto startS = static_cast<double>(run.summary.startUnixS);
    for (const double pointS : {run.samples.elapsedS.front(), run.samples.elapsedS.back()}) {
        for (const double strayS : {-5 * 86'400.0, -3 * 3600.0, 3 * 3600.0, 5 * 86'400.0}) {
            ImportBench bench;
            bench.importBytes(gpxOf(run).replace(xmlTime(startS + pointS).toUtf8(), xmlTime(startS + strayS).toUtf8()));
            const ActivitySummary summary = bench.workouts().at(0).recording.summary;
            EXPECT_NEAR(static_cast<double>(summary.startUnixS), startS, 60) << pointS << ' ' << strayS;
            EXPECT_EQ(summary.elapsedS, run.samples.elapsedS.back() - 60) << pointS << ' ' << strayS;
        }
    }
}

TEST_F(Importing, ATrainingPlansResultsAreNotTheLastLaps)
{
    importBytes(
        tcxOf(runOnDay(0))
            .replace("</Lap>",
                     "</Lap><Training><QuickWorkoutResults><TotalTimeSeconds>4000"
                     "</TotalTimeSeconds><DistanceMeters>12000</DistanceMeters></QuickWorkoutResults></Training>"));
    EXPECT_EQ(workouts().at(0).recording.summary.timerS, 1800);
    EXPECT_EQ(workouts().at(0).recording.summary.distanceM, 5400);
}

} // namespace debrief::test
