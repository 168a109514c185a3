#include "support/FakeIntervals.h"
#include "ui/WindowFixture.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class IntervalsWindow : public Window {
protected:
    void TearDown() override { close(); }

    FakeIntervals intervals;
};

TEST_F(IntervalsWindow, ConnectsWithOneKeyAndDeletesWhatCameOnDisconnecting)
{
    intervals.addRuns(today());
    openWith({{.daysAgo = 3}});
    openSettings("generalTab");
    click("intervalsConnectionConnect");
    enter("intervalsKey", "half a k");
    EXPECT_THAT(textOf("connectStatus"), HasSubstr("does not accept this key"));
    enter("intervalsKey", FakeIntervals::key);
    EXPECT_FALSE(shows("connectDialog"));
    EXPECT_EQ(textOf("notice"), "intervals.icu: 1 new workout.");
    EXPECT_THAT(textOf("intervalsConnection"), HasSubstr("Last synced today"));

    click("intervalsConnectionDisconnect");
    click("deleteSynced");
    click("confirmDisconnect");
    EXPECT_EQ(logbook().entries.size(), 1U);
    EXPECT_TRUE(shows("intervalsConnectionConnect"));
}

TEST_F(IntervalsWindow, SendsThePlanByAButtonAndRemembersToAfterEachSync)
{
    openWith(dailyRuns(30));
    openSettings("generalTab");
    EXPECT_FALSE(shows("sendPlanToIntervals"));
    click("intervalsConnectionConnect");
    enter("intervalsKey", FakeIntervals::key);
    EXPECT_TRUE(intervals.events.empty());
    click("planButton");
    click("sendWeekToIntervals");
    window().resize(600, 400);
    window().resize(1280, 720);
    ASSERT_GE(intervals.events.size(), 5U);
    EXPECT_THAT(textOf("notice"), testing::StartsWith("Sent " + std::to_string(intervals.events.size())));
    openSettings("generalTab");
    click("sendPlanToIntervals");
    EXPECT_EQ(textOf("notice"), "Your plan at intervals.icu is up to date.");
    click("send_plan_to_intervals");
    EXPECT_TRUE(logbook().profile.preferences.sendsPlanToIntervals);
}

} // namespace
} // namespace debrief::test
