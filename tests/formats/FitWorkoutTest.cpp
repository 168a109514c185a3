#include "formats/fit/FitWorkout.h"

#include "domain/Utc.h"
#include "support/Reading.h"
#include "support/WorkoutDecoder.h"

#include <QDir>

namespace debrief::test {
namespace {

WatchWorkout fiveTimesOneKm()
{
    const PlannedStep warmUp{.role = StepRole::WarmUp, .durationS = 600, .heartRateBpm = ValueRange{120, 145}};
    const PlannedStep work{.distanceM = 1000, .speedMps = ValueRange{1000.0 / 250, 1000.0 / 240}};
    const PlannedStep jog{.role = StepRole::Recovery, .durationS = 120};
    return {.serialNumber = 1234,
            .createdUnixS = QDateTime(QDate(2026, 2, 14), QTime(10, 40), utcZone).toSecsSinceEpoch(),
            .name = "5x1km",
            .blocks = {{1, {warmUp}}, {5, {work, jog}}, {1, {{.role = StepRole::CoolDown}}}}};
}

DecodedWorkout workoutReadBack(const WatchWorkout& planned)
{
    return WorkoutDecoder(encodeFitWorkout(planned).value()).decode();
}

} // namespace

TEST(FitWorkout, TheTestsDecoderReadsOtherMakersFiles)
{
    if (!QDir(DEBRIEF_CORPUS_DIR).exists()) {
        GTEST_SKIP() << "There is no corpus of device files at " DEBRIEF_CORPUS_DIR;
    }
    const auto decoded = [](const QString& name) {
        QFile file(DEBRIEF_CORPUS_DIR "/fit/" + name);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return WorkoutDecoder(file.readAll()).decode();
    };
    const auto hasStep = [](const StoredNumbers& fields) { return testing::Contains(testing::IsSupersetOf(fields)); };
    const DecodedWorkout run = decoded("workout-run-repeats.fit");
    EXPECT_EQ(run.fileId.at(0), 5);
    EXPECT_EQ(run.workout.at(6), run.steps.size());
    // Half a mile at 6:00 to 5:30 a mile, and a repeat.
    EXPECT_THAT(run.steps, hasStep({{1, 1}, {2, 80'467}, {3, 0}, {4, 0}, {5, 4470}, {6, 4877}}));
    EXPECT_THAT(run.steps, hasStep({{1, 6}, {2, 1}}));
    EXPECT_THAT(decoded("workout-hr-target.fit").steps, hasStep({{3, 1}, {5, 240}, {6, 260}}));
    EXPECT_THAT(decoded("workout-power-trainerroad.fit").steps, hasStep({{5, 1205}, {6, 1236}}));
}

TEST(FitWorkout, HoldsEveryStepInTheWatchsUnits)
{
    const DecodedWorkout read = workoutReadBack(fiveTimesOneKm());
    EXPECT_EQ(read.protocol, 0x10);
    EXPECT_EQ(read.fileId, (StoredNumbers{{0, 5}, {1, 255}, {2, 1}, {3, 1234}, {4, 1'140'000'000}}));
    EXPECT_EQ(read.workout, (StoredNumbers{{4, 1}, {6, 5}}));
    EXPECT_EQ(read.texts.at(8), "5x1km");
    const std::vector<StoredNumbers> steps{
        {{254, 0}, {1, 0}, {2, 600'000}, {3, 1}, {4, 0}, {5, 220}, {6, 245}, {7, 2}},
        {{254, 1}, {1, 1}, {2, 100'000}, {3, 0}, {4, 0}, {5, 4000}, {6, 4167}, {7, 0}},
        {{254, 2}, {1, 0}, {2, 120'000}, {3, 2}, {4, 0}, {7, 4}},
        {{254, 3}, {1, 6}, {2, 1}, {4, 5}},
        {{254, 4}, {1, 5}, {3, 2}, {4, 0}, {7, 3}}};
    EXPECT_EQ(read.steps, steps);
}

TEST(FitWorkout, ARideGoesByWattsAndASingleValueBecomesARange)
{
    const DecodedWorkout read = workoutReadBack({.sport = Sport::Cycling,
                                                 .blocks = {{1,
                                                             {{.durationS = 60, .powerW = ValueRange{205, 236}},
                                                              {.durationS = 60, .powerW = ValueRange{200, 200}}}}}});
    EXPECT_EQ(read.workout.at(4), 2);
    EXPECT_THAT(read.steps.at(0), testing::IsSupersetOf(StoredNumbers{{3, 4}, {5, 1205}, {6, 1236}}));
    EXPECT_THAT(read.steps.at(1), testing::IsSupersetOf(StoredNumbers{{5, 1196}, {6, 1204}}));
}

TEST(FitWorkout, CutsTextsBetweenCharacters)
{
    WatchWorkout planned = fiveTimesOneKm();
    planned.name = QString(20, u'走');
    planned.description = 'a' + QString(100, u'坂');
    const DecodedWorkout read = workoutReadBack(planned);
    EXPECT_EQ(read.texts.at(8), QString(10, u'走').toStdString());
    EXPECT_EQ(read.texts.at(17), planned.description.left(53).toStdString());
}

TEST(FitWorkout, TakesFiftyStepsWithTheirRepeats)
{
    const PlannedStep minute{.durationS = 60};
    WatchWorkout planned{.blocks = std::vector<StepBlock>(25, {30, {minute}})};
    EXPECT_EQ(workoutReadBack(planned).steps.back(), (StoredNumbers{{254, 49}, {1, 6}, {2, 48}, {4, 30}}));
    planned.blocks.push_back({1, {minute}});
    EXPECT_THAT(encodeFitWorkout(planned).error().message.toStdString(), testing::HasSubstr("has 51"));
    EXPECT_FALSE(encodeFitWorkout({}));
}

TEST(FitWorkout, IsNoTraining)
{
    EXPECT_TRUE(contentsOf(encodeFitWorkout(fiveTimesOneKm()).value()).activities.empty());
}

} // namespace debrief::test
