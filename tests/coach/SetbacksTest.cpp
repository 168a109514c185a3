#include "coach/wording/SetbackWords.h"
#include "support/Speaking.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {

TEST(Setbacks, ComeNewestFirstWithTheRunningBeforeThem)
{
    const Speaking english(Language::English);
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.add({.daysAgo = 8, .minutes = 55, .start = {18, 0}});
    log.profile.checkIns = {
        {log.day(6), {.pain = 4, .painPlace = "left calf"}}, {log.day(5), {.pain = 6}}, {log.day(3), {.pain = 0}}};
    log.profile.illDays = {log.day(66), log.day(64), log.day(30), log.day(-1)};

    const std::vector<Setback> setbacks = setbacksIn(log.logbook(), log.today);
    ASSERT_EQ(setbacks.size(), 3);
    const SetbackText pain = writeSetback(setbacks[0], Display(Units::Metric));
    EXPECT_EQ(pain.title, "Pain: left calf");
    EXPECT_EQ(asRead(pain.course), "At worst 6 out of 10. It had eased by Thu 25 Jun 2026.");
    EXPECT_THAT(asRead(pain.runningBefore),
                testing::StartsWith("You ran 58.8 km in the seven days before, against 48.8 km a week"));
    EXPECT_EQ(setbacks[2].days.first.daysTo(setbacks[2].days.last), 2);
    EXPECT_FALSE(setbacks[2].weekBefore) << "The log had only just begun";
}

} // namespace debrief::test
