#include "services/plan/KeepAdvice.h"

#include "coach/planning/TrainingPlan.h"
#include "formats/export/ExportState.h"
#include "services/ImportFixture.h"
#include "services/backup/Export.h"
#include "store/AdvisedDays.h"
#include "store/Query.h"
#include "support/Sessions.h"
#include "support/StoredLog.h"

namespace debrief::test {
namespace {

/// It is Monday, and the runner's last workout was yesterday.
class StoredAdvice : public testing::Test, public ImportBench {
protected:
    StoredAdvice() { storeTraining(*database, log); }

    void look(QDate day) const { keepAdvice(*database, logbook(), day); }

    void fallIll(QDate day) const { ASSERT_TRUE(markIllDay(*database, day, true)); }

    TrainingLog log = TrainingLog::ofRegularRunner();
    QDate monday = log.day(-1);
    QDate tuesday = log.day(-2);
};

} // namespace

TEST_F(StoredAdvice, IsThePlanOfTheComingWeekAndALaterLookLeavesThePastAlone)
{
    look(monday);
    const Logbook before = logbook();
    ASSERT_EQ(before.advised.size(), 8);
    for (const PlanDay& day : makePlan(before, monday, 8).days) {
        EXPECT_EQ(before.advised.at(day.day), day.sessions());
    }
    const QDate wednesday = tuesday.addDays(1);
    ASSERT_FALSE(before.advised.at(tuesday).empty() || before.advised.at(wednesday).empty());

    fallIll(wednesday);
    look(wednesday);
    EXPECT_EQ(logbook().advised.at(tuesday), before.advised.at(tuesday));
    EXPECT_TRUE(logbook().advised.at(wednesday).empty());
}

TEST_F(StoredAdvice, IsNeitherAddedNorChangedOnceTheDayHasItsWorkout)
{
    look(log.today);
    EXPECT_EQ(logbook().advised.begin()->first, monday);
    addAdvisedDays(*database, {{log.today, {{kilometreRepeats(5)}}}});
    fallIll(log.today);
    look(log.today);
    EXPECT_EQ(logbook().advised.at(log.today), std::vector{kilometreRepeats(5)});
}

TEST_F(StoredAdvice, GivesWayToAnotherWriterAndLeavesItsConnectionPatient)
{
    const Logbook opened = logbook();
    {
        const auto other = Database::open(database->path()).value();
        const Transaction busy(*other, Transaction::Mode::Write);
        keepAdvice(*database, opened, monday);
    }
    EXPECT_TRUE(logbook().advised.empty());
    EXPECT_GT(Query(*database, "PRAGMA busy_timeout").run().single<int>(), 0);
}

TEST_F(StoredAdvice, ComesBackFromAnExportWithoutReplacingWhatIsThere)
{
    addAdvisedDays(*database, {{monday, {{kilometreRepeats(5), easySessionOf(30)}, true}}, {tuesday, {}}});
    ASSERT_TRUE(exportTo(*database, inbox(), {}));
    const ImportBench fresh;
    addAdvisedDays(*fresh.database, {{tuesday, {{easySessionOf(40)}}}});
    fresh.importFrom(inbox());

    const AdvisedDays restored = loadAdvisedDays(*fresh.database, OriginSet::all());
    EXPECT_EQ(restored.at(monday).sessions, logbook().advised.at(monday));
    EXPECT_TRUE(restored.at(monday).restsOnOuraApi);
    EXPECT_EQ(restored.at(tuesday).sessions, std::vector{easySessionOf(40)});
}

TEST_F(StoredAdvice, ThatCannotBeIsRefusedInAnExportAndPassedOverInTheDatabase)
{
    const AdvisedDays impossible{{monday, {{kilometreRepeats(5, {0, 4})}}}};
    EXPECT_EQ(readExportState(writeExportState({.advised = impossible})).error().code, ErrorCode::Damaged);
    addAdvisedDays(*database, impossible);
    EXPECT_TRUE(logbook().advised.empty());
}

} // namespace debrief::test
