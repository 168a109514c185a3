#include "coach/planning/SessionLibrary.h"
#include "coach/review/Cards.h"
#include "coach/wording/PlanWords.h"
#include "domain/Lengths.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// The regular runner, from the Monday after their log ends. Day 0 is that Monday.
class RaceBlock : public testing::Test {
protected:
    [[nodiscard]] QDate date(int day) const { return log.today.addDays(1 + day); }
    [[nodiscard]] TrainingPlan plan(int day = 0) const { return makePlan(log.logbook(), date(day)); }
    [[nodiscard]] Prescription on(int day, int madeOn = 0) const
    {
        return plan(madeOn).on(date(day))->outlook.prescription;
    }
    [[nodiscard]] std::string leadOn(int day) const
    {
        return asRead(writeToday(log.logbook(), date(day), date(day)).advice.lead);
    }

    void saveMarathon() { log.profile.races = {{date(83), marathonM}}; }

    TrainingLog log = TrainingLog::ofRegularRunner();
    Display display{Units::Metric};
};

} // namespace

TEST_F(RaceBlock, BuildsThroughItsPhasesToATaper)
{
    saveMarathon();
    const TrainingPlan made = plan();
    ASSERT_EQ(made.days.size(), 84);
    std::string phases;
    for (const PlanWeek& week : made.weeks) {
        phases += std::string(keyOf(week.phase)).substr(0, 2) + (week.isLighter ? "- " : " ");
    }
    EXPECT_EQ(phases, "ba bu- bu bu bu ra- ra ra ra ta ta ta ");
    EXPECT_GT(made.weeks.at(8).runM, 1.2 * made.recentWeeklyM);
    EXPECT_LT(made.weeks.back().runM - marathonM, 0.5 * made.weeks.at(8).runM);
    EXPECT_GE(made.on(date(62))->sessions().front().distanceM, 26'000);
    EXPECT_GT(made.on(date(82))->fitness->tsb, 5);
    EXPECT_THAT(made.warnings, IsEmpty());
}

TEST_F(RaceBlock, TodayAndTheTomorrowCardAreItsFirstDays)
{
    saveMarathon();
    log.add({.daysAgo = -1, .minutes = 40, .paceSPerKm = 280, .bpm = 162});
    const Logbook logbook = log.logbook();
    const TodayCards cards = writeToday(logbook, date(0), date(0));
    const TrainingPlan current = currentPlan(logbook, date(0));
    EXPECT_EQ(cards.advice.sessions, current.days.at(0).sessions());
    EXPECT_EQ(cards.tomorrow->sessions, current.days.at(1).sessions());
    EXPECT_EQ(current.days.at(1).outlook.prescription.reason, PlanReason::AfterHardDay);
    EXPECT_TRUE(isHard(on(1).type->kind)) << "That morning, the run was not known";
}

TEST_F(RaceBlock, AGoalSetsNoPaceAndIsCalledOutOfReach)
{
    saveMarathon();
    const auto sessions = on(1).sessions;
    log.profile.races.front().goalS = 2.5 * secondsPerHour;
    EXPECT_EQ(on(1).sessions, sessions);
    EXPECT_THAT(asRead(writePlanWarnings(plan(), display).join(' ')), HasSubstr("2:30:00 looks out of reach"));
}

TEST_F(RaceBlock, ATuneUpGetsEasyDaysAndLeavesTheTaperAlone)
{
    saveMarathon();
    log.profile.races.insert(log.profile.races.begin(),
                             {.day = date(68), .distanceM = 10'000, .priority = RacePriority::B});
    EXPECT_EQ(plan().days.size(), 84);
    EXPECT_EQ(on(66).reason, PlanReason::BeforeTuneUp);
    EXPECT_EQ(on(68).type->kind, WorkoutKind::Race);
    EXPECT_FALSE(on(69).type);
    EXPECT_EQ(on(76).reason, PlanReason::Taper);
}

TEST_F(RaceBlock, ARaceThatComesTooSoonIsNotCrammedFor)
{
    log = TrainingLog::ofEasyRunner();
    log.profile.races = {{date(41), marathonM}};
    EXPECT_THAT(plan().warnings, ElementsAre(Field(&PlanWarning::kind, PlanWarningKind::RaceTooSoon)));
    EXPECT_LT(plan().warnings.front().reached, 12'000);
}

TEST_F(RaceBlock, TooLittleHistoryGetsOneWeekAndSaysSo)
{
    log = TrainingLog::ofRegularRunner(1);
    saveMarathon();
    EXPECT_EQ(plan().days.size(), 7);
    EXPECT_THAT(plan().warnings, Contains(Field(&PlanWarning::kind, PlanWarningKind::TooLittleHistory)));
    log = {};
    EXPECT_EQ(plan().days.size(), 7);
}

TEST_F(RaceBlock, WithNoRaceItKeepsOrBuildsAsChosen)
{
    log.profile.preferences.planAim = PlanAim::Keep;
    ASSERT_EQ(plan().days.size(), 28);
    EXPECT_NEAR(plan().weeks.back().runM, plan().weeks.front().runM, 500);
    log.profile.preferences.planAim = PlanAim::Build;
    EXPECT_EQ(std::ranges::count_if(plan().weeks, &PlanWeek::isLighter), 1);
    EXPECT_GT(std::ranges::max(plan().weeks, {}, &PlanWeek::runM).runM, 1.08 * plan().recentWeeklyM);
}

TEST_F(RaceBlock, KeepsToTheAthletesDaysAndLimits)
{
    saveMarathon();
    log.profile.preferences.runDaysPerWeek = 4;
    log.profile.preferences.longRunDay = Weekday::Saturday;
    log.profile.preferences.mostWeeklyKm = 45;
    const TrainingPlan made = plan();
    for (const PlanWeek& week : std::span(made.weeks).first(11)) {
        EXPECT_LE(week.runM, 46'000);
        EXPECT_EQ(made.on(week.days.last.addDays(-1))->sessions().front().type.kind, WorkoutKind::Long);
        EXPECT_EQ(
            std::ranges::count_if(
                made.days, [&](const PlanDay& day) { return week.days.contains(day.day) && !day.sessions().empty(); }),
            4);
    }
}

TEST_F(RaceBlock, RidesKeepTheirDaysAndGoByPower)
{
    for (int friday = 2; friday < 70; friday += daysPerWeek) {
        log.add({.daysAgo = friday, .minutes = 60, .paceSPerKm = 130, .powerW = 160, .sport = Sport::Cycling});
    }
    saveMarathon();
    for (const int friday : {4, 46}) {
        const PlannedSession ride = on(friday).sessions.front();
        EXPECT_EQ(ride.type.sport, Sport::Cycling);
        EXPECT_EQ(mainStepOf(ride).powerW, (ValueRange{145, 185}));
    }
    EXPECT_GT(plan().on(date(4))->fitness->tss, 30);
}

TEST_F(RaceBlock, ABlockedLongRunMovesAndASkippedOneIsDropped)
{
    saveMarathon();
    log.profile.dayChanges[date(6)] = {DayChangeKind::Blocked};
    EXPECT_EQ(on(6).reason, PlanReason::Blocked);
    EXPECT_EQ(on(5).type->kind, WorkoutKind::Long);
    log.profile.dayChanges[date(6)] = {DayChangeKind::Skipped};
    EXPECT_FALSE(on(6).type);
    EXPECT_EQ(on(5).type->kind, WorkoutKind::Easy);
}

TEST_F(RaceBlock, PainTakesOutIntensityAndThenRunning)
{
    saveMarathon();
    log.profile.checkIns[date(1)] = {.pain = 4, .painPlace = "calf"};
    EXPECT_TRUE(isHard(on(1).type->kind)) << "Not known on Monday";
    EXPECT_EQ(on(1, 1).type->kind, WorkoutKind::Easy);
    EXPECT_EQ(on(6, 1).type->kind, WorkoutKind::Long);

    log.profile.checkIns[date(2)] = {.pain = 7};
    EXPECT_FALSE(on(6, 2).type);
    EXPECT_THAT(leadOn(2), HasSubstr("should be seen"));

    log.profile.checkIns[date(3)] = {.pain = 0};
    EXPECT_THAT(leadOn(3), HasSubstr("has eased"));
    EXPECT_THAT(painSpells(log.profile, date(3)),
                ElementsAre(testing::AllOf(Field(&PainSpell::worst, 7), Field(&PainSpell::place, "calf"))));
}

TEST_F(RaceBlock, MildPainForOverAWeekStopsRunning)
{
    for (const int day : {-6, -2, 1}) {
        log.profile.checkIns[date(day)] = {.pain = 3};
    }
    EXPECT_FALSE(on(1, 1).type);
    EXPECT_THAT(leadOn(1), HasSubstr("over a week"));
}

TEST_F(RaceBlock, FeelingLowEasesOnlyThatDay)
{
    log.profile.checkIns[date(1)] = {.feel = 2};
    EXPECT_EQ(on(1, 1).type->kind, WorkoutKind::Easy);
    EXPECT_EQ(on(2, 1).reason, PlanReason::Routine);
    log.profile.checkIns[date(1)] = {.feel = 1};
    EXPECT_FALSE(on(1, 1).type);
}

TEST_F(RaceBlock, AComebackIsEasyForAsLongAsTheBreak)
{
    saveMarathon();
    const TrainingPlan made = plan(14);
    for (const PlanDay& day : std::span(made.days).first(14)) {
        EXPECT_TRUE(day.sessions().empty() || day.sessions().front().type.kind == WorkoutKind::Easy);
    }
    EXPECT_LT(made.weeks.front().runM, 0.65 * 48'000);
    EXPECT_EQ(made.weeks.front().phase, Phase::Return);
    EXPECT_NE(made.weeks.at(3).phase, Phase::Return);
}

TEST_F(RaceBlock, LostVolumeComesBackGraduallyWithNoRaceToo)
{
    log.clearSince(27);
    for (int daysAgo = 26; daysAgo >= 0; daysAgo -= 3) {
        log.add({.daysAgo = daysAgo, .minutes = 35});
    }
    EXPECT_LE(plan().weeks.front().runM, 1.5 * plan().recentWeeklyM);
}

TEST_F(RaceBlock, AComebackOfHabitStaysWithinTheWeeksBeforeTheBreak)
{
    log = TrainingLog::withThresholds();
    for (const int daysAgo : {90, 89, 87, 85, 84, 82, 81, 79, 78, 76, 75, 73, 72, 70, 62, 58, 54, 50, 46, 42}) {
        log.add({.daysAgo = daysAgo, .minutes = 50});
    }
    const double formerWeekM = 6 * 50 * 60 / 0.330 / 4;
    const TrainingPlan made = plan();
    EXPECT_LE(made.weeks.front().runM, formerWeekM);
    const auto last = std::ranges::find_if(made.days.rbegin(), made.days.rend(),
                                           [](const PlanDay& day) { return !day.sessions().empty(); });
    EXPECT_GT(last->sessions().front().durationMin, on(0).durationMin);
    for (const PlanWeek& week : made.weeks) {
        EXPECT_LE(week.durationS, 3 * 30 * secondsPerMinute);
    }
}

TEST_F(RaceBlock, TheWeeksAfterAMarathonsRecoveryLeadBackUp)
{
    log.clearSince(0);
    log.add({.minutes = 42.195 * 5, .paceSPerKm = 300, .bpm = 160, .edits = {.kind = WorkoutKind::Race}});
    const TrainingPlan first = plan();
    for (const PlanDay& day : first.days) {
        for (const PlannedSession& session : day.sessions()) {
            log.add({.daysAgo = static_cast<int>(day.day.daysTo(log.today)), .minutes = 1.0 * session.durationMin});
        }
    }
    const TrainingPlan later = plan(rollingPlanDays);
    for (const PlanWeek& week : later.weeks) {
        EXPECT_GT(week.runM, 0.6 * 48'000);
    }
    EXPECT_LE(first.on(date(20))->outlook.prescription.durationMin, 1.1 * 90) << "The race is no long run to build on";
}

TEST_F(RaceBlock, TheWeeksAfterAComebackGoOnFromIt)
{
    saveMarathon();
    const TrainingPlan made = plan(21);
    for (std::size_t i = 1; i < made.weeks.size() && made.weeks[i].phase != Phase::Taper; ++i) {
        EXPECT_GE(made.weeks[i].runM, (made.weeks[i].isLighter ? 0.7 : 0.95) * made.weeks[i - 1].runM) << i;
    }
}

TEST_F(RaceBlock, OneSkippedRunLeavesTheLighterWeekInPlace)
{
    saveMarathon();
    ASSERT_TRUE(plan().weeks.at(1).isLighter);
    log.profile.dayChanges[date(6)] = {DayChangeKind::Skipped};
    EXPECT_TRUE(plan().weeks.at(1).isLighter);
    EXPECT_LT(plan().weeks.at(1).runM, plan().weeks.at(0).runM);
}

TEST_F(RaceBlock, NoRunOfHalfAnHourIsCalledLong)
{
    log = TrainingLog::withThresholds();
    for (int daysAgo = 60; daysAgo >= 0; daysAgo -= 2) {
        log.add({.daysAgo = daysAgo, .minutes = 30});
    }
    saveMarathon();
    EXPECT_EQ(on(6).type->kind, WorkoutKind::Easy);
    EXPECT_GT(on(6).durationMin, 30);
}

TEST_F(RaceBlock, ALongRunOfMonthsBeforeTheRaceDoesNotHideThatItComesTooSoon)
{
    log = TrainingLog::ofEasyRunner();
    log.add({.daysAgo = 35, .minutes = 170});
    log.profile.races = {{date(41), marathonM}};
    EXPECT_THAT(plan().warnings, ElementsAre(Field(&PlanWarning::kind, PlanWarningKind::RaceTooSoon)));
}

TEST_F(RaceBlock, WanderingDaysKeepTheirLongRunAtTheWeekend)
{
    log = TrainingLog::withThresholds();
    for (int week = 0; week < 10; ++week) {
        const int sunday = week * daysPerWeek;
        log.add({.daysAgo = sunday + (week % 3 == 1 ? 1 : 0), .minutes = 90, .paceSPerKm = 340});
        log.add({.daysAgo = sunday + 2 + week % 2});
        log.add({.daysAgo = sunday + 4 + week % 3});
    }
    const TrainingPlan made = plan();
    ASSERT_EQ(made.days.front().outlook.situation.schedule.source, WeekSource::Irregular);
    std::vector<int> weekdays;
    for (const PlanDay& day : made.days) {
        if (!day.sessions().empty() && day.sessions().front().type.kind == WorkoutKind::Long) {
            weekdays.push_back(day.day.dayOfWeek());
        }
    }
    EXPECT_THAT(weekdays, ElementsAre(Qt::Sunday, Qt::Sunday, Qt::Sunday, Qt::Sunday));
}

TEST_F(RaceBlock, TheFirstRunAfterFiveDaysOffIsNoHardOne)
{
    ASSERT_TRUE(isHard(on(1, 1).type->kind));
    log.clearSince(3);
    EXPECT_EQ(on(1, 1).type->kind, WorkoutKind::Easy);
}

TEST_F(RaceBlock, ATapersFewerRunsCostNoConfidence)
{
    log.profile.races = {{date(6), halfMarathonM}};
    log.clearSince(1);
    EXPECT_EQ(plan().days.front().outlook.confidence.level, Confidence::High);
}

TEST_F(RaceBlock, OneWhoRunsDailyGetsARestDayUnlessTheySaySo)
{
    for (int sunday = 0; sunday < 70; sunday += daysPerWeek) {
        log.add({.daysAgo = sunday + 2});
        log.add({.daysAgo = sunday + 6});
    }
    saveMarathon();
    const auto restDays = [&] {
        const TrainingPlan made = plan();
        return std::ranges::count_if(std::span(made.days).first(daysPerWeek),
                                     [](const PlanDay& day) { return day.sessions().empty(); });
    };
    EXPECT_EQ(restDays(), 1);
    log.profile.preferences.runDaysPerWeek = 7;
    EXPECT_EQ(restDays(), 0);
}

TEST_F(RaceBlock, LessPainElsewhereLiftsNoBan)
{
    log.profile.checkIns[date(0)] = {.pain = 8, .painPlace = "shin"};
    log.profile.checkIns[date(1)] = {.pain = 3, .painPlace = "shoulder"};
    log.profile.checkIns[date(2)] = {.pain = 0, .painPlace = "Shoulder"};
    EXPECT_FALSE(on(2, 2).type);
    EXPECT_EQ(painSpells(log.profile, date(2)).size(), 2);
}

TEST_F(RaceBlock, ACyclistWhoBuildsIsNotToldToRun)
{
    log = TrainingLog::withThresholds();
    for (int daysAgo = 60; daysAgo >= 0; daysAgo -= 2) {
        log.add({.daysAgo = daysAgo, .minutes = 60, .paceSPerKm = 130, .powerW = 160, .sport = Sport::Cycling});
    }
    log.profile.preferences.planAim = PlanAim::Build;
    EXPECT_EQ(plan().weeks.front().runM, 0);
    EXPECT_GT(plan().weeks.front().durationS, 0);
}

TEST_F(RaceBlock, ChoosingDaysKeepsTheStepUpAndTheLimit)
{
    log.profile.preferences.longRunDay = Weekday::Sunday;
    EXPECT_GT(std::max(on(6).sessions.front().distanceM, on(13).sessions.front().distanceM), 16'500);
    log.profile.preferences.runDaysPerWeek = 6;
    log.profile.preferences.mostWeeklyKm = 15;
    EXPECT_LE(plan().weeks.front().runM, 16'000);
}

TEST_F(RaceBlock, AMovedRunLeavesTheDaysSwimWhereItIs)
{
    for (int wednesday = 4; wednesday < 70; wednesday += daysPerWeek) {
        log.add({.daysAgo = wednesday, .minutes = 30, .paceSPerKm = 1200, .sport = Sport::Swimming, .start = {18, 0}});
    }
    saveMarathon();
    ASSERT_EQ(on(2).sessions.size(), 2);
    log.profile.dayChanges[date(2)] = {.kind = DayChangeKind::Moved, .swappedWith = date(4)};
    EXPECT_EQ(on(2).type->sport, Sport::Swimming);
}

TEST_F(RaceBlock, SaysWhatChangedAndWhy)
{
    saveMarathon();
    EXPECT_THAT(changesIn(plan(1), log.logbook()).days, IsEmpty());
    log.profile.checkIns[date(1)] = {.pain = 4};
    EXPECT_THAT(asRead(writePlanChanges(changesIn(plan(1), log.logbook()), display).front()),
                testing::AllOf(HasSubstr("Tuesday: Easy run, 30 min (was: "), HasSubstr("You have reported pain")));
}

TEST_F(RaceBlock, EverySessionFillsItsMinutesAndReadsInFull)
{
    const TrainingTargets targets = targetsOn(log.logbook(), date(0));
    for (const SessionShape shape : allOf<SessionShape>()) {
        for (int minutes = 35; minutes <= 120 && shape != SessionShape::Race; minutes += 5) {
            const PlannedSession session = spellOut({{Sport::Running, kindOfShape(shape)}, shape, minutes}, targets);
            EXPECT_EQ(session.durationMin, minutes) << keyOf(shape);
            EXPECT_EQ(writeSession(session, display).steps.size(), session.blocks.size());
        }
    }
    const PlannedSession cruise =
        spellOut({{Sport::Running, WorkoutKind::Tempo}, SessionShape::CruiseIntervals, 55}, targets);
    EXPECT_EQ(
        asRead(writeSession(cruise, display).steps.join("; ")),
        "Warm up for 15 min; 4 × 6 min at 4:25 to 4:35 /km, with 90 s of jogging after each; Cool down for 10 min");
}

} // namespace debrief::test
