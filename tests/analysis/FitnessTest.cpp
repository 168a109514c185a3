#include "analysis/load/Fitness.h"

#include "analysis/performance/Trends.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace debrief::test {
namespace {

const QDate firstOfSeries(2026, 1, 5);

FitnessSeries seriesOf(const std::vector<int>& dailyTss, std::optional<double> startingFitness = {})
{
    std::map<QDate, double> byDay;
    for (const int tss : dailyTss) {
        byDay[firstOfSeries.addDays(std::ssize(byDay))] = tss;
    }
    return {byDay, startingFitness};
}

} // namespace

TEST(Fitness, ANewcomerWhoTrainsEvenlyIsNotExhausted)
{
    const FitnessSeries series = seriesOf(std::vector(20, 60));
    EXPECT_FALSE(series.on(firstOfSeries.addDays(13))->tsb);
    EXPECT_NEAR(*series.on(firstOfSeries.addDays(14))->tsb, 0, 1e-9);
    EXPECT_NEAR(series.on(firstOfSeries.addDays(14))->ctl, 60, 1e-9);
    EXPECT_FALSE(series.on(firstOfSeries.addDays(-1)));
}

TEST(Fitness, FromAStartingValueEachDayMovesByItsShare)
{
    const FitnessSeries series = seriesOf({92}, 50);
    EXPECT_NEAR(series.on(firstOfSeries)->ctl, 51, 1e-9);
    EXPECT_NEAR(series.on(firstOfSeries)->atl, 56, 1e-9);
    EXPECT_NEAR(series.on(firstOfSeries.addDays(1))->atl, 48, 1e-9) << "A day without a record is a rest day";
}

TEST(Fitness, BandsFollowTheFigureThatIsShown)
{
    EXPECT_EQ(bandOf(5.6), FormBand::Fresh);
    EXPECT_EQ(bandOf(5.4), FormBand::SlightlyFatigued);
    EXPECT_EQ(bandOf(-9.6), FormBand::ModerateFatigue);
    EXPECT_EQ(bandOf(-19.4), FormBand::ModerateFatigue);
    EXPECT_EQ(bandOf(-20), FormBand::HighFatigue);
}

TEST(Fitness, TheTrendLooksAWeekBack)
{
    TrainingLog log = TrainingLog::ofRegularRunner(20);
    for (int daysAgo = 0; daysAgo < daysPerWeek; ++daysAgo) {
        EXPECT_EQ(log.logbook().fitness.fatigueOn(log.day(daysAgo))->trend, FormTrend::Stable);
    }
    log.clearSince(4);
    EXPECT_EQ(log.logbook().fitness.fatigueOn(log.today)->trend, FormTrend::Improving);
}

TEST(Fitness, AHistoryStartsAnewAfterThreeMonthsWithoutARecord)
{
    const FitnessSeries series({{firstOfSeries, 50}, {firstOfSeries.addDays(400), 80}}, {});
    EXPECT_FALSE(series.fatigueOn(firstOfSeries.addDays(400)));
}

RC_GTEST_PROP(Fitness, ADaysFiguresDependOnNeitherTheRangeNorLaterDays, ())
{
    const auto loads = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 300)));
    const auto count = *rc::gen::inRange<std::ptrdiff_t>(1, std::ssize(loads) + 1);
    const QDate day = firstOfSeries.addDays(count - 1);

    const FitnessDay inShortRange = seriesOf(loads).over({day, day}).front();
    const FitnessDay knownThen = seriesOf({loads.begin(), loads.begin() + count}).over({firstOfSeries, day}).back();
    RC_ASSERT(inShortRange.ctl == knownThen.ctl);
    RC_ASSERT(inShortRange.atl == knownThen.atl);
    RC_ASSERT(inShortRange.sevenDayTss == knownThen.sevenDayTss);
}

TEST(Logbook, AWorkoutBelongsToTheLocalDateOfItsStart)
{
    TrainingLog log;
    log.add({.start = QTime(1, 44), .utcOffsetS = 2 * 3600});
    log.add({.start = QTime(23, 50), .utcOffsetS = -8 * 3600});
    EXPECT_EQ(log.logbook().entriesIn({log.today, log.today}).size(), 2);
}

TEST(Logbook, TwoWorkoutsOfOneDayBothCountInARangeThatEndsOnIt)
{
    TrainingLog log;
    log.add({.edits = {.manualTss = 40}});
    log.add({.start = QTime(23, 0), .edits = {.manualTss = 25}});
    const Logbook logbook = log.logbook();
    EXPECT_EQ(logbook.fitness.on(log.today)->sevenDayTss, 65);
    EXPECT_EQ(weeklyTotals(logbook, {log.today, log.today}).back().tss, 65);
}

TEST(Logbook, TheRecoveryDeficitIsInRealHours)
{
    TrainingLog log;
    log.add({.daysAgo = 1, .minutes = 60, .start = QTime(18, 0)});
    log.add({.start = QTime(7, 0)});
    log.wellness.push_back({.day = log.today, .origin = Origin::Garmin});
    log.wellness.back().set(WellnessField::RecoveryTimeHours, 30);
    EXPECT_NEAR(recoveryDeficitHours(log.logbook(), log.today), 18, 1e-9);
}

} // namespace debrief::test
