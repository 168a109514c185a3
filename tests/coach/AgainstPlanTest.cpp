#include "coach/planning/TrainingPlan.h"
#include "coach/review/Cards.h"
#include "support/Recorder.h"
#include "support/Sessions.h"
#include "support/Speaking.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class AgainstPlan : public testing::Test {
protected:
    void advise(const std::vector<PlannedSession>& sessions, int daysAgo = 0) { advised[log.day(daysAgo)] = sessions; }

    /// Of the workout that was added last.
    [[nodiscard]] std::string verdict() const
    {
        Logbook logbook = log.logbook();
        logbook.advised = advised;
        return asRead(writeCards(*reviewWorkout(logbook, log.lastId), log.profile.preferences.units, log.today)
                          .performance.planned);
    }

    void runKilometres(const std::vector<int>& timesS, int daysAgo = 0, double jogMps = 1.8)
    {
        std::vector<Stretch> run{{.seconds = 900, .lap = LapRole::Active}};
        for (const int seconds : timesS) {
            run.push_back({.seconds = seconds, .speedMps = 1000.0 / seconds, .bpm = 165, .lap = LapRole::Active});
            run.push_back({.seconds = 120, .speedMps = jogMps, .bpm = 130, .lap = LapRole::Active});
        }
        log.clearSince(daysAgo);
        log.addRecorded(daysAgo, record(run, Sport::Running, 2));
    }

    Speaking english{Language::English};
    TrainingLog log = TrainingLog::ofEasyRunner(40);
    std::map<QDate, std::vector<PlannedSession>> advised;
};

} // namespace

TEST_F(AgainstPlan, WithoutAdviceForItsDayTheCardsSayNothingOfAPlan)
{
    runKilometres({245, 245, 245, 245, 245});
    advise({kilometreRepeats(5)}, 1);
    EXPECT_EQ(verdict(), "");
}

TEST_F(AgainstPlan, RepeatsAreCountedAndEachIsHeldAgainstItsPace)
{
    advise({kilometreRepeats(5)});
    runKilometres({244, 246, 243, 248, 245});
    EXPECT_EQ(verdict(), "All 5 repeats of 1 km were inside the planned 4:00 to 4:10 /km.");
    runKilometres({244, 246, 258, 258});
    EXPECT_EQ(verdict(), "You did 4 of the 5 planned repeats of 1 km. The last 2 were about 8 s a km slower than 4:00 "
                         "to 4:10 /km. There is nothing to make up.");
    runKilometres({230, 246, 243, 252, 245});
    EXPECT_THAT(verdict(), HasSubstr("Repeat 1 was 10 s a km faster than 4:00 to 4:10 /km"));
    runKilometres({230, 246, 243, 245, 245, 262});
    EXPECT_EQ(verdict(),
              "You did 6 repeats of 1 km, where the plan had 5. Against 4:00 to 4:10 /km, you had 4 on pace, "
              "1 faster and 1 slower.");
    log.profile.preferences.units = Units::Imperial;
    EXPECT_THAT(verdict(), AllOf(HasSubstr("repeats of 1000 m"), HasSubstr("6:26 to 6:42 /mi")));
}

TEST_F(AgainstPlan, RepeatsOfAnotherLengthAreAnotherWorkout)
{
    PlannedSession session = kilometreRepeats(10);
    session.blocks.at(1).steps.front().distanceM = 400;
    advise({session});
    runKilometres({245, 245, 245, 245});
    EXPECT_THAT(verdict(), AllOf(HasSubstr("10 × 400 m"), HasSubstr("You did another workout")));
}

TEST_F(AgainstPlan, TheLapButtonMarksRepeatsThatAreTooGentleToBeFound)
{
    advise({kilometreRepeats(3, speedsBetween(300, 310))});
    runKilometres({305, 305, 305}, 0, 2.9);
    ASSERT_FALSE(log.logbook().outings.back().repeats);
    EXPECT_THAT(verdict(), StartsWith("All 3 repeats"));
}

TEST_F(AgainstPlan, ATempoIsJudgedWithoutItsWarmUpAndAFastFinishByItsQuickestStretch)
{
    PlannedSession session = easySessionOf(45, WorkoutKind::Tempo);
    session.shape = SessionShape::Tempo;
    session.blocks.front().steps.front().role = StepRole::WarmUp;
    session.blocks.push_back({1, {{.durationS = 1200, .speedMps = speedsBetween(260, 270)}}});
    advise({session});
    log.addRecorded(0, record({{.seconds = 900}, {.seconds = 1200, .speedMps = 1000.0 / 265, .bpm = 165}, {600}}));
    EXPECT_EQ(verdict(),
              "You did the planned 20 min of work. At 4:25 /km, it was inside the target of 4:20 to 4:30 /km.");

    session.type.kind = WorkoutKind::Long;
    session.shape = SessionShape::FastFinish;
    advise({session});
    log.clearSince(0);
    log.addRecorded(0, record({{.seconds = 2700}}));
    EXPECT_THAT(verdict(), HasSubstr("Your quickest 20 min came at 5:33 /km, against a planned 4:20 to 4:30 /km."));
}

TEST_F(AgainstPlan, AQuickEasyDayIsJudgedAsTheHeartRateCardJudgesIt)
{
    log.profile = TrainingLog::withThresholds().profile;
    advise({easySessionOf(45)});
    const auto runAt = [&](double paceSPerKm, double bpm) {
        log.clearSince(0);
        log.add({.paceSPerKm = paceSPerKm, .bpm = bpm});
        return verdict();
    };
    EXPECT_EQ(runAt(330, 140),
              "You did the planned 45 min. At 5:30 /km, it was inside the target of 5:20 to 5:50 /km.");
    EXPECT_THAT(runAt(305, 140), AllOf(HasSubstr("15 s a km faster"), EndsWith("no harm done.")));
    EXPECT_THAT(runAt(308, 156), EndsWith("when they stay easy."));
    EXPECT_THAT(runAt(288, 160), HasSubstr("a hard day in place of an easy one"));
    EXPECT_THAT(runAt(380, 130), EndsWith("gentler is fine."));
}

TEST_F(AgainstPlan, TwiceThePlannedTimeIsNotCalledHarmless)
{
    log.profile = TrainingLog::withThresholds().profile;
    advise({easySessionOf(30)});
    log.add({.minutes = 65, .paceSPerKm = 305});
    EXPECT_THAT(verdict(), AllOf(StartsWith("You did 1 h 5 min, where the plan had 30 min."), EndsWith("the extra.")));
}

TEST_F(AgainstPlan, ARideIsJudgedInWatts)
{
    log.profile = TrainingLog::withThresholds().profile;
    advise({{{{Sport::Cycling, WorkoutKind::Easy}, SessionShape::Steady, 60},
             {},
             {{1, {{.durationS = 3600, .powerW = ValueRange{145, 185}}}}}}});
    const auto rideAt = [&](double watts) {
        log.clearSince(0);
        log.add({.minutes = 60, .paceSPerKm = 130, .bpm = 125, .powerW = watts, .sport = Sport::Cycling});
        return verdict();
    };
    EXPECT_EQ(rideAt(160), "You did the planned 1 h. At 160 W, it was inside the target of 145 to 185 W.");
    EXPECT_EQ(rideAt(125), "You did the planned 1 h. It was 20 W under the target of 145 to 185 W. On an easy day, "
                           "gentler is fine.");
}

TEST_F(AgainstPlan, ARidesRepeatsAreCountedOverAndUnder)
{
    log.profile = TrainingLog::withThresholds().profile;
    advise({{{{Sport::Cycling, WorkoutKind::Intervals}, SessionShape::LongRepeats, 45},
             {},
             {{1, {{StepRole::WarmUp, 900}}},
              {4, {{.durationS = 240, .powerW = ValueRange{250, 285}}, {StepRole::Recovery, 180}}}}}});
    std::vector<Stretch> ride{{.seconds = 900, .speedMps = 8, .powerW = 150, .lap = LapRole::Active}};
    for (const double watts : {300, 270, 265, 235}) {
        ride.push_back({.seconds = 240, .speedMps = 10, .powerW = watts, .lap = LapRole::Active});
        ride.push_back({.seconds = 180, .speedMps = 7, .powerW = 110, .lap = LapRole::Active});
    }
    log.addRecorded(0, record(ride, Sport::Cycling));
    EXPECT_EQ(verdict(),
              "You did the planned 4 × 4 min. Against 250 to 285 W, you had 2 on target, 1 over and 1 under.");
}

TEST_F(AgainstPlan, ASwimIsJudgedByItsPaceAndASwimmersRepeatsByTimeAlone)
{
    log.profile = TrainingLog::withThresholds().profile;
    PlannedSession session{{{Sport::Swimming, WorkoutKind::Easy}, SessionShape::Steady, 30},
                           {},
                           {{1, {{.durationS = 1800, .speedMps = speedsBetween(1100, 1200)}}}}};
    advise({session});
    log.add({.minutes = 30, .paceSPerKm = 1150, .sport = Sport::Swimming});
    EXPECT_EQ(verdict(), "You did the planned 30 min. At 1:55 /100m, it was inside the target of 1:50 to 2:00 /100m.");
    session.type.kind = WorkoutKind::Intervals;
    session.shape = SessionShape::ShortRepeats;
    session.blocks = {{1, {{StepRole::WarmUp, 600}}},
                      {8, {{.distanceM = 100, .speedMps = speedsBetween(950, 1000)}, {StepRole::Recovery, 20}}},
                      {1, {{StepRole::CoolDown, 300}}}};
    advise({session});
    EXPECT_EQ(verdict(), "You did the planned 30 min.");
}

TEST_F(AgainstPlan, HillsExcuseASlowPace)
{
    advise({easySessionOf(30)});
    log.addRecorded(0, record({{.seconds = 1800, .speedMps = 2.55, .grade = 0.03}}));
    EXPECT_THAT(verdict(), AllOf(HasSubstr("inside the target"), EndsWith("hills allowed for.")));
}

TEST_F(AgainstPlan, ASessionIsKnownAgainADayEarlyOrLateButOnlyOnce)
{
    advise({});
    advise({kilometreRepeats(3)}, -1);
    runKilometres({245, 245, 245});
    EXPECT_THAT(verdict(), StartsWith("This was the next day's session, done a day early. All 3"));
    advised.clear();
    advise({easySessionOf(45)});
    advise({kilometreRepeats(3)}, 1);
    EXPECT_THAT(verdict(), HasSubstr("done a day later. All 3"));

    runKilometres({245, 245, 245}, 1);
    runKilometres({245, 245, 245});
    EXPECT_THAT(verdict(), AllOf(StartsWith("Planned for this day: Easy run"), HasSubstr("You made it a hard day")));
}

TEST_F(AgainstPlan, ALongRunADayEarlyIsKnownAfterTheNextDaysAdviceWasReplaced)
{
    log = TrainingLog::ofRegularRunner();
    log.clearSince(1);
    const TrainingPlan plan = makePlan(log.logbook(), log.day(1), 2);
    const PlannedSession longRun = plan.days.at(1).sessions().at(0);
    ASSERT_EQ(longRun.type.kind, WorkoutKind::Long);
    advise(plan.days.at(0).sessions(), 1);
    advise({});
    log.add({.daysAgo = 1, .minutes = static_cast<double>(longRun.durationMin), .paceSPerKm = 340});
    EXPECT_THAT(verdict(), HasSubstr("a day early"));
}

TEST_F(AgainstPlan, OtherWorkoutsAreNamedWithoutBlame)
{
    advise({kilometreRepeats(5)});
    log.addRecorded(0, record({{.seconds = 2700}}));
    EXPECT_THAT(verdict(), EndsWith("You kept it easier, and there is nothing to make up."));
    advise({});
    EXPECT_THAT(verdict(), StartsWith("The plan had a day off here."));
    advise({easySessionOf(45)});
    log.add({.minutes = 20, .start = {18, 0}});
    EXPECT_THAT(verdict(), StartsWith("This came on top"));
    log.workouts.back().edits.wasIll = true;
    EXPECT_EQ(verdict(), "");
}

} // namespace debrief::test
