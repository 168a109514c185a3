#include "services/athlete/Shoes.h"

#include "ImportFixture.h"
#include "services/backup/Export.h"
#include "services/backup/ExportedActivityList.h"
#include "support/Corrections.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class ShoeKeeping : public testing::Test, protected ImportBench {
protected:
    ShoeKeeping()
    {
        for (int day = 0; day < 4; ++day) {
            importBytes(fitFileOf(outingAt(day * 1440.0, {{.seconds = 1200}})));
        }
    }

    [[nodiscard]] QDate dayOf(std::size_t run) const { return logbook().entries.at(run).day; }

    [[nodiscard]] QString worn() const
    {
        QStringList names;
        std::ranges::transform(logbook().entries, std::back_inserter(names), &Entry::shoe);
        return names.join(u',');
    }
};

} // namespace

TEST_F(ShoeKeeping, ANewDefaultOrRetirementLeavesEarlierRunsAlone)
{
    ASSERT_TRUE(changeShoe(*database, "Blue", {.isDefault = true}, dayOf(0)));
    ASSERT_TRUE(changeShoe(*database, "blue", {.isDefault = true}, dayOf(1)));
    ASSERT_TRUE(changeShoe(*database, "Blue", {.isRetired = true}, dayOf(2)));
    EXPECT_EQ(worn(), "Blue,Blue,Blue,");
    ASSERT_TRUE(changeShoe(*database, "Red", {.isDefault = true}, dayOf(2)));
    EXPECT_EQ(worn(), "Blue,Blue,Red,Red");
    ASSERT_TRUE(removeShoe(*database, "Red"));
    EXPECT_EQ(worn(), "Blue,Blue,,");
}

TEST_F(ShoeKeeping, AStartIsCorrectedWithoutLosingAnotherTimeInThePair)
{
    const auto start = [&](const char* name, std::size_t run) {
        return changeShoe(*database, name, {.isDefault = true, .defaultFrom = dayOf(run)}, dayOf(3)).has_value();
    };
    ASSERT_TRUE(start("Blue", 1) && start("Red", 2) && start("Blue", 3));
    ASSERT_TRUE(start("Blue", 0));
    EXPECT_EQ(worn(), "Blue,Blue,Red,Blue");
    ASSERT_TRUE(start("Blue", 1));
    EXPECT_EQ(worn(), ",Blue,Red,Blue");
}

TEST_F(ShoeKeeping, AnOlderExportDoesNotBringBackARenamedPair)
{
    ASSERT_TRUE(changeShoe(*database, "Blue", {.isDefault = true}, dayOf(2)));
    ASSERT_TRUE(exportTo(*database, inbox() + "/out", {}));
    ASSERT_TRUE(changeShoe(*database, "Blue", {.name = "Navy", .isDefault = true, .defaultFrom = dayOf(0)}, dayOf(3)));
    importFrom(inbox() + "/out");
    EXPECT_EQ(worn(), "Navy,Navy,Navy,Navy");
    EXPECT_EQ(logbook().profile.shoes.size(), 1);
}

TEST_F(ShoeKeeping, RenamingReachesEveryWorkout)
{
    ASSERT_TRUE(editWorkout(*database, logbook().entries.at(0).workout.id, {.shoe = "Blue"}));
    ASSERT_TRUE(changeShoe(*database, "BLUE", {.isDefault = true}, dayOf(3)));
    ASSERT_TRUE(changeShoe(*database, "Blue", {.name = "青い'靴"}, dayOf(3)));
    EXPECT_EQ(worn(), "青い'靴,,,青い'靴");
    EXPECT_FALSE(removeShoe(*database, "青い'靴"));
}

TEST_F(ShoeKeeping, NonsenseIsRefusedAndChangesNothing)
{
    ASSERT_TRUE(changeShoe(*database, "Red", {}, dayOf(0)));
    ASSERT_TRUE(editWorkout(*database, logbook().entries.at(0).workout.id, {.shoe = "Blue"}));
    for (const ShoeChange& change : {ShoeChange{.name = "red"},
                                     {.name = " "},
                                     {.name = QString(61, u'x')},
                                     {.earlierM = -1},
                                     {.limitM = std::nan("")},
                                     {.isDefault = true, .defaultFrom = dayOf(3)}}) {
        EXPECT_FALSE(changeShoe(*database, "Blue", change, dayOf(0)));
    }
    EXPECT_FALSE(changeShoe(*database, "Bleu", {.isRetired = true}, dayOf(0)));
    EXPECT_EQ(worn(), "Blue,,,");
    EXPECT_EQ(logbook().profile.shoes, std::vector{Shoe{.name = "Red"}});
}

TEST_F(ShoeKeeping, ComesBackFromAnExport)
{
    ASSERT_TRUE(changeShoe(*database, "=Blue", {.earlierM = 5000, .limitM = 500'000, .isDefault = true}, dayOf(1)));
    ASSERT_TRUE(changeShoe(*database, "=Blue", {.isRetired = true}, dayOf(2)));
    ASSERT_TRUE(exportTo(*database, inbox() + "/out", {}));
    const ImportBench fresh;
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(fresh.importFrom(inbox() + "/out").failed, testing::IsEmpty());
    }
    EXPECT_EQ(fresh.logbook().profile.shoes, logbook().profile.shoes);
    EXPECT_EQ(fresh.logbook().profile.defaultShoes, logbook().profile.defaultShoes);
    EXPECT_THAT(activityListOf(logbook()).toStdString(), testing::HasSubstr("'=Blue"));
}

} // namespace debrief::test
