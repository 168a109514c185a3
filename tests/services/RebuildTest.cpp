#include "analysis/samples/Measure.h"
#include "services/ImportFixture.h"
#include "services/athlete/Edits.h"
#include "services/backup/Backup.h"
#include "services/backup/Export.h"
#include "services/import/StaleFigures.h"
#include "store/FiguresCodec.h"
#include "store/Query.h"
#include "store/Recordings.h"
#include "support/Corrections.h"
#include "support/FullDisk.h"

namespace debrief::test {
namespace {

class Rebuilding : public testing::Test, public ImportBench {
protected:
    /// As if another version had stored them, in a layout that nothing reads.
    void makeStale() const { execute(*database, "UPDATE recording SET analysis_version = 1, figures = x'00'"); }

    [[nodiscard]] std::size_t staleCount() const { return staleOriginals(*database, analysisVersion).size(); }

    static QByteArray poweredRide()
    {
        return fitFileOf(outingAt(0, {{.seconds = 1800, .speedMps = 8, .powerW = 200}}, Sport::Cycling));
    }
};

} // namespace

TEST_F(Rebuilding, TakesTotalsAndDayFromTheOriginalAndKeepsWhatTheAthleteSaid)
{
    importBytes(fitFileOf(outingAt(0, {{.seconds = 1800}})));
    importBytes(fitFileOf(outingAt(1440, {{.seconds = 1500}})));
    const std::vector<Entry> before = logbook().entries;
    const WorkoutEdits edits{WorkoutKind::Race, true, true, 77, -3, "Sore knee"};
    ASSERT_TRUE(editWorkout(*database, before[0].workout.id, edits));
    ASSERT_TRUE(deleteWorkout(*database, before[1].workout.id));
    makeStale();
    execute(*database, "UPDATE recording SET name = 'From Garmin', sport = 'other', distance_m = 1, utc_offset_s = 0");

    const std::vector<Entry> after = logbook().entries;
    ASSERT_EQ(after.size(), 1);
    EXPECT_EQ(after[0].workout.id, before[0].workout.id);
    EXPECT_EQ(after[0].workout.edits, edits);
    EXPECT_EQ(after[0].summary().name, "From Garmin");
    EXPECT_EQ(after[0].summary().sport, Sport::Running);
    EXPECT_EQ(after[0].summary().distanceM, before[0].summary().distanceM);
    EXPECT_EQ(after[0].day, QDate(2026, 6, 2));
    EXPECT_EQ(encodeFigures(after[0].figures()), encodeFigures(before[0].figures()));
    EXPECT_EQ(staleCount(), 0);
}

TEST_F(Rebuilding, ListedActivitiesAreReadAgainAndARowKeepsTheZoneOfItsImport)
{
    importBytes("Activity Type,Date,Title,Distance,Time,Normalized Power® (NP®)\n"
                "Cycling,2026-06-01 07:00:00,Ride,30.00,01:00:00,215\n");
    importBytes(R"([{"summarizedActivitiesExport": [{"activityType": "cycling", "startTimeGmt": 1780531200000, )"
                R"("startTimeLocal": 1780531200000, "duration": 3600000, "distance": 3000000, "normPower": 190}]}])");
    makeStale();
    execute(*database, "UPDATE recording SET distance_m = 1, utc_offset_s = 1800");

    const std::vector<Entry> entries = logbook().entries;
    ASSERT_EQ(entries.size(), 2);
    EXPECT_EQ(entries[0].figures().normalizedPowerW, 215);
    EXPECT_EQ(entries[0].summary().distanceM, 30'000);
    EXPECT_EQ(entries[0].summary().utcOffsetS, 1800);
    EXPECT_EQ(entries[1].figures().normalizedPowerW, 190);
    EXPECT_EQ(entries[1].summary().utcOffsetS, 0);
}

TEST_F(Rebuilding, ADamagedOriginalKeepsItsFiguresUntilItIsImportedAgain)
{
    importBytes(poweredRide());
    // What version 2 stored of a ride at 200 W and 140 bpm, with 210 W to tell it from a fresh reading.
    execute(
        *database, "UPDATE recording SET analysis_version = 2, figures = ?",
        QByteArray::fromHex("0001406A40000000000000000000008C01000006CD01406180000000000001406180000000000000000000"
                            "000000000001406900000000000001406900000000000001406900000000000001406900000000000000"));
    execute(*database, "UPDATE original SET bytes = x'00'");

    const Figures kept = workouts().at(0).recording.figures;
    EXPECT_EQ(kept.normalizedPowerW, 210);
    EXPECT_EQ(kept.heartRate.lowestBpm, 140);
    EXPECT_THAT(kept.heartRate.seconds, testing::ElementsAre(1741));
    EXPECT_EQ(staleCount(), 0) << "Or every start would try again";

    importBytes(poweredRide());
    EXPECT_NEAR(workouts().at(0).recording.figures.normalizedPowerW.value(), 200, 1);
}

TEST_F(Rebuilding, ReportsItsProgressAndResumesWhereItWasStopped)
{
    constexpr int count = 70;
    for (int day = 0; day < count; ++day) {
        put(QString("%1.fit").arg(day), fitFileOf(outingAt(-1440 * day, {{.seconds = 600}})));
    }
    importFrom(inbox());
    makeStale();

    std::stop_source stop;
    const Task stopped{stop.get_token(),
                       [&](const Progress& progress) { std::ignore = progress.done > 0 && stop.request_stop(); }};
    EXPECT_EQ(openLogbook(*database, OriginSet::all(), stopped).error().code, ErrorCode::Cancelled);
    const auto left = static_cast<int>(staleCount());
    EXPECT_TRUE(left > 0 && left < count) << left;

    std::vector<Progress> reports;
    const Task followed{.report = [&](const Progress& progress) { reports.push_back(progress); }};
    ASSERT_TRUE(refreshStaleFigures(*database, followed));
    EXPECT_EQ(reports.front().done, 0);
    EXPECT_EQ(reports.back().done, left);
    EXPECT_EQ(reports.back().total, left);

    reports.clear();
    ASSERT_TRUE(refreshStaleFigures(*database, followed));
    EXPECT_TRUE(reports.empty());
}

TEST_F(Rebuilding, AnExportImportedBeforeItLeavesTheFiguresStale)
{
    importBytes(poweredRide());
    ASSERT_TRUE(exportTo(*database, inbox() + "/export", {}));
    makeStale();
    execute(*database, "UPDATE recording SET name = 'Renamed since'");
    importFrom(inbox() + "/export");
    EXPECT_TRUE(workouts().at(0).recording.figures.normalizedPowerW);
}

TEST_F(Rebuilding, FiguresThatDoNotDecodeAreWorkedOutAgain)
{
    importBytes(poweredRide());
    execute(*database, "UPDATE recording SET figures = substr(figures, 1, 20)");
    EXPECT_NEAR(workouts().at(0).recording.figures.normalizedPowerW.value(), 200, 1);
    EXPECT_EQ(staleCount(), 0);
}

TEST_F(Rebuilding, ANewerVersionsFiguresStayWhileThisOneWorksOutItsOwn)
{
    importBytes(poweredRide());
    execute(*database, "UPDATE recording SET analysis_version = ?, figures = x'07'", analysisVersion + 1);
    EXPECT_NEAR(workouts().at(0).recording.figures.normalizedPowerW.value(), 200, 1);
    EXPECT_FALSE(editWorkout(*database, 1, {.note = "Would be lost with the copy"}));

    const auto file = Database::open(database->path()).value();
    EXPECT_EQ(Query(*file, "SELECT hex(figures) FROM recording").run().single<QString>(), "07");
    ASSERT_TRUE(editWorkout(*file, 1, {.note = "Later"}));
    EXPECT_EQ(workouts().at(0).edits.note, "Later");
}

TEST_F(Rebuilding, GoesOnInMemoryWhenTheDiskFills)
{
    SKIP_WITHOUT(fileSizeLimits);
    importBytes(poweredRide());
    makeStale();
    {
        const FullDisk disk;
        EXPECT_NEAR(workouts().at(0).recording.figures.normalizedPowerW.value(), 200, 1);
        EXPECT_EQ(exportTo(*database, inbox() + "/export", {}), 1);
        EXPECT_FALSE(editWorkout(*database, 1, {.note = "Would be lost with the copy"}));
    }
    EXPECT_TRUE(backUp(*database, inbox() + "/backup"));
    EXPECT_EQ(staleOriginals(*Database::open(database->path()).value(), analysisVersion).size(), 1);
}

} // namespace debrief::test
