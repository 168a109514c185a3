#include "domain/Utc.h"
#include "store/WellnessDays.h"
#include "support/TrainingLog.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class OuraWindow : public Window {
protected:
    OuraWindow() { log.today = today(); }

    void openOnNights()
    {
        mergeWellness(*Database::open(databasePath()).value(), log.wellness);
        open();
        click("ouraButton");
    }

    TrainingLog log;
};

} // namespace

TEST_F(OuraWindow, WithoutNightsItSaysWhatToDo)
{
    openOnNights();
    EXPECT_THAT(textOf("noNights"), HasSubstr("Connect your ring"));
    EXPECT_FALSE(shows("sleepChart"));
    EXPECT_EQ(textOf("pageTitle"), "Sleep");
}

TEST_F(OuraWindow, ShowsLastNightAgainstTheAthletesNormal)
{
    using enum SleepStage;
    log.sleepAsUsual();
    log.sleep(0, {5.5, 41, 50});
    log.wellness.back().hypnogram = {timeAtOffset(today().addDays(-1), QTime(22, 44), 7200),
                                     {Awake, Light, Deep, Deep, Rem}};
    openOnNights();

    EXPECT_EQ(textOf("pageTitle"), "Oura");
    EXPECT_THAT(textOf("ouraPage"), testing::Not(HasSubstr("Resting heart rate"))) << "One name for one figure";
    EXPECT_THAT(textOf("lastNight"), HasSubstr("Last night"));
    EXPECT_THAT(textOf("sleepTile"), HasSubstr("5 h 30 min\nShort"));
    EXPECT_THAT(textOf("hrvTile"), HasSubstr("41 ms\nBelow normal"));
    EXPECT_THAT(textOf("restingTile"), HasSubstr("Lowest heart rate\n50 bpm\nNormal"));
    EXPECT_THAT(asRead(find("stagesChart").accessibleDescription()), HasSubstr("Deep 10 min"));
    EXPECT_NEAR(find<ui::Chart>("hrvChart").chartData().ribbons.at(0).ranges.back()->low, 60 / 1.1, 0.1);

    EXPECT_EQ(find<ui::Chart>("sleepChart").chartData().x.size(), 30);
    click("range0");
    EXPECT_EQ(find<ui::Chart>("sleepChart").chartData().x.size(), 7);
}

TEST_F(OuraWindow, AnOlderNightIsNamedByItsDateAndAnUnwornOneLeavesAGap)
{
    log.sleep(4, {.origin = Origin::Garmin});
    log.sleep(2, {.hrvMs = {}, .origin = Origin::Garmin});
    openOnNights();

    EXPECT_THAT(textOf("lastNight"), testing::AllOf(HasSubstr("The night to Tue 23 Jun 2026"), HasSubstr("Garmin")));
    EXPECT_EQ(textOf("pageTitle"), "Sleep");
    EXPECT_FALSE(shows("ouraStrip"));
    EXPECT_EQ(valueOf("hrvTile"), "–");
    const auto& hours = find<ui::Chart>("sleepChart").chartData().series.front().values;
    EXPECT_THAT(hours,
                testing::ElementsAre(std::nullopt, std::nullopt, 7.5, std::nullopt, 7.5, std::nullopt, std::nullopt));
}

TEST_F(OuraWindow, NightsThatAreAllAlikeKeepAReadableAxis)
{
    for (int daysAgo = 0; daysAgo < 40; ++daysAgo) {
        log.sleep(daysAgo, {});
    }
    openOnNights();
    const ValueRange axisMs = find<ui::Chart>("hrvChart").viewed().y;
    EXPECT_GT(axisMs.high - axisMs.low, 5);
}

TEST_F(OuraWindow, FollowsTheSleepSettings)
{
    log.sleep(0, {.hours = 7});
    openOnNights();
    EXPECT_EQ(valueOf("debtTile"), "1 h");

    openSettings("bodyTab");
    enter("sleep_need_hours", "7.5");
    click("ouraButton");
    EXPECT_EQ(valueOf("debtTile"), "30 min");

    click("settingsButton");
    choose("night_source", "Garmin");
    click("ouraButton");
    EXPECT_THAT(textOf("noNights"), HasSubstr("the device that you chose"));
}

} // namespace debrief::test
