#include "ui/WindowFixture.h"
#include "ui/plan/PlanGrid.h"

#include <QComboBox>
#include <QDateEdit>
#include <QDir>
#include <QTest>

namespace debrief::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A new athlete's way from the first import, on Thursday 25 June, to a half marathon on Sunday 19 July.
class MonthWindow : public Window {
protected:
    MonthWindow()
    {
        QDir(m_watch.path()).mkpath("GARMIN/NewFiles");
        qputenv("DEBRIEF_VOLUMES", m_watch.path().toUtf8());
    }
    ~MonthWindow() override { qputenv("DEBRIEF_VOLUMES", "none"); }

    void importAndCorrect()
    {
        openWith(sixWeeksOfRuns());
        openTab("editTab");
        EXPECT_EQ(find<QComboBox>("kind").currentText(), "Automatic: Easy");
        enter("distance_km", "6.5");
        EXPECT_THAT(valueOf("distanceTile"), HasSubstr("6.5"));
        openTab("cardsTab");
    }

    void saveTheRace()
    {
        click("planForRace");
        click("racePreset2");
        find<QDateEdit>("raceDate").setDate(m_raceDay);
        QTest::keyClicks(&find("raceName"), "Harbour Half");
        enter("raceGoal", "1:45");
        EXPECT_EQ(valueOf("goalTile"), "1:45:00");
        EXPECT_FALSE(shows("planChanges")) << "No earlier plan was ever shown";
        openTab("predictionsTab");
        EXPECT_THAT(textOf("predictionsTab"), HasSubstr("Half marathon: the last year"));
        click("coachButton");
        EXPECT_FALSE(shows("planForRace"));
    }

    void doTodaysSession()
    {
        click("feel4");
        click("sendToday");
        settle();
        EXPECT_EQ(QDir(m_watch.filePath("GARMIN/NewFiles")).entryList(QDir::Files), QStringList("D260625A.FIT"));
        EXPECT_THAT(textOf("notice"), HasSubstr("Copied 1 workout to"));
        run({.daysAgo = 0, .minutes = 35});
        EXPECT_THAT(textOf("performanceCard"), HasSubstr("Against the plan"));
        EXPECT_THAT(textOf("tomorrowCard"),
                    AllOf(HasSubstr(textOf("todayAction")), Not(HasSubstr(textOf("todayLead")))));
    }

    void missSomeDays()
    {
        wakeOn(QDate(2026, 6, 30));
        EXPECT_THAT(textOf("lapseNotice"), HasSubstr("Thu 25 Jun"));
        EXPECT_FALSE(shows("tomorrowCard")) << "Friday's advice would pass for today's";
        EXPECT_THAT(textOf("pastAdviceCard"), HasSubstr("Fri 26 Jun"));

        wakeOn(QDate(2026, 7, 2));
        run({.daysAgo = 0, .minutes = 35});
        EXPECT_FALSE(shows("lapseNotice"));
        click("planButton");
        auto& grid = find<ui::PlanGrid>("planGrid");
        EXPECT_THAT(asRead(grid.indexOf(QDate(2026, 6, 30)).data().toString()), HasSubstr("Missed"));
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(grid.indexOf(today())).center());
        settle();
        EXPECT_THAT(textOf("workoutFacts"), HasSubstr("Thu 2 Jul"));
    }

    void raceAndReadTheDebrief()
    {
        wakeOn(m_raceDay);
        for (const int daysAgo : {14, 12, 10, 7, 5, 3, 1}) {
            write(activityOf({.daysAgo = daysAgo, .minutes = daysAgo % daysPerWeek == 0 ? 80 : 30}));
        }
        drop(folder());
        settle();
        EXPECT_EQ(textOf("todayRace"), "Harbour Half");
        click("todaySplits");
        EXPECT_THAT(textOf("splitsHeadline"), HasSubstr("1:45:00"));
        openTab("weeksTab");
        EXPECT_THAT(textOf("sessionCard"), HasSubstr("The splits follow your goal of 1:45:00"));
        EXPECT_TRUE(shows("showSplits"));

        run({.daysAgo = 0, .minutes = 104, .speedMps = halfMarathonM / (104 * secondsPerMinute)});
        openTab("racesTab");
        click("readDebrief");
        EXPECT_EQ(textOf("workoutTitle"), "Harbour Half");
        EXPECT_THAT(textOf("headline"), HasSubstr("1:44:00"));
        EXPECT_EQ(textOf("todayAction"), "Rest day");
        EXPECT_TRUE(shows("planForRace"));
        openTab("editTab");
        EXPECT_FALSE(shows("wasRace")) << "Left empty, it would deny the race";
    }

private:
    void wakeOn(QDate day)
    {
        close();
        setClock({day, QTime(12, 0)});
        open();
    }

    void run(const Outline& outline)
    {
        drop(write(activityOf(outline)));
        settle();
    }

    QTemporaryDir m_watch;
    QDate m_raceDay{2026, 7, 19};
};

} // namespace

TEST_F(MonthWindow, LeadsFromTheFirstImportToTheDebriefOfARace)
{
    importAndCorrect();
    saveTheRace();
    doTodaysSession();
    missSomeDays();
    raceAndReadTheDebrief();
}

} // namespace debrief::test
