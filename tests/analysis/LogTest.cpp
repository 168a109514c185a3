#include "analysis/log/ShoeUse.h"
#include "analysis/log/Volume.h"
#include "analysis/performance/DurationCurve.h"
#include "analysis/performance/Records.h"
#include "support/Recorder.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Field;

TEST(Totals, CountOnlyTheDaysAskedForAndKeepEmptyPeriods)
{
    TrainingLog log;
    for (const int daysAgo : {20, 14, 0}) {
        log.add({.daysAgo = daysAgo, .minutes = 50, .paceSPerKm = 300});
    }
    log.add({.daysAgo = 1, .minutes = 60, .paceSPerKm = 120, .sport = Sport::Cycling});
    const auto weeks = volumeByPeriod(log.logbook(), {log.day(19), log.today}, CalendarUnit::Week, Sport::Running);
    ASSERT_EQ(weeks.size(), 3);
    EXPECT_EQ(weeks[0].start, QDate(2026, 6, 8));
    EXPECT_EQ(weeks[0].volume.distanceM, 10'000);
    EXPECT_EQ(weeks[1].volume.workoutCount, 0);
    EXPECT_EQ(weeks[2].volume.durationS, 3000);
    EXPECT_EQ(volumeIn(log.logbook(), {log.day(1), log.today}).distanceM, 40'000);
}

TEST(Totals, AWarmUpAndItsRunAreOneOuting)
{
    TrainingLog log;
    log.add({.minutes = 15});
    log.add({.minutes = 40, .start = {7, 20}});
    const Volume volume = volumeIn(log.logbook(), {log.today, log.today});
    EXPECT_EQ(volume.workoutCount, 2);
    EXPECT_EQ(volume.outingCount, 1);
}

TEST(Totals, YearsLineUpByDateAcrossALeapDay)
{
    TrainingLog log;
    log.today = {2025, 3, 1};
    for (const QDate day : {QDate(2024, 2, 29), QDate(2024, 3, 2), QDate(2025, 2, 28)}) {
        log.add({.daysAgo = static_cast<int>(day.daysTo(log.today)), .minutes = 50, .paceSPerKm = 300});
    }
    const auto years = runningTotals(log.logbook(), log.today, 5, VolumeMeasure::Distance, {});
    constexpr std::size_t firstOfMarch = 60;
    ASSERT_EQ(years.size(), 2);
    EXPECT_FALSE(years[0].amounts.front()) << "Before the log began";
    EXPECT_EQ(years[0].amounts.back(), 20'000);
    EXPECT_EQ(years[1].amounts[firstOfMarch], 10'000);
    EXPECT_FALSE(years[1].amounts[firstOfMarch + 1]);
    EXPECT_FALSE(volumeToDate(log.logbook(), log.today, CalendarUnit::Year, {}).previous) << "Known for two days only";
    log.add({.daysAgo = static_cast<int>(QDate(2023, 12, 30).daysTo(log.today))});
    EXPECT_EQ(volumeToDate(log.logbook(), log.today, CalendarUnit::Year, {}).previous->distanceM, 10'000);
}

TEST(Records, TheirHistoryHoldsEachBestInItsTime)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    for (const auto& [daysAgo, seconds] : {std::pair(41, 1300), {21, 1320}, {1, 1250}}) {
        log.addRecorded(daysAgo, record({{.seconds = seconds, .speedMps = 5040.0 / seconds, .bpm = 178}}));
    }
    const Logbook logbook = log.logbook();
    const why::Record best = why::recordsOf(logbook, daysEnding(log.today, 30)).front();
    EXPECT_EQ(best.previous, 1300);
    EXPECT_THAT(why::historyOf(logbook, best),
                ElementsAre(Field(&why::Record::value, 1300), Field(&why::Record::value, 1250)));
}

TEST(DurationCurves, GiveBackTheCriticalSpeedThatTheEffortsFollow)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(9, record({{.seconds = 3000}}));
    const auto curve = [&] { return durationCurveOf(log.logbook(), Sport::Running, {QDate(), log.today}); };
    EXPECT_FALSE(curve().critical) << "Easy running tells nothing of it";

    for (int daysAgo = 21; const int seconds : {180, 300, 420, 600, 900, 1200}) {
        log.addRecorded(daysAgo += 2, record({{.seconds = 611},
                                              {.seconds = seconds, .speedMps = 3.9 + 160.0 / seconds, .bpm = 178},
                                              {.seconds = 300}}));
    }
    ASSERT_TRUE(curve().critical);
    EXPECT_THAT(curve().critical->output, DoubleNear(3.9, 0.02));
    EXPECT_THAT(curve().critical->reserve, DoubleNear(160, 10));
    EXPECT_TRUE(std::ranges::is_sorted(curve().bests, std::ranges::greater(), &CurveBest::output));
}

TEST(DurationCurves, ARaceIsNoFasterThanItsCourseAllows)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    // The GPS makes 5,100 m of it.
    log.addRecorded(3, record({{.seconds = 1250, .speedMps = 4.08, .bpm = 180}})).edits.kind = WorkoutKind::Race;
    EXPECT_THAT(durationCurveOf(log.logbook(), Sport::Running, {QDate(), log.today}).at(1200)->output,
                DoubleNear(4, 0.02));
}

TEST(DurationCurves, TheQuickStartOfOneRaceGivesNoCriticalSpeed)
{
    TrainingLog log;
    log.addRecorded(0, record({{.seconds = 180, .speedMps = 3.9}, {.seconds = 1200, .speedMps = 3.3}})).edits.kind =
        WorkoutKind::Race;
    EXPECT_FALSE(durationCurveOf(log.logbook(), Sport::Running, {QDate(), log.today}).critical);
}

TEST(DurationCurves, EffortsOfUnequalZealGiveNoCriticalSpeed)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(5, record({{.seconds = 600, .speedMps = 4.24, .bpm = 178}}));
    log.addRecorded(3, record({{.seconds = 1200, .speedMps = 3.65, .bpm = 160}}));
    EXPECT_FALSE(durationCurveOf(log.logbook(), Sport::Running, {QDate(), log.today}).critical);
}

TEST(DurationCurves, EasyRidesGiveNoCriticalPowerAndAHikeNoPace)
{
    TrainingLog log = TrainingLog::withThresholds();
    log.addRecorded(
        5, record({{.seconds = 180, .speedMps = 8, .powerW = 200}, {.seconds = 1500, .speedMps = 8, .powerW = 165}},
                  Sport::Cycling));
    log.addRecorded(3, record({{.seconds = 3700}}));
    log.addRecorded(1, record({{.seconds = 5500, .speedMps = 1.7}}));
    const DurationCurve rides = durationCurveOf(log.logbook(), Sport::Cycling, {QDate(), log.today});
    EXPECT_EQ(rides.at(5)->output, 200);
    EXPECT_FALSE(rides.critical);
    EXPECT_EQ(durationCurveOf(log.logbook(), Sport::Running, {QDate(), log.today}).bests.back().durationS, 3600);
}

TEST(DurationCurves, ADoubtedStretchSetsNoPointEvenThinnedOut)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(1, record({{.seconds = 3700}}));
    log.addRecorded(0, record({{.seconds = 1500}, {.seconds = 1220, .speedMps = 4.4, .bpm = 110}}));
    const DurationCurve curve = durationCurveOf(log.logbook(), Sport::Running, {QDate(), log.today});
    for (const double durationS : {420, 1200, 2700}) {
        EXPECT_THAT(curve.at(durationS)->output, DoubleNear(3, 0.01)) << durationS;
    }
}

TEST(Shoes, TheReminderIsOnlyForAPairInUse)
{
    TrainingLog log;
    log.profile.shoes = {{.name = "Blue", .earlierM = 695'000}};
    log.add({.minutes = 50, .paceSPerKm = 300, .edits = {.shoe = "Blue"}});
    EXPECT_EQ(wornOutShoe(log.logbook(), log.today)->totalM(), 705'000);
    EXPECT_FALSE(wornOutShoe(log.logbook(), log.day(1)));
    EXPECT_FALSE(wornOutShoe(log.logbook(), log.today.addDays(28)));
    log.profile.shoes.front().isRetired = true;
    EXPECT_FALSE(wornOutShoe(log.logbook(), log.today));
}

} // namespace debrief::test
