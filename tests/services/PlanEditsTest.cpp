#include "services/athlete/PlanEdits.h"

#include "store/Profiles.h"
#include "support/TrainingLog.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class PlanEdits : public testing::Test {
protected:
    PlanEdits() { log.profile.races = {{date(69), 10'000}}; }

    [[nodiscard]] QDate date(int day) const { return log.today.addDays(1 + day); }

    [[nodiscard]] TrainingPlan plan()
    {
        log.profile.dayChanges = loadProfile(*database).dayChanges;
        return makePlan(log.logbook(), date(0));
    }

    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("debrief.sqlite")).value();
    TrainingLog log = TrainingLog::ofRegularRunner();
};

} // namespace

TEST_F(PlanEdits, ASwapExchangesTwoDaysAndIsTakenBackWhole)
{
    const TrainingPlan before = plan();
    ASSERT_TRUE(swapDays(*database, before, date(1), date(2)));
    ASSERT_TRUE(swapDays(*database, plan(), date(2), date(4)));
    EXPECT_EQ(plan().days.at(4).sessions(), before.days.at(1).sessions());
    EXPECT_EQ(plan().days.at(1).sessions(), before.days.at(2).sessions());
    EXPECT_TRUE(plan().days.at(2).sessions().empty());

    ASSERT_TRUE(resetDays(*database, {date(4), date(4)}));
    EXPECT_TRUE(loadProfile(*database).dayChanges.empty());
}

TEST_F(PlanEdits, NonsenseIsRefusedAndChangesNothing)
{
    EXPECT_FALSE(swapDays(*database, plan(), date(1), date(8)));
    EXPECT_FALSE(swapDays(*database, plan(), date(68), date(69)));
    EXPECT_FALSE(swapDays(*database, plan(), date(0), date(4)));
    EXPECT_FALSE(skipDay(*database, plan(), date(-1)));
    EXPECT_FALSE(blockDays(*database, {date(3), date(2)}));
    EXPECT_TRUE(loadProfile(*database).dayChanges.empty());
}

TEST_F(PlanEdits, BlockedDaysHoldNothingButARace)
{
    ASSERT_TRUE(blockDays(*database, {date(63), date(69)}));
    EXPECT_EQ(plan().weeks.back().runM, 10'000);
}

} // namespace debrief::test
