#include "services/backup/Export.h"

#include "analysis/samples/Measure.h"
#include "formats/export/ExportState.h"
#include "services/ImportFixture.h"
#include "services/athlete/Edits.h"
#include "services/athlete/Settings.h"
#include "services/backup/ExportedActivityList.h"
#include "store/Originals.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/WellnessDays.h"
#include "store/Workouts.h"
#include "support/Corrections.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class Export : public testing::Test {
protected:
    /// Every source and every kind of edit. The workouts are a run, a ride twice over, a row and a deleted run.
    void SetUp() override
    {
        Database& database = *own.database;
        const Activity run = outingAt(0, {{.seconds = 1800}});
        own.importBytes(fitFileOf(run));
        own.importBytes(rowsOf({run, outingAt(3000, {{.seconds = 2400}})}));
        own.importBytes(fitFileOf(outingAt(1500, {{.seconds = 3600, .speedMps = 8, .powerW = 200}}, Sport::Cycling)));
        own.importBytes(fitFileOf(outingAt(1501, {{.seconds = 3500, .speedMps = 8}}, Sport::Cycling)));
        own.importBytes(summaryJsonOf(outingAt(4500, {{.seconds = 1500}})));
        own.importBytes(fitFileOf(outingAt(6000, {{.seconds = 900}})));
        const std::vector<Workout> workouts = own.workouts();
        ASSERT_EQ(workouts.size(), 5);
        ASSERT_TRUE(editWorkout(database, workouts[0].id,
                                {WorkoutKind::Race, true, true, 77.7, -3.5, "=HYPERLINK(\"x\"),\n膝が痛い"}));
        ASSERT_TRUE(separateRecording(database, workouts[1].recording.id));
        ASSERT_TRUE(deleteWorkout(database, workouts[4].id));

        ASSERT_TRUE(changeProfile(database, [&](Profile& profile) {
            profile = {.preferences = {.units = Units::Imperial, .startingFitness = 40, .sleepNeedHours = 7.5},
                       .thresholds = {{ThresholdKind::Ftp, day, 251}},
                       .week = TrainingWeek{std::nullopt, WorkoutType{Sport::Cycling, WorkoutKind::Long}},
                       .ceilingsMin = {{WorkoutType{}, 70}},
                       .races = {{day.addDays(40), 21'097.5}},
                       .illDays = {day}};
            return Result<>();
        }));
        storeGarminThreshold(database, {ThresholdKind::Lthr, day, 163});
        WellnessDay night{.day = day, .origin = Origin::OuraApi};
        night.set(WellnessField::SleepHours, 7.123456789);
        mergeWellness(database, {&night, 1});
    }

    [[nodiscard]] QString exported()
    {
        EXPECT_EQ(exportTo(*own.database, folder, {}), 5);
        return folder;
    }

    [[nodiscard]] QByteArray contentsOf(const QString& name) const
    {
        QFile file(folder + '/' + name);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    static void expectSameState(const ImportBench& one, const ImportBench& other)
    {
        const auto workoutsOf = [](const Logbook& logbook) {
            std::vector<std::tuple<QByteArray, Origin, QString, int, WorkoutEdits, double>> facts;
            for (const Entry& entry : logbook.entries) {
                const Workout& workout = entry.workout;
                facts.emplace_back(workout.recording.originalHash, workout.recording.origin, entry.summary().name,
                                   workout.recordingCount, workout.edits, entry.load.tss);
            }
            return facts;
        };
        const auto typedIn = [](const Profile& profile) {
            return std::tuple(profile.preferences, profile.thresholds, profile.week, profile.ceilingsMin, profile.races,
                              profile.illDays);
        };
        EXPECT_TRUE(workoutsOf(one.logbook()) == workoutsOf(other.logbook()));
        EXPECT_TRUE(typedIn(one.logbook().profile) == typedIn(other.logbook().profile));
        EXPECT_TRUE(one.logbook().wellness == other.logbook().wellness);
        EXPECT_EQ(countDeletedWorkouts(*one.database).value(), countDeletedWorkouts(*other.database).value());
    }

    QDate day{2026, 6, 2};
    ImportBench own;
    ImportBench fresh;
    QString folder = own.inbox() + "-export";
};

} // namespace

TEST_F(Export, ImportsAgainToTheSameStateHoweverOften)
{
    const ImportReport report = fresh.importFrom(exported());
    EXPECT_TRUE(report.failed.empty() && report.skipped.empty() && report.warnings.empty());
    expectSameState(own, fresh);

    EXPECT_EQ(fresh.importFrom(folder).added, 0);
    EXPECT_EQ(own.importFrom(exported()).added, 0);
    expectSameState(own, fresh);
}

TEST_F(Export, LeavesWhatWasTypedSince)
{
    std::ignore = exported();
    ASSERT_TRUE(editWorkout(*own.database, own.workouts()[0].id, {.note = "Newer"}));
    ASSERT_TRUE(saveThreshold(*own.database, {ThresholdKind::Ftp, day, 260}));
    own.importFrom(folder);
    EXPECT_EQ(own.workouts()[0].edits.note, "Newer");
    EXPECT_EQ(own.logbook().profile.thresholds.at(0).value, 260);
}

TEST_F(Export, TextCannotPassForAFormula)
{
    std::ignore = exported();
    EXPECT_THAT(contentsOf("activities.csv").toStdString(), HasSubstr(",\"'=HYPERLINK(\"\"x\"\"),\n膝が痛い\",\n"));
    EXPECT_TRUE(QDir(folder + "/originals").entryList({"*.csv"}).isEmpty());
}

TEST_F(Export, TextHoldsNoFormulaWhereverASpreadsheetSplitsIt)
{
    const std::vector<std::pair<const char*, const char*>> cases{
        {"a;=1+1", "a;'=1+1"}, {"a\t+1; @b", "a\t'+1;' @b"}, {"a\r\n-1\r=2", "a\r\n'-1\r'=2"}, {"a;\"=1", "a;'\"\"=1"},
        {"\t=1", "'\t'=1"},    {"a;　＝1", "a;'　＝1"},      {"5 km; a=b -1", "5 km; a=b -1"}};
    for (const auto& [typed, written] : cases) {
        Logbook logbook = own.logbook();
        logbook.entries[0].workout.recording.summary.name = typed;
        logbook.entries[0].workout.edits.note = typed;
        EXPECT_EQ(activityListOf(logbook).count(written), 2) << typed;
    }
}

TEST_F(Export, CarriesNeitherTheModelsAddressNorTheOpenGate)
{
    ASSERT_TRUE(saveSettingText(*own.database, "llm_url", "http://127.0.0.1:1", day));
    ASSERT_TRUE(saveSettingText(*own.database, "share_oura_api_data_with_ai", "true", day));
    fresh.importFrom(exported());
    EXPECT_EQ(fresh.logbook().profile.preferences.llmUrl, "");
    EXPECT_FALSE(fresh.logbook().profile.preferences.sharesOuraApiDataWithAi);
}

TEST_F(Export, ImportsWhicheverKeyItLacks)
{
    std::ignore = exported();
    const Json sound = Json::parse(contentsOf("debrief.json").toStdString());
    for (const char* place : {"", "/preferences", "/workouts/0", "/workouts/0/recordings/0"}) {
        const Json::json_pointer object(place);
        for (const auto& item : sound.at(object).items()) {
            Json lacking = sound;
            lacking.at(object).erase(item.key());
            EXPECT_TRUE(readExportState(bytesOf(lacking))) << place << '/' << item.key();
        }
    }

    Json lacking = sound;
    lacking.erase("races");
    lacking["workouts"][0].erase("is_deleted");
    EXPECT_THAT(fresh.importBytes(bytesOf(lacking)).failed, testing::IsEmpty());
    EXPECT_EQ(fresh.logbook().profile.thresholds, own.logbook().profile.thresholds);
}

TEST_F(Export, ABadStateIsReportedAndSetsNothing)
{
    std::ignore = exported();
    const QByteArray sound = contentsOf("debrief.json");
    const std::vector<std::pair<QByteArray, const char*>> cases{
        {sound.left(sound.size() / 2), "damaged"},
        {QByteArray(sound).replace("\"ftp\"", "\"wattage\""), "damaged"},
        {QByteArray(sound).replace(": 251", ": 25100"), "must be between"},
        {QByteArray(sound).replace("export\": 2", "export\": 3"), "newer version"},
    };
    for (const auto& [bytes, words] : cases) {
        EXPECT_THAT(fresh.importBytes(bytes).failed.at(0).message.toStdString(), HasSubstr(words));
        EXPECT_TRUE(fresh.logbook().profile.thresholds.empty());
    }
}

TEST_F(Export, NeverOverwritesTheExportOfAnotherDatabase)
{
    std::ignore = exported();
    const QByteArray state = contentsOf("debrief.json");
    fresh.importBytes("date,hrv_ms\n2026-06-02,55\n");
    EXPECT_THAT(exportTo(*fresh.database, folder, {}).error().message.toStdString(), HasSubstr("left as it is"));
    EXPECT_EQ(contentsOf("debrief.json"), state);
}

TEST_F(Export, OneThatWasCutShortSaysSoOnImportAndCanBeMadeAgain)
{
    std::stop_source stop;
    const Task task{stop.get_token(), [&](const Progress& /*progress*/) { stop.request_stop(); }};
    EXPECT_EQ(exportTo(*own.database, folder, task).error().code, ErrorCode::Cancelled);
    EXPECT_THAT(fresh.importFrom(folder).warnings.at(0).message.toStdString(), HasSubstr("files of 5 workout"));
    EXPECT_TRUE(fresh.importFrom(exported()).warnings.empty());
    expectSameState(own, fresh);
}

TEST_F(Export, GoesPastADamagedOriginal)
{
    Recording first = own.workouts().front().recording;
    first.id = 0;
    first.originalHash = QByteArray(first.originalHash.size(), 'x');
    insertOriginal(*own.database, {first.originalHash, FileFormat::Fit, "no longer what was packed"});
    saveRecording(*own.database, own.workouts().front().id, first, analysisVersion);

    EXPECT_THAT(exportTo(*own.database, folder, {}).error().message.toStdString(), HasSubstr("except 1 damaged"));
    fresh.importFrom(folder);
    EXPECT_EQ(fresh.workouts().size(), 5);
}

TEST_F(Export, NeverWritesAmongOtherFiles)
{
    EXPECT_THAT(exportTo(*own.database, own.inbox(), {}).error().message.toStdString(), HasSubstr("other files"));
    EXPECT_FALSE(QFile::exists(own.inbox() + "/activities.csv"));
}

TEST_F(Export, RepeatsNothingThatWasTakenBackSince)
{
    std::ignore = exported();
    ASSERT_TRUE(editWorkout(*own.database, own.workouts()[0].id, {}));
    ASSERT_EQ(restoreAllWorkouts(*own.database), 1);
    ASSERT_TRUE(saveSettingText(*own.database, "units", "metric", day));
    ASSERT_TRUE(saveSettingText(*own.database, "starting_fitness", "none", day));
    own.options.units = Units::Imperial;
    own.importBytes(rowsOf({outingAt(3000, {{.seconds = 2400}})}));
    own.options.units.reset();

    own.importFrom(folder);
    const Logbook logbook = own.logbook();
    ASSERT_EQ(logbook.entries.size(), 6);
    EXPECT_EQ(logbook.entries[0].workout.edits, WorkoutEdits{});
    EXPECT_NEAR(*logbook.entries[3].summary().distanceM, 11'587, 1);
    EXPECT_EQ(logbook.profile.preferences.units, Units::Metric);
    EXPECT_EQ(logbook.profile.preferences.startingFitness, std::nullopt);
}

TEST_F(Export, WhatWasSyncedIsSoAgainOnlyInTheSameDatabase)
{
    changeOrigin(*own.database, own.workouts()[0].recording.originalHash, Origin::File, Origin::Garmin);
    fresh.importFrom(exported());
    EXPECT_EQ(fresh.workouts()[0].recording.origin, Origin::Garmin);
    EXPECT_TRUE(exportTo(*fresh.database, folder, {}));

    ImportBench other;
    other.importBytes(fitFileOf(outingAt(0, {{.seconds = 1800}})));
    other.importFrom(folder);
    EXPECT_EQ(other.workouts()[0].recording.origin, Origin::File);
    EXPECT_FALSE(exportTo(*other.database, folder, {})) << "It has every original, but may lack notes and nights";
}

TEST_F(Export, TheNotesAndLoadsOfJoinedWorkoutsComeBack)
{
    const std::vector<Workout> workouts = own.workouts();
    for (const std::size_t i : {1U, 2U}) {
        ASSERT_TRUE(
            editWorkout(*own.database, workouts[i].id, {.manualTss = 1500, .note = QString(longestNote, u'x')}));
    }
    joinWorkouts(*own.database, workouts[1].id, workouts[2].id);
    ASSERT_TRUE(exportTo(*own.database, folder, {}));
    EXPECT_TRUE(fresh.importFrom(folder).failed.empty());
    expectSameState(own, fresh);
}

} // namespace debrief::test
