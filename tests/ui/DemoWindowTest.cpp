#include "support/Patterns.h"
#include "ui/PageWalk.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"
#include "ui/why/WaterfallView.h"

#include <QDateEdit>
#include <QFile>

namespace debrief::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;

class DemoWindow : public PageWalk {
protected:
    void findCausesAndPlanARace()
    {
        click("whyButton");
        const std::vector<why::Step> brief = find<ui::WaterfallView>("waterfall").steps();
        const auto folded = std::ranges::find(brief, QString("Small effects"), &why::Step::name);
        ASSERT_NE(folded, brief.end());
        EXPECT_NEAR(folded->to, std::next(folded)->from, 1e-6) << "The steps still add up";
        click("everyStep");
        EXPECT_GT(find<ui::WaterfallView>("waterfall").steps().size(), brief.size());

        openTab("factorsTab");
        choose("factorsSport", "Run");
        EXPECT_THAT(textOf("factorsAnswer"), ContainsPattern("What predicts your pace: [^.]*Sleep"));
        EXPECT_GT(find<ui::Chart>("factorChart").chartData().x.size(), 100);

        openTab("whatIfTab");
        enter("if_sleep_duration_hours", "5");
        enter("ifTemperature", "28");
        EXPECT_THAT(textOf("whatIfAnswer"),
                    AllOf(HasSubstr("Less sleep makes it"), HasSubstr("Warmer weather makes it")));
        enter("ifTemperature", "280");
        EXPECT_THAT(textOf("whatIfError"), HasSubstr("from -50 to 55"));

        openTab("raceTab");
        click("openPlan");
        EXPECT_EQ(textOf("goalName"), "Riverside Half");
    }
};

} // namespace

// One test, as the demo athlete takes long to make.
TEST_F(DemoWindow, FillsEveryPageAndLeavesTheOwnDatabaseUntouched)
{
    open();
    click("tryDemo");
    const QString throwaway = window().session().databasePath();
    EXPECT_TRUE(shows("demoBanner"));
    EXPECT_GT(rowCount(), 100);
    for (const char* name : {"headline", "tomorrowCard"}) {
        EXPECT_EQ(find(name).visibleRegion().boundingRect(), find(name).rect()) << name << " needs scrolling";
    }
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("Against the plan"));
    EXPECT_TRUE(
        std::ranges::any_of(logbook().outings, [](const Outing& outing) { return outing.weather.has_value(); }));
    EXPECT_FALSE(shows("weatherCredit")) << "No service made this weather";
    click("illToday");

    findCausesAndPlanARace();
    walkPages();
    click("leaveDemo");
    EXPECT_FALSE(shows("demoBanner"));
    EXPECT_TRUE(shows("welcomePage"));
    EXPECT_TRUE(logbook().entries.empty());
    EXPECT_TRUE(logbook().profile.illDays.empty());
    EXPECT_TRUE(logbook().profile.thresholds.empty());
    EXPECT_TRUE(eventually([&throwaway] { return !QFile::exists(throwaway); }));
}

TEST_F(Window, FilesDroppedOnTheDemoGoToTheOwnDatabase)
{
    open(true);
    EXPECT_FALSE(QFile::exists(databasePath()));

    drop(write(activityOf({.name = "Mine"})));
    settle();
    EXPECT_FALSE(shows("demoBanner"));

    close();
    open();
    EXPECT_EQ(rowCount(), 1);
    EXPECT_EQ(textOf("workoutTitle"), "Mine");
}

} // namespace debrief::test
