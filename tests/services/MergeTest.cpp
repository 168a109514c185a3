#include "services/import/Merge.h"

#include "ImportFixture.h"
#include "services/athlete/Edits.h"
#include "services/import/ImportWriter.h"
#include "store/Recordings.h"
#include "store/Workouts.h"
#include "support/Corrections.h"

#include <rapidcheck.h>

#include <random>

namespace debrief::test {
namespace {

class Merging : public testing::Test, public ImportBench {
protected:
    std::size_t countAfter(const QByteArrayList& files)
    {
        for (const QByteArray& file : files) {
            EXPECT_TRUE(importBytes(file).failed.empty());
        }
        return workouts().size();
    }
};

QByteArray duathlonAt(double startMin)
{
    return encodeFit(std::array{outingAt(startMin, {{.seconds = 1200}}),
                                outingAt(startMin + 20, {{.seconds = 3600, .speedMps = 9}}, Sport::Cycling),
                                outingAt(startMin + 80, {{.seconds = 1200}})});
}

/// For each workout: the recording that it shows, its name and its zone, and all that it holds.
std::set<QByteArray> outcomeOf(Database& database, const std::vector<PreparedFile>& files)
{
    ImportReport report;
    const Transaction rolledBack(database, Transaction::Mode::Write);
    for (const PreparedFile& file : files) {
        storeFile(database, file, report);
    }

    const auto identityOf = [](const Recording& each) {
        return each.originalHash.toHex() + QByteArray::number(each.part);
    };
    std::set<QByteArray> outcome;
    for (const Workout& workout : loadWorkouts(database, OriginSet::all())) {
        QByteArrayList held;
        for (const StoredRecording& stored : recordingsOfWorkout(database, workout.id)) {
            held << identityOf(stored.recording);
        }
        std::ranges::sort(held);
        const ActivitySummary& shown = workout.recording.summary;
        outcome.insert(identityOf(workout.recording) + shown.name.toUtf8() +
                       QByteArray::number(shown.utcOffsetS.value_or(-1)) + held.join(' '));
    }
    return outcome;
}

/// Crowded into three hours, so that chains of overlaps are the rule.
QByteArray anyRecording()
{
    const int startMin = 10 * *rc::gen::inRange(0, 10);
    const Activity activity =
        outingAt(startMin,
                 {{.seconds = 600 * *rc::gen::inRange(1, 6), .pauseAfterS = *rc::gen::element(0, 0, 900)},
                  {.seconds = 600 * *rc::gen::inRange(1, 6), .bpm = *rc::gen::inRange(130, 150)}},
                 *rc::gen::element(Sport::Running, Sport::Running, Sport::Cycling));
    switch (*rc::gen::inRange(0, 6)) {
    case 0:
        return fitFileOf(activity);
    case 1:
        return tcxOf(activity);
    case 2:
        return gpxOf(activity);
    case 3:
        return rowsOf({activity});
    case 4:
        return summaryJsonOf(activity);
    default:
        return duathlonAt(startMin);
    }
}

} // namespace

TEST_F(Merging, TheOrderOfImportsHasNoSay)
{
    EXPECT_TRUE(rc::check([this] {
        std::vector<PreparedFile> files;
        for (int i = 0; i < 8; ++i) {
            const QByteArray bytes = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::exec(anyRecording)));
            files.push_back(prepareFile({"file", bytes}, Origin::File, {.units = Units::Metric}));
        }
        const std::set<QByteArray> first = outcomeOf(*database, files);
        std::shuffle(files.begin(), files.end(), std::mt19937(*rc::gen::arbitrary<unsigned>()));
        files.push_back(files.front());
        RC_ASSERT(outcomeOf(*database, files) == first);
    }));
}

TEST_F(Merging, EveryKindOfCopyOfARunAbroadCountsOnce)
{
    const Activity run = outingAt(0.5, {{.seconds = 1200, .pauseAfterS = 3000}, {.seconds = 1260}});
    importBytes(rowsOf({run}, "HH:mm"));
    const WorkoutId id = workouts().at(0).id;
    ASSERT_TRUE(editWorkout(*database, id, {.kind = WorkoutKind::Race, .note = "Jet lag"}));

    ASSERT_EQ(countAfter({tcxOf(run), gpxOf(run), rowsOf({run}), summaryJsonOf(run), fitFileOf(run)}), 1);
    const Workout workout = workouts().at(0);
    EXPECT_EQ(std::tie(workout.id, workout.recordingCount, workout.edits.note), std::tuple(id, 6, QString("Jet lag")));
    EXPECT_EQ(workout.recording.originalHash, packOriginal(fitFileOf(run), FileFormat::Fit).hash);
    EXPECT_EQ(workout.recording.summary.name, "From the list");
}

TEST_F(Merging, ALocalTimeWrittenAsUtcIsNoSecondWorkout)
{
    EXPECT_EQ(countAfter({fitFileOf(outingAt(0, {{.seconds = 1800}})), tcxOf(outingAt(9 * 60, {{.seconds = 1800}}))}),
              1);
}

TEST_F(Merging, TheSameRunTwiceInADayCountsTwice)
{
    const Activity there = outingAt(0, {{.seconds = 1800}});
    const Activity back = outingAt(9 * 60, {{.seconds = 1800, .bpm = 143}});
    const Activity again = outingAt(4 * 60, {{.seconds = 1800}});
    EXPECT_EQ(countAfter({rowsOf({there, back, again}), fitFileOf(there), fitFileOf(back), fitFileOf(again)}), 3);
}

TEST_F(Merging, ALocalTimeWrittenAsUtcIsNoSecondWorkoutThoughItsPlaceGivesAZone)
{
    const QByteArray inJapan =
        gpxOf(outingAt(9 * 60, {{.seconds = 1801}})).replace("lat='47", "lat='35").replace("lon='-35'", "lon='137'");
    EXPECT_EQ(countAfter({fitFileOf(outingAt(0, {{.seconds = 1801}})), inJapan}), 1);
}

TEST_F(Merging, ATrackWrittenTwiceCountsOnceAndItsNeighbourCountsToo)
{
    const auto trackAt = [](double startMin) {
        return gpxOf(outingAt(startMin, {{.seconds = 1800}}))
            .replace("<gpx creator='Phone'>", "")
            .replace("</gpx>", "");
    };
    EXPECT_EQ(countAfter({"<gpx>" + trackAt(0) + trackAt(0) + trackAt(30) + "</gpx>"}), 2);
}

TEST_F(Merging, OfTwoDevicesTheOneWithPowerIsShown)
{
    EXPECT_EQ(countAfter({fitFileOf(outingAt(0, {{.seconds = 3900}}, Sport::Cycling)),
                          fitFileOf(outingAt(3, {{.seconds = 3600, .powerW = 200}}, Sport::Cycling))}),
              1);
    EXPECT_EQ(workouts().at(0).recording.summary.avgPowerW, 200);
}

TEST_F(Merging, ARideDuringThePauseOfAnotherIsItsOwn)
{
    EXPECT_EQ(countAfter({fitFileOf(outingAt(0, {{.seconds = 1800, .pauseAfterS = 30'000}, {.seconds = 1800}},
                                             Sport::Cycling)),
                          fitFileOf(outingAt(300, {{.seconds = 3000}}, Sport::Cycling))}),
              2);
}

TEST_F(Merging, AWholeRaceNeverCountsOnTopOfItsLegs)
{
    ASSERT_EQ(
        countAfter({gpxOf(outingAt(0, {{.seconds = 6001}})), rowsOf({outingAt(0, {{.seconds = 6001}}, Sport::Other)})}),
        1);
    ASSERT_EQ(countAfter({duathlonAt(0)}), 3);
    for (const Workout& leg : workouts()) {
        EXPECT_TRUE(leg.recording.summary.isMultisportLeg);
    }
}

TEST_F(Merging, TwoWorkoutsThatACopyJoinsKeepTheEditsOfBoth)
{
    ASSERT_EQ(countAfter({fitFileOf(outingAt(0, {{.seconds = 1200}})), fitFileOf(outingAt(21, {{.seconds = 1200}}))}),
              2);
    ASSERT_TRUE(editWorkout(*database, workouts()[0].id, {.note = "Watch froze"}));
    ASSERT_TRUE(editWorkout(*database, workouts()[1].id, {.wasIll = true, .note = "Cough"}));
    ASSERT_EQ(countAfter({gpxOf(outingAt(0, {{.seconds = 2460}}))}), 1);
    EXPECT_EQ(workouts()[0].edits, (WorkoutEdits{.wasIll = true, .note = "Watch froze\nCough"}));
}

TEST_F(Merging, AWrongMergeStaysUndone)
{
    const Activity mine = outingAt(0, {{.seconds = 3600}});
    const Activity partners = outingAt(2, {{.seconds = 3300, .bpm = 160}});
    const QByteArrayList files{fitFileOf(mine), fitFileOf(partners), tcxOf(partners)};
    ASSERT_EQ(countAfter(files), 1);
    const auto copies = openWorkout(*database, workouts()[0].id, OriginSet::all())->recordings;
    ASSERT_TRUE(separateRecording(*database, copies.at(1).id));

    ASSERT_EQ(countAfter(files + QByteArrayList{gpxOf(partners), rowsOf({mine})}), 2);
    EXPECT_EQ(workouts()[0].recordingCount, 2);
    EXPECT_EQ(workouts()[1].recordingCount, 3);
}

TEST_F(Merging, RunsThatAnUnsetClockDatesAlikeBothCount)
{
    const std::array runs{outingAt(0, {{.seconds = 3900}}), outingAt(8, {{.seconds = 3420}})};
    ImportReport report;
    for (const Activity& run : runs) {
        PreparedFile file = prepareFile({"file", fitFileOf(run)}, Origin::File);
        file.recordings.at(0).summary.isDatedBySaving = true;
        storeFile(*database, file, report);
    }
    EXPECT_EQ(report.added, 2);
    EXPECT_EQ(countAfter({tcxOf(runs[0]), tcxOf(runs[1])}), 2);
}

TEST_F(Merging, ATableStopsWhereItsRowsCrowdPastTheLimit)
{
    std::vector<Activity> runs;
    for (std::size_t i = 0; i < 2 * mostRecordingsTogether; ++i) {
        runs.push_back(outingAt(2.0 * static_cast<double>(i), {{.seconds = 60}}));
    }
    const ImportReport report = importBytes(rowsOf(runs));
    EXPECT_EQ(report.added, mostRecordingsTogether);
    ASSERT_EQ(report.failed.size(), 1);
    EXPECT_THAT(report.failed[0].message.toStdString(), testing::HasSubstr("limit of 300"));
    EXPECT_EQ(importBytes(rowsOf(runs)).known, mostRecordingsTogether) << "What was left out does not pass for known";
}

} // namespace debrief::test
