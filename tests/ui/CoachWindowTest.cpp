#include "support/Recorder.h"
#include "ui/WindowFixture.h"

#include <QAbstractButton>
#include <QLabel>
#include <QListView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTextDocumentFragment>

namespace debrief::test {

using testing::HasSubstr;

TEST_F(Window, SearchesNamesKindsAndNotes)
{
    openWith({{.daysAgo = 3, .name = "Harbour loop"}, {.daysAgo = 2, .speedMps = 8, .sport = Sport::Cycling}, {}});
    openTab("editTab");
    choose("kind", "Tempo");
    QTest::keyClicks(&find("note"), "New shoes");
    openTab("cardsTab");

    for (const auto& [search, title] : {std::pair("HARBOUR", "Harbour loop"), {"shoes tempo", "Tempo run"}}) {
        enter("search", search);
        EXPECT_EQ(rowCount(), 1);
        EXPECT_EQ(textOf("workoutTitle"), title);
    }
    choose("sportFilter", "Ride");
    EXPECT_EQ(rowCount(), 0);
    click("showAll");
    EXPECT_EQ(rowCount(), 3);
    choose("sportFilter", "Run");
    EXPECT_EQ(rowCount(), 2);
}

TEST_F(Window, KeepsTheSelectionAndScrollPositionAfterAnEdit)
{
    openWith(dailyRuns(30));
    pickRow(20);
    QScrollBar* scroll = find<QListView>("workoutList").verticalScrollBar();
    scroll->setValue(130);
    openTab("editTab");

    click("was_ill");
    EXPECT_EQ(selectedRow(), 20);
    EXPECT_EQ(scroll->value(), 130);
}

TEST_F(Window, TellsRepeatsByTheirSetAndListsThePartsBesideTheLaps)
{
    openWith(dailyRuns(6));
    std::vector<Stretch> run{{.seconds = 900, .lap = LapRole::Active}};
    for (int repeat = 0; repeat < 6; ++repeat) {
        run.push_back({.seconds = 86, .speedMps = 4.7, .lap = LapRole::Active});
        run.push_back({.seconds = 90, .speedMps = 1.4, .lap = LapRole::Active});
    }
    Activity session = record(run);
    session.summary.startUnixS = activityOf({.daysAgo = 0}).summary.startUnixS;
    drop(write(session));
    settle();
    EXPECT_THAT(textOf("headline"), HasSubstr("6 × 400 m in 86 s"));

    openTab("lapsTab");
    const QAbstractItemModel* rows = find<QTableView>("laps").model();
    EXPECT_EQ(rows->rowCount(), 6);
    EXPECT_EQ(rows->index(0, 2).data().toString(), "1:26");
    EXPECT_EQ(rows->index(0, rows->columnCount() - 1).data().toString(), "1:30") << "The recovery after it";
    click("listing2");
    EXPECT_EQ(rows->rowCount(), 12);
    EXPECT_EQ(rows->index(1, 0).data().toString(), "Repeat 1");
    click("listing3");
    EXPECT_EQ(rows->rowCount(), 13);
}

TEST_F(Window, GivesADayOnePrescription)
{
    openWith(dailyRuns(20));
    click("illToday");
    EXPECT_EQ(textOf("todayAction"), "Rest day");
    EXPECT_THAT(textOf("tomorrowCard"), testing::AllOf(HasSubstr("Rest day"), testing::Not(HasSubstr("Easy run"))));
}

TEST_F(Window, SaysWhatAnEstimateRestsOn)
{
    openWith(dailyRuns(10));
    openSettings("bodyTab");
    EXPECT_THAT(textOf("threshold_paceBasis"), HasSubstr("From pace and heart rate in your last 10 runs."));
}

TEST_F(Window, ShowsMarkupInANameAsText)
{
    openWith({{.name = "<b>x</b>"}});
    EXPECT_EQ(textOf("workoutTitle"), "<b>x</b>");
    EXPECT_EQ(QTextDocumentFragment::fromHtml(find("workoutTitle").toolTip()).toPlainText(), "<b>x</b>");

    openTab("editTab");
    QTest::keyClicks(&find("note"), "<i>y</i>");
    openTab("cardsTab");
    EXPECT_THAT(textOf("noteCard"), HasSubstr("<i>y</i>"));
    for (const QLabel* label : window().findChildren<QLabel*>()) {
        EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
    }
}

TEST_F(Window, ListsLapsWithoutEmptyColumns)
{
    openWith({{.minutes = 17}});
    openTab("lapsTab");
    click("listing3");

    const QAbstractItemModel* laps = find<QTableView>("laps").model();
    EXPECT_EQ(laps->rowCount(), 3);
    ASSERT_EQ(laps->columnCount(), 5);
    EXPECT_EQ(asRead(laps->index(2, 3).data().toString()), "5:30 /km");
}

TEST_F(Window, PrescribesRestOnADayMarkedIll)
{
    openWith({{.daysAgo = 5}, {.daysAgo = 3}});
    const std::string well = textOf("today");

    click("illToday");
    EXPECT_THAT(textOf("todayAction"), HasSubstr("Rest"));
    EXPECT_TRUE(logbook().profile.illDays.contains(today()));
    click("illToday");
    EXPECT_EQ(textOf("today"), well);
    click("noticeAction");
    EXPECT_TRUE(logbook().profile.illDays.contains(today())) << "Undo";
}

TEST_F(Window, NamesAWarningOnceAndDatesAnOldOne)
{
    std::vector<Outline> runs = dailyRuns(30);
    runs.back().minutes = 180;
    openWith(runs);
    EXPECT_THAT(textOf("eyesOnCard"), testing::AllOf(HasSubstr("Big jump in the long run"), HasSubstr("Now: ")));
    EXPECT_THAT(textOf("statusCard"), testing::Not(HasSubstr("Big jump in the long run")));
    close();

    setClock({today().addDays(2), QTime(8, 0)});
    open();
    EXPECT_THAT(textOf("eyesOnCard"), HasSubstr("Then: "));
}

TEST_F(Window, MovesOnAtMidnight)
{
    setClock({today(), QTime(23, 59, 59, 950)});
    openWith({{.daysAgo = 0}});
    EXPECT_THAT(textOf("todayDay"), testing::StartsWith("Tomorrow · Friday 26"));

    setClock({today().addDays(1), QTime(0, 0)});
    EXPECT_TRUE(eventually([this] { return textOf("todayDay").starts_with("Today · Friday 26"); }));
}

} // namespace debrief::test
