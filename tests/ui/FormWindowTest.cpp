#include "support/FormRun.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"

#include <QComboBox>
#include <QListWidget>
#include <QTest>

namespace debrief::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FormWindow : public Window {
protected:
    void writeRun(int daysAgo, FormRun run)
    {
        run.startUnixS = QDateTime(today().addDays(-daysAgo), QTime(7, 0)).toSecsSinceEpoch();
        write(run.record());
    }

    void openEventfulRun()
    {
        writeRun(1, {.spells = {{.fromS = 600, .toS = 720, .fasterMps = -0.6, .grade = 0.09},
                                {.fromS = 1500, .toS = 1600, .fasterMps = 1},
                                {.fromS = 2600, .toS = 3700, .tiredness = 0.65}}});
        openWith({});
        openTab("formTab");
    }

    [[nodiscard]] std::vector<std::string> moments() const
    {
        std::vector<std::string> titles;
        const auto& list = find<QListWidget>("formMoments");
        titles.reserve(list.count());
        for (int i = 0; i < list.count(); ++i) {
            titles.push_back(asRead(list.item(i)->text()));
        }
        return titles;
    }
};

TEST_F(FormWindow, ShowsEachMomentWithItsCauseAndTheFade)
{
    openEventfulRun();
    EXPECT_THAT(moments(), ElementsAre(HasSubstr("Climb of"), HasSubstr("Faster, 4:1"), "Looks like fatigue"));
    EXPECT_EQ(textOf("fadeChip"), "Late fade");
    EXPECT_THAT(textOf("formVerdict"), HasSubstr("ground contact was 5% longer"));
    EXPECT_THAT(textOf("formAdvice"), HasSubstr("start a little easier"));

    auto& contact = find<ui::Chart>("firstFormChart");
    EXPECT_EQ(contact.chartData().highlights.size(), 3);
    contact.moveCursorTo(660);
    EXPECT_THAT(asRead(contact.accessibleDescription()),
                testing::MatchesRegex("11:0. · Ground contact 2.. ms · Expected 2.. ms to 3.. ms · Hill"));
}

TEST_F(FormWindow, FiltersTheListAndTheMarks)
{
    openEventfulRun();
    choose("formCause", "Pace");
    EXPECT_THAT(moments(), ElementsAre(HasSubstr("Faster")));
    EXPECT_EQ(find<ui::Chart>("firstFormChart").chartData().highlights.size(), 1);

    choose("formCause", "Fatigue");
    choose("formSeverity", "Large");
    choose("formMetric", "Vertical ratio");
    EXPECT_THAT(textOf("noMoments"), HasSubstr("No change matches"));
    EXPECT_EQ(find("firstFormChart").accessibleName(), "Vertical ratio");
    EXPECT_FALSE(shows("secondFormChart"));
}

TEST_F(FormWindow, AClickZoomsEveryChartToThatMoment)
{
    openEventfulRun();
    auto& list = find<QListWidget>("formMoments");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
    const auto& ratio = find<ui::Chart>("thirdFormChart");
    EXPECT_NEAR(ratio.viewed().x.low, 1380, 15);
    EXPECT_NEAR(ratio.viewed().x.high, 1720, 15);

    click("illToday");
    EXPECT_TRUE(ratio.isZoomed()) << "An edit must not reset the zoom";
    click("resetFormZoom");
    EXPECT_FALSE(ratio.isZoomed());
    EXPECT_TRUE(list.selectedItems().isEmpty());
}

TEST_F(FormWindow, SaysWhyAWorkoutHasNoForm)
{
    writeRun(3, {});
    openWith({{.daysAgo = 1}, {.daysAgo = 2, .sport = Sport::Cycling}});
    openTab("formTab");
    EXPECT_THAT(textOf("noForm"), HasSubstr("No form data"));
    pickRow(1);
    EXPECT_THAT(textOf("noForm"), HasSubstr("Form is for runs"));
    pickRow(2);
    EXPECT_FALSE(shows("noForm"));
    EXPECT_EQ(textOf("fadeChip"), "Form held");
    EXPECT_THAT(textOf("noMoments"), HasSubstr("Steady throughout"));
}

TEST_F(FormWindow, FitnessShowsOneSensorAtATime)
{
    writeRun(9, {.durationS = 900, .contactMs = 280});
    writeRun(6, {.hasStrap = true});
    writeRun(3, {.spells = {{.fromS = 2500, .toS = 3700, .tiredness = 1}}, .hasStrap = true});
    openWith({});
    click("fitnessButton");
    const auto levels = [this] { return find<ui::Chart>("formLevelChart").chartData().series.front().values; };
    const auto near = [](double value) { return testing::Optional(testing::DoubleNear(value, 3)); };
    EXPECT_THAT(levels(), ElementsAre(near(255), near(255)));
    EXPECT_THAT(find<ui::Chart>("formFadeChart").chartData().series.back().values, ElementsAre(std::nullopt, near(8)));

    choose("formHistorySensor", find<QComboBox>("formHistorySensor").itemText(1));
    EXPECT_THAT(levels(), ElementsAre(near(280)));
    choose("formHistoryMetric", "Cadence");
    EXPECT_THAT(levels(), ElementsAre(near(170)));
}

} // namespace
} // namespace debrief::test
