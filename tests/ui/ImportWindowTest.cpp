#include "services/import/Import.h"
#include "store/Database.h"
#include "support/Patterns.h"
#include "ui/WindowFixture.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

#include <future>

namespace debrief::test {

using testing::HasSubstr;

TEST_F(Window, GoesFromEmptyThroughADropToTheCards)
{
    open();
    EXPECT_TRUE(shows("welcomePage"));
    EXPECT_FALSE(shows("coachButton"));

    for (const int daysAgo : {5, 3, 0}) {
        write(activityOf({.daysAgo = daysAgo, .minutes = 55}));
    }
    drop(folder());
    settle();

    EXPECT_FALSE(shows("welcomeButton"));
    EXPECT_THAT(textOf("notice"), HasSubstr("3 added"));
    EXPECT_EQ(rowCount(), 3);
    EXPECT_EQ(selectedRow(), 0);
    EXPECT_THAT(textOf("workoutFacts"), HasSubstr("25 Jun 2026"));
    EXPECT_EQ(valueOf("distanceTile"), "10.0 km");
    EXPECT_EQ(valueOf("paceTile"), "5:30 /km");
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("5:30"));
    EXPECT_THAT(textOf("tomorrowCard"), HasSubstr("Tomorrow"));
    for (const char* name : {"headline", "tomorrowCard"}) {
        EXPECT_EQ(find(name).visibleRegion().boundingRect(), find(name).rect()) << name << " needs scrolling";
    }
}

TEST_F(Window, NamesAFailedFileAndKeepsTheRest)
{
    QFile whole(write(activityOf({})));
    ASSERT_TRUE(whole.open(QIODevice::ReadOnly));
    write("cut.fit", whole.read(20));
    open();
    drop(folder());
    settle();

    EXPECT_EQ(rowCount(), 1);
    EXPECT_THAT(textOf("notice"), HasSubstr("1 failed"));
    EXPECT_FALSE(shows("importDetails"));
    click("noticeAction");
    EXPECT_THAT(find<QPlainTextEdit>("importNotes").toPlainText().toStdString(), ContainsPattern("cut.fit\n.+"));
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Window, ImportsWhatIsChosenInTheDialog)
{
    const QString path = write(activityOf({}));
    open();
    QTest::keyClick(&window(), Qt::Key_O, Qt::ControlModifier);
    find<QLineEdit>("fileNameEdit").setText(path);
    QTest::keyClick(&find("fileNameEdit"), Qt::Key_Return);
    settle();

    EXPECT_EQ(rowCount(), 1);
}

TEST_F(Window, CancelStopsAnImport)
{
    open();
    for (const Outline& outline : dailyRuns(200)) {
        write(activityOf({.daysAgo = outline.daysAgo, .minutes = 1}));
    }
    {
        // Another writer holds the import at its first batch, so that it cannot finish before the click.
        const auto other = Database::open(databasePath());
        const Transaction writing(**other, Transaction::Mode::Write);
        drop(folder());
        ASSERT_TRUE(shows("progress"));
        QTest::mouseClick(&find("cancel"), Qt::LeftButton);
    }
    settle();

    EXPECT_THAT(textOf("notice"), HasSubstr("Cancelled"));
    EXPECT_LT(logbook().entries.size(), 200U);
    EXPECT_FALSE(shows("progress"));

    drop(folder());
    settle();
    EXPECT_EQ(rowCount(), 200);
}

TEST_F(Window, ShowsWhatHasComeInWhileAnImportRunsAndTakesTheNewestFirst)
{
    open();
    const auto other = Database::open(databasePath());
    ASSERT_TRUE(importPaths(**other, {write(activityOf({.daysAgo = 9, .name = "Early"}))}, {}));
    write(activityOf({.daysAgo = 2}));
    write(activityOf({.daysAgo = 1}));
    {
        const Transaction holdsTheImport(**other, Transaction::Mode::Write);
        drop(folder());
        EXPECT_TRUE(eventually([this] { return logbook().entries.size() == 1; }));
        EXPECT_TRUE(shows("progress"));
    }
    settle();
    EXPECT_EQ(logbook().newest()->workout.id, 2);
}

TEST_F(Window, SelectsAndEditsDuringLongWork)
{
    openWith({{.daysAgo = 2, .name = "Older"}, {.name = "Newer"}});
    openTab("editTab");
    window().session().runTask(
        "Working", &window(),
        [](Database&, const Task& task) {
            std::promise<void> cancelled;
            const std::stop_callback onCancel(task.stop, [&cancelled] { cancelled.set_value(); });
            cancelled.get_future().wait();
            return Result<>();
        },
        [](const Result<>&) {});

    QTest::keyClick(&find("workoutList"), Qt::Key_Down);
    ASSERT_TRUE(eventually([this] { return textOf("workoutTitle") == "Older"; }));
    QTest::keyClick(&find("was_ill"), Qt::Key_Space);
    ASSERT_TRUE(eventually([this] { return logbook().entries.front().workout.edits.wasIll; }));

    EXPECT_TRUE(shows("progress"));
    close();
}

TEST_F(Window, OpensANewerWorkoutButNotAnOlderOne)
{
    openWith({{.daysAgo = 4, .name = "Chosen"}, {.daysAgo = 3}});
    pickRow(1);

    drop(write(activityOf({.daysAgo = 9})));
    settle();
    EXPECT_EQ(textOf("workoutTitle"), "Chosen");

    drop(write(activityOf({.daysAgo = 0, .name = "Fresh"})));
    settle();
    EXPECT_EQ(textOf("workoutTitle"), "Fresh");
}

TEST_F(Window, ExplainsADatabaseThatCannotBeOpened)
{
    QFile database(databasePath());
    ASSERT_TRUE(database.open(QIODevice::WriteOnly));
    database.write(QByteArray(4096, 'x'));
    database.close();
    open();

    EXPECT_THAT(textOf("databaseError"), HasSubstr("cannot be opened"));
    EXPECT_FALSE(shows("settingsButton"));

    ASSERT_TRUE(database.remove());
    click("retry");
    EXPECT_TRUE(shows("welcomePage"));
}

TEST_F(Window, WorkThatStartsByItselfLeavesAFailureOnShow)
{
    open();
    window().session().notifyFailure({ErrorCode::Io, "The disk is full."});
    window().session().runTask(
        "Working", &window(), [](Database&, const Task&) { return Result<>(); }, [](const Result<>&) {});
    settle();
    EXPECT_EQ(textOf("notice"), "The disk is full.");
}

TEST_F(Window, AnExceptionOnAWorkerBecomesAnErrorAndWorkGoesOn)
{
    open();
    ui::Session& session = window().session();
    const ui::Request request =
        session.compute([](const Logbook& log) { return log.entries.at(1).day; }, [](QDate /*day*/) { ADD_FAILURE(); });
    settle();
    EXPECT_THAT(textOf("notice"), HasSubstr("A fault in Debrief"));

    std::optional<ErrorCode> code;
    session.runTask(
        "Working", &window(), [](Database&, const Task&) -> Result<> { throw std::bad_alloc(); },
        [&](const Result<>& result) { code = result.error().code; });
    settle();
    EXPECT_EQ(code, ErrorCode::TooLarge);
    EXPECT_FALSE(session.isRunningTask());
}

} // namespace debrief::test
