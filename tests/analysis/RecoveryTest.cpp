#include "analysis/recovery/Recovery.h"

#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class RecoveryTest : public testing::Test {
protected:
    [[nodiscard]] Recovery now() const { return recoveryOn(log.logbook(), log.today).value(); }

    /// Last night first.
    void setHrv(const std::vector<double>& valuesMs)
    {
        for (int daysAgo = 0; const double hrvMs : valuesMs) {
            log.sleep(daysAgo++, {.hrvMs = hrvMs});
        }
    }

    TrainingLog log;
};

} // namespace

TEST_F(RecoveryTest, LastNightIsThatDaysNightOrNothing)
{
    log.sleep(7, {});
    EXPECT_FALSE(recoveryOn(log.logbook(), log.today));
    log.sleep(1, {.hours = 4});
    EXPECT_FALSE(now().sleepHours.lastNight);
    EXPECT_FALSE(now().wasShortNight);
    EXPECT_EQ(latestNight(log.logbook(), NightSource::Oura, log.today)->day, log.day(1));
}

TEST_F(RecoveryTest, AnUnwornNightIsNoDebt)
{
    for (const int daysAgo : {0, 2, 3, 6}) {
        log.sleep(daysAgo, {.hours = 7.5});
    }
    EXPECT_DOUBLE_EQ(*now().sleepDebtHours, 2);
    log.profile.preferences.sleepNeedHours = 7;
    EXPECT_DOUBLE_EQ(*now().sleepDebtHours, 0);
}

TEST_F(RecoveryTest, AHabitualShortSleeperIsNotWarnedEveryDay)
{
    for (int daysAgo = 0; daysAgo < 70; ++daysAgo) {
        log.sleep(daysAgo, {.hours = 6.5});
    }
    EXPECT_DOUBLE_EQ(*now().sleepDebtHours, 10.5);
    EXPECT_FALSE(now().isShortOfSleep);
    EXPECT_TRUE(now().isDebtUsual);
    EXPECT_FALSE(now().wasShortNight);

    for (int daysAgo = 0; daysAgo < 7; ++daysAgo) {
        log.sleep(daysAgo, {.hours = 5.4});
    }
    EXPECT_TRUE(now().isShortOfSleep);
    EXPECT_TRUE(now().wasShortNight);
}

TEST_F(RecoveryTest, TheNormalNeeds21NightsAndLeavesOutTheLastWeek)
{
    log.sleepAsUsual(28);
    EXPECT_FALSE(now().hrvMs.normal);
    log.sleepAsUsual(68);
    setHrv({20, 20, 20, 20, 20, 20, 20, 20});
    EXPECT_NEAR(now().hrvMs.normal->usual, 60, 0.01);
    EXPECT_NEAR(now().hrvMs.normal->range.low, 60 / 1.1, 0.1);
    EXPECT_EQ(now().hrvTrend, HrvTrend::Declining);
}

TEST_F(RecoveryTest, HrvDeclinesOnlyBelowTheAthletesOwnRange)
{
    log.sleepAsUsual();
    setHrv({58, 62, 66, 70});
    EXPECT_EQ(now().hrvDecliningDays, 3);
    EXPECT_FALSE(now().isHrvDeclining);
    setHrv({44, 50, 56, 70});
    EXPECT_TRUE(now().isHrvDeclining);
    setHrv({50, 44, 48, 70});
    EXPECT_TRUE(now().isHrvDeclining);
    setHrv({30, 66, 60});
    EXPECT_FALSE(now().isHrvDeclining) << "One bad night is no trend";
}

TEST_F(RecoveryTest, RestingPulseIsUpAfterTwoRaisedNights)
{
    log.sleepAsUsual();
    log.sleep(0, {.restingBpm = 58});
    EXPECT_EQ(now().restingTrend, PulseTrend::Stable);
    log.sleep(1, {.restingBpm = 55});
    EXPECT_EQ(now().restingTrend, PulseTrend::Up);
}

TEST_F(RecoveryTest, ANewDeviceStartsItsOwnBaseline)
{
    log.sleepAsUsual(70, Origin::Garmin);
    for (int daysAgo = 0; daysAgo < 3; ++daysAgo) {
        log.sleep(daysAgo, {.hrvMs = 35});
    }
    EXPECT_EQ(now().source, NightSource::Garmin);
    log.sleep(3, {.hrvMs = 35});
    EXPECT_EQ(now().source, NightSource::Oura);
    EXPECT_FALSE(now().hrvMs.normal);
    EXPECT_FALSE(now().isHrvDeclining);

    log.profile.preferences.nightSource = NightSource::Garmin;
    EXPECT_EQ(now().source, NightSource::Garmin);
}

TEST_F(RecoveryTest, TheRingsApiAndFileAreOneDeviceAndTheApiWins)
{
    log.sleepAsUsual(70, Origin::OuraFile);
    log.sleep(0, {.hours = 6.25});
    EXPECT_EQ(now().sleepHours.lastNight, 6.25);
    EXPECT_EQ(now().sleepHours.nightCount, 7);
}

TEST_F(RecoveryTest, ARangeHasEveryDayWornOrNot)
{
    log.sleep(20, {});
    const std::vector<Recovery> days = recoveryOver(log.logbook(), NightSource::Oura, daysEnding(log.today, 30));
    ASSERT_EQ(days.size(), 30);
    EXPECT_EQ(days.at(9).sleepHours.lastNight, 7.5);
    EXPECT_EQ(days.back().day, log.today);
    EXPECT_FALSE(days.back().sleepDebtHours);
}

TEST_F(RecoveryTest, TwoBadNightsAloneAreNotCalledUsual)
{
    for (int daysAgo = 8; daysAgo < 70; ++daysAgo) {
        log.sleep(daysAgo, {.hours = 8});
    }
    log.sleep(1, {.hours = 4});
    log.sleep(0, {.hours = 4});
    EXPECT_FALSE(now().isShortOfSleep);
    EXPECT_FALSE(now().isDebtUsual);
}

} // namespace debrief::test
