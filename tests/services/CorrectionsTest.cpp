#include "support/Corrections.h"

#include "ImportFixture.h"
#include "analysis/logbook/Readings.h"
#include "services/backup/Export.h"
#include "services/import/AddWorkout.h"
#include "store/Query.h"
#include "support/XmlFiles.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::HasSubstr;

class Corrections : public testing::Test, protected ImportBench {
protected:
    /// 20 minutes at 3 m/s, a pause of one, and 10 at 4 m/s: 6 km.
    static Activity twoPaces()
    {
        Activity run =
            record({{.seconds = 1200, .bpm = 130, .cadencePerMin = 170, .pauseAfterS = 60, .lap = LapRole::Active},
                    {.seconds = 600, .speedMps = 4, .bpm = 160, .cadencePerMin = 180, .lap = LapRole::Active}});
        run.summary.startUnixS = tokyoMorningUnixS;
        return run;
    }

    static WorkoutEdits croppedTo(double fromS, double toS)
    {
        return {.cropStartUnixS = tokyoMorningUnixS + fromS, .cropEndUnixS = tokyoMorningUnixS + toS};
    }

    /// The refusal, or nothing.
    [[nodiscard]] std::string edit(const WorkoutEdits& edits) const
    {
        const Result<> done = editWorkout(*database, only().workout.id, edits);
        return done ? "" : done.error().message.toStdString();
    }

    [[nodiscard]] Entry only() const
    {
        const Logbook all = logbook();
        EXPECT_EQ(all.entries.size(), 1);
        return all.entries.at(0);
    }

    [[nodiscard]] Result<WorkoutId> add(const TypedWorkout& typed)
    {
        return addWorkout(*database, typed, options.clock().addMSecs(++m_addCount));
    }

    TypedWorkout typedRun{
        localTime(tokyoMorningUnixS, tokyoOffsetS), Sport::Running, 1800, 6000, 4, "Forgot the watch"};

private:
    int m_addCount = 0;
};

} // namespace

TEST_F(Corrections, ACropIsMeasuredAsIfNothingElseWasRecorded)
{
    importBytes(fitFileOf(twoPaces()));
    const Entry whole = only();
    EXPECT_EQ(edit(croppedTo(900, 1560)), "");

    for (const char* reading : {"measured", "cached"}) {
        const Entry kept = only();
        EXPECT_EQ(kept.summary().startUnixS, tokyoMorningUnixS + 900) << reading;
        EXPECT_NEAR(kept.summary().timerS, 600, 1) << reading;
        EXPECT_NEAR(*kept.summary().distanceM, 300 * 3 + 300 * 4, 6) << reading;
        EXPECT_NEAR(*kept.summary().avgHeartRateBpm, 145, 0.3) << reading;
        EXPECT_EQ(kept.figures().splits.size(), 2) << reading;
        EXPECT_LT(kept.load.tss, whole.load.tss / 2) << reading;
    }
    const WorkoutDetail detail = openWorkout(*database, whole.workout.id, OriginSet::all()).value();
    EXPECT_NEAR(detail.timeline.size(), 600, 2);
    ASSERT_EQ(detail.laps.size(), 2);
    EXPECT_NEAR(*detail.laps[1].distanceM, 1200, 8);
    EXPECT_EQ(detail.recordings.front().summary.timerS, 1800) << "The original is untouched";

    EXPECT_EQ(edit({}), "");
    EXPECT_EQ(only().summary().distanceM, whole.summary().distanceM);
    EXPECT_EQ(only().load.tss, whole.load.tss);
}

TEST_F(Corrections, ADistanceStretchesEverySplitAndFollowsALaterCrop)
{
    importBytes(fitFileOf(twoPaces()));
    EXPECT_EQ(edit({.distanceKm = 6.6}), "");
    EXPECT_NEAR(*trustedSpeedMps(only().workout), 6600.0 / 1800, 1e-6);
    EXPECT_NEAR(only().figures().splits.front().endS, 1000 / 3.3, 2);

    const auto cropAlone = [](WorkoutEdits& edits) { edits.cropEndUnixS = tokyoMorningUnixS + 1200; };
    ASSERT_TRUE(correctWorkouts(*database, {{only().workout.id, cropAlone}}));
    EXPECT_NEAR(*only().summary().distanceM, 1200 * 3.3, 10);

    WorkoutEdits both = only().workout.edits;
    both.cropStartUnixS = tokyoMorningUnixS + 100;
    EXPECT_EQ(edit(both), "");
    EXPECT_EQ(only().workout.edits.distanceKm, both.distanceKm) << "Given with the crop, it is meant for the crop";
}

TEST_F(Corrections, TrimmingASecondKeepsTheTotalsThatTheSamplesDoNotShow)
{
    Activity run = twoPaces();
    run.summary.distanceM = 9000;
    run.summary.timerS = 1500;
    importBytes(fitFileOf(run));
    EXPECT_EQ(edit(croppedTo(1, 1860)), "");
    EXPECT_NEAR(*only().summary().distanceM, 9000, 10);
    EXPECT_NEAR(only().summary().timerS, 1500, 2);
}

TEST_F(Corrections, TheSportDecidesWhatIsBelieved)
{
    // Saved as a run, its descent looks like a lift in a car.
    importBytes(fitFileOf(outingAt(0, {{.seconds = 2400, .speedMps = 4.5}, {.seconds = 600, .speedMps = 14}})));
    ASSERT_GT(only().figures().repairs.vehicleS, 0);

    EXPECT_EQ(edit({.sport = Sport::Cycling}), "");
    EXPECT_EQ(only().summary().sport, Sport::Cycling);
    EXPECT_EQ(only().figures().repairs.vehicleS, 0);
    EXPECT_TRUE(only().figures().fastestRuns.empty());

    EXPECT_EQ(edit({.sport = Sport::Strength}), "");
    EXPECT_FALSE(knownSurface(only().summary().sport, only().summary().surface));
}

TEST_F(Corrections, NonsenseIsRefusedAndChangesNothing)
{
    importBytes(fitFileOf(twoPaces()));
    EXPECT_EQ(edit({.name = "Kept"}), "");
    EXPECT_THAT(edit(croppedTo(0, 4000)), HasSubstr("from 0 to 31:00"));
    EXPECT_THAT(edit(croppedTo(-5, 600)), HasSubstr("within the recording"));
    EXPECT_THAT(edit(croppedTo(600, 300)), HasSubstr("start before it ends"));
    EXPECT_THAT(edit(croppedTo(1190, 1265)), HasSubstr("at least 30 seconds"));
    EXPECT_THAT(edit({.distanceKm = -5}), HasSubstr("between 0.01 and 2000 km"));
    EXPECT_THAT(edit({.distanceKm = 60}), HasSubstr("Nobody covers"));
    EXPECT_THAT(edit({.effort = 11}), HasSubstr("between 1 and 10"));
    EXPECT_THAT(edit({.name = QString(longestTitle + 1, u'x')}), HasSubstr("200 characters"));
    EXPECT_EQ(only().workout.edits, WorkoutEdits{.name = "Kept"});
}

TEST_F(Corrections, TotalsAloneTakeAllButACrop)
{
    importBytes(rowsOf({twoPaces()}));
    EXPECT_THAT(edit(croppedTo(0, 600)), HasSubstr("only totals"));
    EXPECT_EQ(edit({.name = " Pool\nday ", .sport = Sport::Swimming, .distanceKm = 1.5}), "");
    EXPECT_EQ(only().summary().name, "Pool day");
    EXPECT_EQ(only().summary().sport, Sport::Swimming);
    EXPECT_EQ(only().summary().distanceM, 1500);
}

TEST_F(Corrections, HoldForARicherCopyThatStartsEarlier)
{
    Activity late = record({{.seconds = 1700, .bpm = {}}});
    late.summary.startUnixS = tokyoMorningUnixS + 100;
    importBytes(tcxOf(late));
    EXPECT_EQ(edit(croppedTo(300, 900)), "");

    importBytes(fitFileOf(twoPaces()));

    EXPECT_EQ(only().summary().startUnixS, tokyoMorningUnixS + 300);
    EXPECT_NEAR(*only().summary().avgHeartRateBpm, 130, 0.1);
}

TEST_F(Corrections, ADamagedCacheIsMeasuredAgain)
{
    importBytes(fitFileOf(twoPaces()));
    EXPECT_EQ(edit(croppedTo(0, 600)), "");
    const double timerS = only().summary().timerS;
    ASSERT_EQ(execute(*database, "UPDATE corrected_measurement SET measurement = x'00'"), 1);
    EXPECT_EQ(only().summary().timerS, timerS);
}

TEST_F(Corrections, AndTypedWorkoutsComeBackFromAnExport)
{
    importBytes(fitFileOf(twoPaces()));
    WorkoutEdits edits = croppedTo(60, 1500);
    edits.name = "=Hills";
    edits.shoe = "Blue pair";
    edits.distanceKm = 4.4;
    EXPECT_EQ(edit(edits), "");
    typedRun.start = typedRun.start.addDays(1);
    ASSERT_TRUE(deleteWorkout(*database, add(typedRun).value()));
    typedRun.durationS = 2000;
    ASSERT_TRUE(add(typedRun));
    ASSERT_TRUE(exportTo(*database, inbox() + "/out", {}));

    const ImportBench fresh;
    EXPECT_THAT(fresh.importFrom(inbox() + "/out").failed, testing::IsEmpty());

    const std::vector<Workout> workouts = fresh.workouts();
    ASSERT_EQ(workouts.size(), 2);
    EXPECT_EQ(workouts[0].edits, edits);
    EXPECT_EQ(workouts[0].recording.summary.distanceM, 4400);
    EXPECT_EQ(workouts[1].recording.summary.timerS, 2000);
    EXPECT_EQ(workouts[1].effort(), 4);
}

TEST_F(Corrections, ATypedWorkoutHasTheLoadOfItsEffortUntilTheWatchsFileComes)
{
    const WorkoutId id = add(typedRun).value();
    EXPECT_EQ(only().load.method, LoadMethod::Effort);
    EXPECT_EQ(only().load.tss, 25);
    EXPECT_EQ(edit({.effort = 8}), "");
    EXPECT_EQ(only().load.tss, 50) << "Half an hour at threshold";
    EXPECT_EQ(edit({}), "");
    EXPECT_THAT(add(typedRun).error().message.toStdString(), HasSubstr("already a workout"));

    importBytes(fitFileOf(twoPaces()));

    EXPECT_EQ(only().workout.id, id);
    EXPECT_NE(only().load.method, LoadMethod::Effort);
    EXPECT_EQ(only().summary().name, "Forgot the watch");
    EXPECT_EQ(only().workout.effort(), 4);
}

TEST_F(Corrections, AWorkoutThatNobodyDidIsNotAdded)
{
    const auto refusal = [&](const auto& spoil) {
        TypedWorkout typed = typedRun;
        spoil(typed);
        return add(typed).error().message.toStdString();
    };
    EXPECT_THAT(refusal([&](TypedWorkout& typed) { typed.start = options.clock().addDays(1); }),
                HasSubstr("still to come"));
    EXPECT_THAT(refusal([](TypedWorkout& typed) { typed.durationS = -60; }), HasSubstr("one minute"));
    EXPECT_THAT(refusal([](TypedWorkout& typed) { typed.distanceM = 60'000; }), HasSubstr("Nobody covers"));
    EXPECT_THAT(refusal([](TypedWorkout& typed) { typed.effort = 0; }), HasSubstr("between 1 and 10"));
    EXPECT_TRUE(workouts().empty());
}

TEST_F(Corrections, TheWatchsEffortAndFeelAreRead)
{
    Activity gym = outingAt(0, {{.seconds = 3600, .speedMps = 0, .bpm = {}}}, Sport::Strength);
    gym.rating = {.effort = 5, .feel = 1};
    importBytes(fitFileOf(gym));
    EXPECT_EQ(only().workout.effort(), 5);
    EXPECT_EQ(only().figures().rating.feel, 1) << "A feel of 0 in the file is an answer";
    EXPECT_EQ(only().load.tss, 60);
}

TEST_F(Corrections, ShoesKeepOneSpellingAndRunsTakeTheDefaultOfTheirDay)
{
    const int dayMin = 24 * 60;
    for (int day = 0; day < 4; ++day) {
        importBytes(fitFileOf(outingAt(day * dayMin, {{.seconds = 1200}}, day == 3 ? Sport::Cycling : Sport::Running)));
    }
    const Logbook before = logbook();
    ASSERT_TRUE(changeProfile(*database, [&](Profile& profile) {
        profile.defaultShoes[before.entries[1].day] = "Road pair";
        return Result<>();
    }));
    ASSERT_TRUE(editWorkout(*database, before.entries[0].workout.id, {.shoe = "Spikes"}));
    ASSERT_TRUE(editWorkout(*database, before.entries[2].workout.id, {.shoe = " spikes"}));

    QStringList shoes;
    std::ranges::transform(logbook().entries, std::back_inserter(shoes), &Entry::shoe);
    EXPECT_EQ(shoes, (QStringList{"Spikes", "Road pair", "Spikes", ""}));
}

} // namespace debrief::test
