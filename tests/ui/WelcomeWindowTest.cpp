#include "PageWalk.h"
#include "support/ServiceExports.h"
#include "support/Zip.h"
#include "ui/welcome/WatchGuides.h"

namespace debrief::test {

using testing::HasSubstr;
using testing::Not;
using WelcomeWindow = PageWalk;

TEST_F(WelcomeWindow, ShowsTheStepsOfTheChosenWatchAloneAndWhole)
{
    open();
    window().resize(window().minimumSize());
    window().activateWindow();
    ASSERT_TRUE(eventually([this] { return window().isActiveWindow(); }));
    EXPECT_THAT(textOf("watchSteps"), HasSubstr("Paste the key"));
    const std::vector<ui::WatchGuide> guides = ui::watchGuides();
    for (std::size_t i = 1; i < guides.size(); ++i) {
        click("watch" + QString::number(i));
        EXPECT_THAT(textOf("watchSteps"), HasSubstr(guides[i].steps.front().toStdString()));
        EXPECT_THAT(textOf("watchSteps"), Not(HasSubstr("Paste the key")));
        EXPECT_TRUE(shows("chooseFiles") && shows("tryDemo"));
        inspect(window());
    }
}

TEST_F(WelcomeWindow, OffersOtherBrandsASyncThroughIntervals)
{
    open();
    click("watch4");
    click("connectForCoros");
    EXPECT_TRUE(shows("intervalsKey"));
}

TEST_F(WelcomeWindow, TakesAnyExportWhicheverWatchIsChosen)
{
    open();
    click("watch3");
    const QByteArray list = stravaHeader + stravaRowOf(activityOf({}), {.title = "Round the lake", .note = "Windy"});
    drop(write("export.zip", zipOf({{"activities.csv", list}})));
    settle();
    EXPECT_FALSE(shows("welcomePage"));
    EXPECT_THAT(textOf("coachPage"), HasSubstr("Round the lake"));
    EXPECT_THAT(textOf("coachPage"), HasSubstr("Windy"));
    click("noticeAction");
    EXPECT_THAT(textOf("importDetails"), HasSubstr("The training is from Wed 24 Jun 2026."));
}

} // namespace debrief::test
