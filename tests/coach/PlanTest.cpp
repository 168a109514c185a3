#include "analysis/performance/RacePrediction.h"
#include "coach/review/Cards.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace debrief::test {
namespace {

class Plan : public testing::Test {
protected:
    /// The regular runner's log ends on a Sunday; 1 is the Monday after.
    [[nodiscard]] Outlook on(int daysAhead) const
    {
        return outlookFor(log.logbook(), log.day(-daysAhead), log.day(-daysAhead));
    }

    [[nodiscard]] std::string advice(int daysAhead) const
    {
        const Prescription plan = on(daysAhead).prescription;
        return plan.type ? std::string(keyOf(plan.label)) + ' ' + keyOf(plan.type->kind) + ' ' +
                               std::to_string(plan.durationMin)
                         : "REST";
    }

    TrainingLog log = TrainingLog::ofRegularRunner();
};

} // namespace

TEST_F(Plan, FollowsTheAthletesOwnWeekAndDurations)
{
    EXPECT_EQ(on(1).situation.schedule.source, WeekSource::Inferred);
    EXPECT_EQ(advice(1), "REST");
    EXPECT_EQ(advice(2), "STANDARD tempo 40");
    EXPECT_EQ(advice(-1), "STANDARD easy 45");
    EXPECT_EQ(on(2).confidence.level, Confidence::High);
    EXPECT_EQ(on(-1).prescription.heartRateCapBpm, 152);
}

TEST_F(Plan, LengthensOnlyTheLongRunAndNeverEnoughToTripItsOwnFlag)
{
    EXPECT_EQ(on(0).progression.state, ProgressionState::Building);
    EXPECT_EQ(advice(0), "LONG long 95");

    log.profile.ceilingsMin[{Sport::Running, WorkoutKind::Long}] = 90;
    EXPECT_EQ(on(0).progression.state, ProgressionState::AtCeiling);
    EXPECT_EQ(advice(0), "STANDARD long 90");
}

TEST_F(Plan, OneUrgentFlagShortensTheDayAndTwoRestIt)
{
    log.sleepAsUsual();
    for (int daysAgo = -2; daysAgo <= 0; ++daysAgo) {
        log.sleep(daysAgo, {.hrvMs = 42});
    }
    EXPECT_EQ(advice(2), "SHORT easy 30");

    log.add({.daysAgo = -1, .edits = {.manualTss = 400}});
    EXPECT_EQ(advice(2), "REST");
    EXPECT_EQ(on(2).prescription.reason, PlanReason::UrgentFlags);
}

TEST_F(Plan, TheMorningsNightChangesTodayButNotYesterdaysCard)
{
    log.sleepAsUsual();
    for (int daysAgo = 1; daysAgo <= 3; ++daysAgo) {
        log.sleep(daysAgo, {.hrvMs = 45.0 - daysAgo});
    }
    EXPECT_EQ(advice(-1), "SHORT easy 30");
    EXPECT_EQ(outlookFor(log.logbook(), log.day(1), log.day(2)).prescription.label, DurationLabel::Standard);
}

TEST_F(Plan, AHalfMarathonBringsAWeekOfRecoveryTheFirstQuarterRest)
{
    log.clearSince(0);
    log.add({.minutes = 21.1 * 280 / 60, .paceSPerKm = 280, .bpm = 168});
    EXPECT_EQ(on(2).situation.raceRecovery->totalDays, 7);
    EXPECT_EQ(advice(2), "REST");
    EXPECT_EQ(advice(3), "SHORT easy 30");
    EXPECT_EQ(advice(7), "SHORT easy 30");
    EXPECT_FALSE(on(8).situation.raceRecovery);
}

TEST_F(Plan, IllnessBringsRestThenShortEasyDays)
{
    log.profile.illDays = {log.day(-1)};
    EXPECT_EQ(advice(2), "REST");
    EXPECT_EQ(advice(3), "SHORT easy 30");
    EXPECT_EQ(on(3).progression.until, HoldUntil::Well);
}

TEST_F(Plan, ASavedRaceBringsATaper)
{
    log.profile.races = {{log.day(-7), 21'097}};
    EXPECT_EQ(advice(2), "SHORT intervals 35");
    EXPECT_EQ(advice(5), "REST");
    EXPECT_EQ(on(7).prescription.reason, PlanReason::RaceDay);
    EXPECT_NEAR(on(7).prescription.durationMin, predictRace(log.logbook(), log.day(-6), 21'097)->timeS / 60, 0.5);
}

TEST_F(Plan, MissedWorkIsNeverMadeUp)
{
    log.profile.week = scheduleOn(log.logbook(), log.today).week;
    log.clearSince(0);
    EXPECT_EQ(on(1).situation.schedule.adherence(), 0.8);
    EXPECT_EQ(advice(1), "REST");
}

TEST_F(Plan, AfterABreakTheFirstDayIsShortAndEasy)
{
    EXPECT_EQ(on(16).prescription.reason, PlanReason::AfterBreak);
    EXPECT_EQ(advice(16), "SHORT easy 30");
}

TEST_F(Plan, TooLittleHistoryNeverBringsAlarm)
{
    log = {};
    log.add({.minutes = 60, .paceSPerKm = 300, .bpm = 165});
    for (int daysAhead = 1; daysAhead <= 5; ++daysAhead) {
        EXPECT_TRUE(on(daysAhead).situation.flags.empty());
        EXPECT_EQ(on(daysAhead).confidence.level, Confidence::Low);
    }
    EXPECT_EQ(advice(2), "STANDARD easy 45");
}

TEST_F(Plan, AFalseStartDoesNotLimitTheNextRun)
{
    log = {};
    log.add({.minutes = 1});
    EXPECT_EQ(advice(1), "STANDARD easy 35");
}

TEST_F(Plan, AFlagBesideABetterPerformanceIsAMixedSignal)
{
    log.clearSince(0);
    log.add({.minutes = 105, .paceSPerKm = 320});
    EXPECT_EQ(on(1).confidence.level, Confidence::Medium);
    EXPECT_EQ(on(1).confidence.reason, ConfidenceReason::MixedSignals);
}

RC_GTEST_PROP(AnyPlan, RespectsItsFlagsAndIgnoresLaterWorkouts, ())
{
    TrainingLog log = TrainingLog::withThresholds();
    for (int daysAgo = *rc::gen::inRange(1, 70); daysAgo > 0; daysAgo -= *rc::gen::inRange(1, 4)) {
        log.add({.daysAgo = daysAgo,
                 .minutes = 1.0 * *rc::gen::resize(100, rc::gen::inRange(15, 160)),
                 .paceSPerKm = *rc::gen::resize(100, rc::gen::inRange(260, 400))});
    }
    const Outlook outlook = outlookFor(log.logbook(), log.today, log.today);
    const Prescription& plan = outlook.prescription;
    RC_ASSERT(plan.type.has_value() == (plan.durationMin > 0));
    if (std::ranges::any_of(outlook.situation.flags, &Flag::isUrgent) && plan.type) {
        RC_ASSERT(plan.label == DurationLabel::Short && plan.type->kind <= WorkoutKind::Easy);
    }
    RC_ASSERT(plan.label != DurationLabel::Long || outlook.situation.flags.empty());

    log.add({.minutes = 200});
    log.add({.daysAgo = -3, .paceSPerKm = 250});
    const Prescription later = outlookFor(log.logbook(), log.today, log.today).prescription;
    RC_ASSERT(later.type == plan.type && later.durationMin == plan.durationMin);
}

TEST_F(Plan, KnowsNoFormAfterFourWeeksWithoutAWorkout)
{
    EXPECT_TRUE(on(28).situation.fatigue);
    EXPECT_FALSE(on(29).situation.fatigue);
    EXPECT_EQ(on(29).confidence.reason, ConfidenceReason::FewWorkouts);
}

TEST_F(Plan, DoesNotBuildOnLessThanAWorkoutAWeek)
{
    log = TrainingLog::withThresholds();
    for (int daysAgo = 120; daysAgo >= 0; daysAgo -= 12) {
        log.add({.daysAgo = daysAgo, .minutes = 30});
    }
    EXPECT_EQ(on(3).progression.until, HoldUntil::RoutineReturns);
}

TEST_F(Plan, NeverCallsANewcomersPlannedHardDayEasy)
{
    log = TrainingLog::ofRegularRunner(1);
    log.profile.week = TrainingWeek{std::nullopt, WorkoutType{Sport::Running, WorkoutKind::Tempo}};
    EXPECT_EQ(asRead(writeToday(log.logbook(), log.day(-2), log.day(-2)).advice.rationale),
              "STANDARD (40 min) because it is due in your training week.");
}

TEST_F(Plan, TheTapersRestDayHoldsAfterABreakToo)
{
    log.profile.races = {{log.day(-18), 21'097}};
    EXPECT_EQ(advice(16), "REST");
    EXPECT_EQ(on(16).prescription.reason, PlanReason::Taper);
}

} // namespace debrief::test
