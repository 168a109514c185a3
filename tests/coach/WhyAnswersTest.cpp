#include "coach/review/Cards.h"
#include "coach/why/Answers.h"
#include "support/Patterns.h"
#include "support/SimulatedRunner.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string whyOfLast(const Logbook& logbook, why::Metric metric = why::Metric::Pace, Units units = Units::Metric)
{
    return asRead(why::writeExplanation(why::explain(logbook, logbook.outings.back(), metric), units).text());
}

TEST(WhyWords, NameACauseWithItsSizeAndInterval)
{
    const Logbook logbook = simulateRunner(1, why::Factor::SleepHours, {.days = 130, .effectPercent = 2}).logbook();
    EXPECT_THAT(whyOfLast(logbook),
                ContainsPattern(R"(Less sleep, . h.* against . h.*, made it .\..% slower \(.\.. to .\..\)\.)"));
    EXPECT_THAT(whyOfLast(logbook, why::Metric::Pace, Units::Imperial), HasSubstr("/mi against"));
    EXPECT_THAT(whyOfLast(logbook, why::Metric::Drift), HasSubstr("points higher ("));
}

TEST(WhyWords, SayNothingUnusualWhereAllIsConstant)
{
    TrainingLog log;
    for (int daysAgo = 40; daysAgo >= 0; --daysAgo) {
        log.add({.daysAgo = daysAgo});
        log.sleep(daysAgo, {});
    }
    EXPECT_THAT(whyOfLast(log.logbook()), HasSubstr("The same as your recent average: 5:30 /km. Nothing unusual"));

    const why::Links links =
        why::findLinks(log.logbook(), Sport::Running, why::Metric::Pace, daysEnding(log.today, 30));
    const why::Link& sleep = *std::ranges::find(links.links, why::Factor::SleepHours, &why::Link::factor);
    EXPECT_FALSE(sleep.correlation);
    EXPECT_THAT(asRead(why::writeLink(sleep, {links.metric, links.sport, Units::Metric})), HasSubstr("hardly varied"));
}

TEST(WhyWords, SetNoTwoFiguresAgainstEachOtherThatAreAsGoodAsEqual)
{
    const why::Terms terms(why::Metric::Pace, Sport::Running, Units::Metric);
    const auto contrast = [&](why::Condition cause, double value, double usual) {
        return asRead(terms.contrast({.cause = cause, .value = value, .usual = usual, .isAbove = true}));
    };
    EXPECT_EQ(contrast(why::Condition::Hills, 30, 5), "30 m/km against 5 m/km");
    EXPECT_EQ(contrast(why::Condition::Hills, 13, 12), "");
    EXPECT_EQ(contrast(why::Condition::Heat, 5.2, 4.9), "");
}

TEST(WhyWords, CreditNeitherOneBeatNorALongerRunWithAFasterPace)
{
    const auto isNamed = [](why::Condition cause, double value, double usual) {
        return why::partsOf({{cause, {-3, 0.3, 100}, value, usual, true}}, why::Metric::Pace, -3).front().isNotable();
    };
    EXPECT_TRUE(isNamed(why::Condition::Effort, 155, 149));
    EXPECT_FALSE(isNamed(why::Condition::Effort, 150, 149));
    EXPECT_FALSE(isNamed(why::Condition::Duration, 5400, 3000));
}

TEST(WhyWords, SayWhatIsMissing)
{
    TrainingLog log;
    log.add({.daysAgo = 3});
    EXPECT_THAT(whyOfLast(log.logbook()), HasSubstr("too few workouts before it"));
    EXPECT_THAT(whyOfLast(log.logbook(), why::Metric::Drift), HasSubstr("no figure for your heart rate drift"));

    log.add({.daysAgo = 2});
    log.add({.daysAgo = 1, .paceSPerKm = 363});
    EXPECT_THAT(whyOfLast(log.logbook()),
                HasSubstr("10.0% slower than your recent average: 6:03 /km against 5:30 /km. Too few"));

    log = TrainingLog::ofRegularRunner(6);
    const Logbook regular = log.logbook();
    EXPECT_THAT(
        asRead(why::writeExplanation(why::explain(regular, regular.outings.back(), why::Metric::Pace), Units::Metric)
                   .basis),
        HasSubstr("Testing sleep and HRV takes 20 workouts"));
    log.workouts.back().recording.summary.avgHeartRateBpm.reset();
    EXPECT_THAT(whyOfLast(log.logbook()), HasSubstr("Without a measure of effort"));
    log.workouts.back().recording.summary.surface = Surface::Trail;
    EXPECT_THAT(whyOfLast(log.logbook()), HasSubstr("Too few workouts like this one"));
}

TEST(FatigueCheck, FollowsTheCoachsFlags)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.sleepAsUsual();
    EXPECT_EQ(why::checkFatigue(log.logbook(), log.today).verdict, why::FatigueVerdict::Fine);

    for (int daysAgo = 0; daysAgo < 5; ++daysAgo) {
        log.add({.daysAgo = daysAgo, .minutes = 90, .start = {17, 0}});
    }
    const Logbook logbook = log.logbook();
    const why::FatigueCheck check = why::checkFatigue(logbook, log.today);
    EXPECT_EQ(check.verdict, why::FatigueVerdict::EaseOff);
    EXPECT_EQ(check.readings.front().standing, why::Standing::Strained);
    EXPECT_NEAR(check.readings.front().normal->usual, logbook.fitness.on(log.day(7))->sevenDayTss, 0.01);
    EXPECT_THAT(asRead(why::writeFatigue(check).text()), HasSubstr("Load in 7 days: 807, against your usual 305."));
    EXPECT_THAT(asRead(why::writeAdviceLine(check.outlook, Units::Metric, log.today)),
                HasSubstr(asRead(writeToday(logbook, log.today, log.today).tomorrow->action)));
}

TEST(FatigueCheck, WithoutHistoryItIsTooEarly)
{
    const why::FatigueCheck check = why::checkFatigue({}, QDate(2026, 6, 1));
    EXPECT_EQ(check.verdict, why::FatigueVerdict::TooEarly);
    EXPECT_TRUE(check.readings.empty());
}

TEST(FatigueCheck, ClaimsNoUsualThatItLacks)
{
    TrainingLog log = TrainingLog::ofRegularRunner(3);
    const auto answer = [&](int daysAhead) {
        return asRead(why::writeFatigue(why::checkFatigue(log.logbook(), log.day(-daysAhead))).text());
    };
    EXPECT_THAT(answer(0), testing::AllOf(HasSubstr("nothing says"), Not(HasSubstr("usual"))));
    EXPECT_EQ(answer(60), "Nothing to go by: the last four weeks hold no workout.");
    log.add({.daysAgo = -60, .minutes = 30});
    EXPECT_THAT(answer(60), Not(HasSubstr("usual")));
}

TEST(RacePlan, KeepsTheLongRunLongForWeeksAhead)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.add({.daysAgo = -2});
    const why::RacePlan plan = why::planRace(log.logbook(), {log.day(-44), 10'000}, log.day(-2));
    const auto sunday = std::ranges::find(plan.days, log.day(-35),
                                          [](const why::PlannedDay& day) { return day.outlook.situation.day; });
    ASSERT_NE(sunday, plan.days.end());
    EXPECT_GE(sunday->outlook.prescription.sessions.front().distanceM, 15'000);
}

TEST(RacePlan, SaysThatAPastRaceIsPast)
{
    const TrainingLog log = TrainingLog::ofRegularRunner();
    const why::RacePlan plan = why::planRace(log.logbook(), {log.day(7), 10'000}, log.today);
    EXPECT_THAT(asRead(why::writeRacePlan(plan, Units::Metric).text()),
                testing::AllOf(HasSubstr("as it looked 7"), Not(HasSubstr("Today's"))));
}

TEST(RacePlan, IsTheAdviceThatTheCoachThenGives)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    const Race race{log.today.addDays(7), 10'000};
    log.profile.races = {race};
    const why::RacePlan plan = why::planRace(log.logbook(), race, log.today);
    ASSERT_EQ(plan.days.size(), 7);
    EXPECT_EQ(plan.days.back().outlook.prescription.reason, PlanReason::RaceDay);
    EXPECT_GT(plan.raceDayForm(), plan.days.front().outlook.situation.fatigue->tsb + 10);

    for (int ahead = 1; const why::PlannedDay& day : plan.days) {
        const Outlook lived = outlookFor(log.logbook(), log.day(-ahead), log.day(-ahead));
        EXPECT_EQ(lived.prescription.type, day.outlook.prescription.type) << ahead;
        EXPECT_EQ(lived.prescription.durationMin, day.outlook.prescription.durationMin) << ahead;
        EXPECT_NEAR(lived.situation.fatigue->tsb, day.outlook.situation.fatigue->tsb, 0.5) << ahead;
        for (const PlannedSession& session : lived.prescription.sessions) {
            log.add({.daysAgo = -ahead,
                     .minutes = static_cast<double>(lived.prescription.durationMin),
                     .paceSPerKm = session.durationMin * 60'000 / *session.distanceM});
        }
        ++ahead;
    }
}

TEST(RacePlan, ShowsWhatPrecededTheBestEffortAndPlansNoFarOffDays)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.sleepAsUsual();
    log.sleep(20, {.hours = 8.5});
    const WorkoutId best = log.add({.daysAgo = 20, .minutes = 44, .paceSPerKm = 264, .bpm = 172}).id;

    const why::RacePlan plan = why::planRace(log.logbook(), {log.today.addDays(60), 10'000}, log.today);
    ASSERT_EQ(plan.efforts.size(), 1);
    EXPECT_EQ(plan.efforts.front().id, best);
    EXPECT_NEAR(plan.efforts.front().timeS, 44 * 60, 0.01);
    const auto sleep = std::ranges::find(plan.precedents, why::Factor::SleepHours, &why::Precedent::factor);
    EXPECT_EQ(sleep->before.low, 8.5);
    EXPECT_EQ(sleep->now, 7.8);
    EXPECT_TRUE(plan.days.empty());
    EXPECT_THAT(asRead(why::writeRacePlan(plan, Units::Metric).text()), Not(HasSubstr("%")));
}

TEST(Progress, RunningHarderIsNoImprovementButRunningFasterAtOnePulseIs)
{
    SimulatedRunner runner = simulateRunner(9, std::nullopt, {.days = 120, .fitnessDriftPercent = 0});
    const DateRange period = daysEnding(lastSimulatedDay(), 120);
    for (Workout& workout : runner.workouts) {
        const double share = static_cast<double>(workout.id) / 120;
        *workout.recording.summary.distanceM *= 1 + 0.062 * share;
    }
    const why::MetricTrend fitter = why::trendOf(runner.logbook(), Sport::Running, why::Metric::Pace, period);
    EXPECT_EQ(fitter.course, why::Course::Improving);
    EXPECT_NEAR(fitter.changePercent, -5.8, 2);
    EXPECT_THAT(asRead(why::writeTrend(fitter, Units::Metric).headline), HasSubstr("A real improvement: your pace is"));

    for (Workout& workout : runner.workouts) {
        *workout.recording.summary.avgHeartRateBpm += 10.0 * static_cast<double>(workout.id) / 120;
    }
    EXPECT_TRUE(why::improvementsIn(runner.logbook(), period).empty());
}

TEST(Progress, ARecordIsNewOnlyIfItBeatAnOlderOne)
{
    TrainingLog log;
    log.add({.daysAgo = 50, .minutes = 50, .paceSPerKm = 300});
    log.add({.daysAgo = 9, .minutes = 48, .paceSPerKm = 288});
    log.add({.daysAgo = 6, .minutes = 40, .paceSPerKm = 240, .surface = Surface::Indoor});
    log.add({.daysAgo = 3, .minutes = 23, .paceSPerKm = 276});

    const auto records = why::recordsOf(log.logbook(), daysEnding(log.today, 30));
    EXPECT_FALSE(records.at(0).previous);
    const why::RecordText tenK = why::writeRecord(records.at(1), Units::Metric);
    EXPECT_EQ(asRead(tenK.title + ' ' + tenK.value + ' ' + tenK.previous), "10K 48:00 50:00");
}

} // namespace
} // namespace debrief::test
