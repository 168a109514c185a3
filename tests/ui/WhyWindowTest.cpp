#include "services/athlete/Settings.h"
#include "ui/WindowFixture.h"
#include "ui/plan/RaceActions.h"
#include "ui/why/WaterfallView.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>

namespace debrief::test {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Window, ThePerformanceCardLeadsToItsWorkoutsExplanation)
{
    std::vector<Outline> runs = dailyRuns(20);
    std::ranges::find(runs, 2, &Outline::daysAgo)->speedMps /= 1.03;
    openWith(runs);
    pickRow(1);
    click("askWhy");

    EXPECT_THAT(textOf("whyAnswer"), AllOf(HasSubstr("3.0% slower than your recent average"),
                                           HasSubstr("nothing recorded says why"), HasSubstr("Based on 18 workouts")));
    EXPECT_EQ(find<ui::WaterfallView>("waterfall").steps().back().name, "This workout");
    EXPECT_THAT(textOf("similarWorkouts"), HasSubstr("5:40 /km"));
    EXPECT_THAT(textOf("similarWorkouts"), testing::Not(HasSubstr("Temperature")));

    choose("whyMetric", "Heart rate");
    EXPECT_THAT(textOf("whyAnswer"), HasSubstr("bpm"));
    click("openInCoach");
    EXPECT_EQ(selectedRow(), 1);
}

TEST_F(Window, EveryWhyQuestionSaysWhatItLacksAfterOneRun)
{
    openWith(dailyRuns(1));
    click("whyButton");
    EXPECT_THAT(textOf("whyAnswer"), HasSubstr("Too few workouts yet"));
    EXPECT_FALSE(shows("waterfall"));
    for (const auto& [tab, words] : {std::pair{"factorsTab", "Too little to go by"},
                                     {"fatigueTab", "Too early to tell"},
                                     {"raceTab", "No race ahead"},
                                     {"whatIfTab", "Too few runs"},
                                     {"progressTab", "Too few workouts"}}) {
        openTab(tab);
        EXPECT_THAT(textOf(tab), HasSubstr(words));
    }
}

TEST_F(Window, RaceWeekFollowsTheSavedRaces)
{
    openWith(dailyRuns(20));
    click("whyButton");
    openTab("raceTab");
    EXPECT_TRUE(shows("addRaceAhead"));
    for (const Race& race : {Race{today().addDays(9), 5000}, Race{today().addDays(30), 10'000}}) {
        ui::RaceActions::replace(window().session(), std::nullopt, race);
        settle();
    }
    EXPECT_FALSE(shows("noRaceAhead"));
    EXPECT_THAT(textOf("raceAnswer"), HasSubstr("5K on Sat 4 Jul 2026"));
    QTest::keyClick(&find("whyRace"), Qt::Key_Down);
    settle();
    EXPECT_THAT(textOf("raceAnswer"), HasSubstr("10K on Sat 25 Jul 2026"));
}

TEST_F(Window, WhatIfShowsWhatItAssumesAndAsksForNoNightWithoutOne)
{
    openWith(dailyRuns(30));
    click("whyButton");
    openTab("whatIfTab");
    EXPECT_EQ(find<QLineEdit>("ifDistance").placeholderText(), "3.6");
    EXPECT_EQ(find<QLineEdit>("ifHeartRate").placeholderText(), "140");
    EXPECT_FALSE(shows("if_sleep_duration_hours"));
}

TEST_F(Window, AirTemperatureIsTypedInTheAthletesUnits)
{
    openWith(dailyRuns(1));
    window().session().edit([](Database& database) { return saveSettingText(database, "units", "imperial", {}); });
    openTab("editTab");
    enter("temperature_c", "86");
    EXPECT_NEAR(*logbook().entries.back().workout.edits.temperatureC, 30, 1e-9);
    EXPECT_EQ(find<QLineEdit>("temperature_c").text(), "86");

    enter("temperature_c", "hot");
    EXPECT_THAT(textOf("editError"), HasSubstr("from -58 to 131"));
    enter("temperature_c", "");
    EXPECT_FALSE(logbook().entries.back().workout.edits.temperatureC);
}

} // namespace debrief::test
