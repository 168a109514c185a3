#include "support/Patterns.h"
#include "ui/PageWalk.h"
#include "ui/charts/Chart.h"
#include "ui/plan/PlanGrid.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDateEdit>
#include <QDialog>
#include <QMenu>
#include <QTest>

namespace debrief::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Today is a Thursday, and the athlete has run on four days of each of the last six weeks.
class PlanWindow : public PageWalk {
protected:
    void openPlan()
    {
        openWith(sixWeeksOfRuns());
        click("planButton");
    }

    void addRace(const QString& button, const QString& distance, int daysAhead)
    {
        click(button);
        click(QString("racePreset%1").arg(QStringList{"5K", "10K", "Half marathon", "Marathon"}.indexOf(distance)));
        find<QDateEdit>("raceDate").setDate(today().addDays(daysAhead));
    }

    [[nodiscard]] ui::PlanGrid& grid() const { return find<ui::PlanGrid>("planGrid"); }
    [[nodiscard]] QModelIndex cellIn(int days) const { return grid().indexOf(today().addDays(days)); }
    [[nodiscard]] std::string dayIn(int days) const { return asRead(cellIn(days).data().toString()); }
    [[nodiscard]] QPoint middleOf(int days) const { return grid().visualRect(cellIn(days)).center(); }
    [[nodiscard]] const auto& dayChanges() const { return logbook().profile.dayChanges; }

    void pickDay(int days) { QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, middleOf(days)); }

    void dragDay(int from, int to)
    {
        QWidget* surface = grid().viewport();
        QTest::mousePress(surface, Qt::LeftButton, {}, middleOf(from));
        QMouseEvent move(QEvent::MouseMove, middleOf(to), surface->mapToGlobal(middleOf(to)), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(surface, &move);
        QTest::mouseRelease(surface, Qt::LeftButton, {}, middleOf(to));
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(&grid(), key, modifiers);
        settle();
    }

    /// By the start of each entry's text, from the open menu inwards.
    void chooseInMenu(const QStringList& path)
    {
        QMenu* menu = &find<QMenu>("dayMenu");
        for (const QString& text : path) {
            const QList<QAction*> entries = menu->actions();
            const auto entry =
                std::ranges::find_if(entries, [&text](const QAction* one) { return one->text().startsWith(text); });
            ASSERT_TRUE(entry != entries.end() && (*entry)->isEnabled()) << text.toStdString();
            menu->setActiveAction(*entry);
            QTest::keyClick(menu, (*entry)->menu() != nullptr ? Qt::Key_Right : Qt::Key_Return);
            menu = (*entry)->menu();
        }
        settle();
    }

    void inspectAndClose(const QString& name)
    {
        auto& dialog = find<QDialog>(name);
        ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
        inspect(dialog);
        click(name + "Cancel");
    }
};

} // namespace

TEST_F(PlanWindow, ADateAndADistanceSetUpAPlan)
{
    openPlan();
    EXPECT_EQ(textOf("goalName"), "The next four weeks");
    EXPECT_THAT(dayIn(-2), HasSubstr("Done"));

    addRace("setUpPlan", "Half marathon", 80);
    click("saveRace");
    EXPECT_EQ(valueOf("countdownTile"), "80 days");
    EXPECT_THAT(valueOf("predictedTile"), MatchesPattern("[12]:..:.."));
    EXPECT_FALSE(shows("goalTile"));
    EXPECT_EQ(grid().rowCount(), 12);
    EXPECT_THAT(dayIn(80), HasSubstr("Half marathon"));

    pickDay(3);
    EXPECT_THAT(textOf("sessionCard"),
                testing::AllOf(HasSubstr("Sun 28 Jun"), HasSubstr("Long run"), HasSubstr("/km")));
    click("coachButton");
    EXPECT_EQ(textOf("todayRace"), "80 days to Half marathon");

    click("fitnessButton");
    const ui::ChartData& form = find<ui::Chart>("formChart").chartData();
    EXPECT_EQ(form.projectedFrom, ui::xOf(today().addDays(-1)));
    EXPECT_EQ(form.x.back(), ui::xOf(today().addDays(80)));
    EXPECT_EQ(form.factsAt(form.x.size() - 1).at(1).name, "Half marathon");
    walkPages();

    click("noticeAction");
    click("fitnessButton");
    EXPECT_FALSE(form.projectedFrom) << "Undo takes the race back";
}

TEST_F(PlanWindow, RacesAreEditedAndRemovedAndBadOnesRefused)
{
    openPlan();
    openTab("racesTab");
    addRace("addFirstRace", "Marathon", 100);
    enter("raceGoal", "soon");
    EXPECT_THAT(textOf("raceDialogError"), HasSubstr("Write the goal as"));
    enter("raceGoal", "45:00");
    EXPECT_THAT(textOf("raceDialogError"), HasSubstr("45:00 is no time for"));
    enter("raceGoal", "3:30");

    addRace("addRace", "10K", 100);
    choose("racePriority", "Tune-up");
    enter("raceName", "<b>Park</b>");
    EXPECT_THAT(textOf("raceDialogError"), HasSubstr("You already have a race on"));
    find<QDateEdit>("raceDate").setDate(today().addDays(30));
    click("saveRace");
    EXPECT_THAT(textOf("racesTab"), ContainsPattern("Tune-up.*<b>Park</b>.*30 days.*Main race.*3:30:00"));

    click("editRace");
    find<QDateEdit>("raceDate").setDate(today().addDays(37));
    click("saveRace");
    const std::vector<Race> expected{{today().addDays(37), 10'000, "<b>Park</b>", std::nullopt, RacePriority::B},
                                     {today().addDays(100), marathonM, {}, 12'600}};
    EXPECT_EQ(logbook().profile.races, expected);

    click("deleteRace");
    EXPECT_EQ(logbook().profile.races.size(), 1);
    click("noticeAction");
    EXPECT_EQ(logbook().profile.races, expected);

    openTab("weeksTab");
    EXPECT_EQ(valueOf("goalTile"), "3:30:00");
    EXPECT_TRUE(shows("planWarnings")) << "The goal is far beyond this athlete";
    click("editGoal");
    inspectAndClose("raceDialog");
}

TEST_F(PlanWindow, AnOddDistanceSurvivesAnEditAndItsGoalIsReadInMinutes)
{
    openPlan();
    click("setUpPlan");
    click("racePreset4");
    enter("raceDistance", "8.047");
    click("editGoal");
    enter("raceGoal", "45");
    EXPECT_DOUBLE_EQ(logbook().profile.races.at(0).distanceM, 8047);
    EXPECT_EQ(valueOf("goalTile"), "45:00");
}

TEST_F(PlanWindow, ASessionIsMovedByDragByMenuAndByKey)
{
    openPlan();
    ASSERT_THAT(dayIn(3), HasSubstr("Long run"));
    dragDay(3, 11);
    EXPECT_TRUE(dayChanges().empty()) << "That is over six days away";

    dragDay(3, 1);
    EXPECT_THAT(dayIn(1), testing::AllOf(HasSubstr("Long run"), HasSubstr("Moved")));
    EXPECT_THAT(dayIn(3), HasSubstr("Rest"));
    EXPECT_THAT(textOf("sessionCard"), HasSubstr("Fri 26 Jun"));
    click("changeDay");
    chooseInMenu({"Take back"});
    EXPECT_TRUE(dayChanges().empty());

    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    chooseInMenu({"Move to", "Sat 27 Jun"});
    EXPECT_THAT(dayIn(2), HasSubstr("Long run"));
    QTest::keyClick(&grid(), Qt::Key_Left, Qt::ShiftModifier);
    press(Qt::Key_Left, Qt::ShiftModifier); // Before the plan has followed, and so not heeded.
    EXPECT_THAT(dayIn(1), HasSubstr("Long run"));

    window().session().history().undo();
    window().session().history().undo();
    settle();
    EXPECT_TRUE(dayChanges().empty());
}

TEST_F(PlanWindow, DaysAreSkippedAndBlockedAndTodayFollows)
{
    openPlan();
    press(Qt::Key_Delete);
    EXPECT_THAT(dayIn(0), HasSubstr("Skipped"));
    EXPECT_FALSE(shows("sendToWatch"));
    EXPECT_THAT(textOf("sessionCard"), HasSubstr("skip"));
    click("coachButton");
    EXPECT_EQ(textOf("todayAction"), "Rest day");
    click("noticeAction");
    EXPECT_NE(textOf("todayAction"), "Rest day");

    click("planButton");
    for (const auto& [button, blocked] : {std::pair("confirmBlock", 4), std::pair("unblockDays", 0)}) {
        pickDay(5);
        click("blockDays");
        find<QDateEdit>("blockTo").setDate(today().addDays(8));
        click(button);
        EXPECT_EQ(std::ssize(dayChanges()), blocked);
        EXPECT_EQ(dayIn(7).find("Blocked") != std::string::npos, blocked > 0);
    }
    click("blockDays");
    inspectAndClose("blockDialog");
}

TEST_F(PlanWindow, BeginsTomorrowOnceTodayIsRun)
{
    openPlan();
    drop(write(activityOf({.daysAgo = 0, .minutes = 55})));
    settle();
    click("planButton");
    EXPECT_THAT(dayIn(0), testing::AllOf(HasSubstr("Done"), HasSubstr("10.0 km")));
    EXPECT_THAT(asRead(cellIn(0).siblingAtColumn(0).data().toString()), HasSubstr("16 km of it done"));
    EXPECT_THAT(textOf("sessionCard"), HasSubstr("Fri 26 Jun"));
}

TEST_F(PlanWindow, TodaySpellsOutTheSessionOfThePlan)
{
    openPlan();
    drop(write(activityOf({.minutes = 20})));
    settle();
    click("planButton");
    openTab("yourWeekTab");
    choose("weekday4", "Interval run");
    openTab("weeksTab");
    const std::string planned = textOf("sessionCard");
    EXPECT_TRUE(shows("stepsPicture"));
    click("coachButton");
    const QStringList steps = QString::fromStdString(textOf("todayReason")).split(" → ");
    ASSERT_EQ(steps.size(), 3);
    for (const QString& step : steps) {
        EXPECT_THAT(planned, HasSubstr(step.toStdString()));
        EXPECT_THAT(textOf("tomorrowCard"), Not(HasSubstr(step.toStdString()))) << "The strip is their one home";
    }
    EXPECT_THAT(textOf("tomorrowCard"), HasSubstr(textOf("todayAction")));
    EXPECT_LT(find("today").height(), 90);
}

TEST_F(PlanWindow, YourWeekMovesTheLongRun)
{
    openPlan();
    openTab("yourWeekTab");
    choose("long_run_day", "Saturday");
    choose("plan_aim", "Build my fitness");
    openTab("weeksTab");
    EXPECT_THAT(dayIn(9), HasSubstr("Long run"));
    EXPECT_THAT(dayIn(10), Not(HasSubstr("Long run")));
}

TEST_F(PlanWindow, AWeekWithoutAPatternIsNotShownAsRest)
{
    openWith({{.daysAgo = 5}, {.daysAgo = 2}});
    click("planButton");
    openTab("yourWeekTab");
    EXPECT_EQ(find<QComboBox>("weekday1").currentIndex(), -1);
    choose("weekday2", "Easy run");
    EXPECT_EQ(find<QComboBox>("weekday1").currentText(), "Rest");
}

TEST_F(PlanWindow, LeavesAsFilesAndOnAWatch)
{
    const QTemporaryDir disk;
    const auto bytesOf = [&disk](const QString& name) {
        QFile file(disk.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    openPlan();
    click("saveWorkout");
    answerChooser("planChooser", disk.filePath("today"));
    EXPECT_EQ(bytesOf("today.fit").mid(8, 4), ".FIT");
    click("saveCalendar");
    answerChooser("planChooser", disk.filePath("plan.ics"));
    EXPECT_GE(bytesOf("plan.ics").count("BEGIN:VEVENT"), 12);

    click("sendToWatch");
    EXPECT_THAT(textOf("notice"), HasSubstr("Garmin"));
    QDir(disk.path()).mkpath("GARMIN/NewFiles");
    qputenv("DEBRIEF_VOLUMES", disk.path().toUtf8());
    const auto unplug = qScopeGuard([] { qputenv("DEBRIEF_VOLUMES", "none"); });
    const auto sentCount = [&disk] { return QDir(disk.filePath("GARMIN/NewFiles")).entryList(QDir::Files).size(); };
    click("sendToWatch");
    EXPECT_EQ(sentCount(), 1);
    click("sendWeek");
    EXPECT_EQ(sentCount(), 4);
}

TEST_F(PlanWindow, SaysWhyThereIsNoPlan)
{
    openWith({{.daysAgo = 2}});
    click("planButton");
    EXPECT_THAT(textOf("planWarnings"), HasSubstr("too little recent training"));
    EXPECT_EQ(textOf("goalName"), "The next few days");
    close();

    setClock({today().addYears(1), QTime(12, 0)});
    open();
    click("planButton");
    EXPECT_THAT(textOf("noPlan"), HasSubstr("Your log ends on Tue 23 Jun 2026"));
}

TEST_F(PlanWindow, ACheckInChangesTodayAtOnceAndIsTakenBack)
{
    openPlan();
    click("coachButton");
    const std::string well = textOf("today");

    click("feel1");
    EXPECT_EQ(logbook().profile.checkIns.at(today()).feel, 1);
    EXPECT_NE(textOf("today"), well);
    click("feel1");
    EXPECT_EQ(textOf("today"), well);

    click("feel4");
    click("reportPain");
    choose("painPlace", "Calf");
    click("pain7");
    EXPECT_EQ(logbook().profile.checkIns.at(today()), (CheckIn{4, 7, "Calf"}));
    EXPECT_THAT(textOf("todayAction"), Not(HasSubstr("run")));
    EXPECT_EQ(find<QAbstractButton>("reportPain").text(), "Pain 7/10");

    click("reportPain");
    click("takeBackPain");
    EXPECT_EQ(logbook().profile.checkIns.at(today()), (CheckIn{.feel = 4}));
    click("noticeAction");
    EXPECT_EQ(logbook().profile.checkIns.at(today()).pain, 7);
    click("reportPain");
    inspectAndClose("painDialog");
    close();

    setClock({today().addDays(1), QTime(8, 0)});
    open();
    EXPECT_EQ(find<QAbstractButton>("reportPain").text(), "Still sore?");
    EXPECT_FALSE(find<QAbstractButton>("feel4").isChecked());
}

} // namespace debrief::test
