#include "services/athlete/Edits.h"
#include "support/Corrections.h"
#include "ui/WindowFixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>

namespace debrief::test {

using testing::HasSubstr;

TEST_F(Window, CorrectsTheKindAndReturnsItToAutomatic)
{
    openWith({{}});
    const std::string automatic = textOf("workoutTitle");
    openTab("editTab");

    choose("kind", "Tempo");
    EXPECT_EQ(textOf("workoutTitle"), "Tempo run");
    click("wasRace");
    EXPECT_EQ(logbook().entries.front().workout.edits.kind, WorkoutKind::Race);
    choose("kind", "Automatic");
    EXPECT_EQ(textOf("workoutTitle"), automatic);
    EXPECT_FALSE(find<QCheckBox>("wasRace").isChecked());
}

TEST_F(Window, KeepsEveryOneOfSeveralQuickEdits)
{
    openWith({{}});
    openTab("editTab");

    for (const char* box : {"was_ill", "has_bad_heart_rate", "wasRace", "was_ill"}) {
        QTest::keyClick(&find(box), Qt::Key_Space);
    }
    settle();

    EXPECT_EQ(logbook().entries.front().workout.edits,
              (WorkoutEdits{.kind = WorkoutKind::Race, .hasBadHeartRate = true}));
    EXPECT_FALSE(shows("heartRateTile"));
}

TEST_F(Window, AnEditUndoesNoneThatItHasNotSeenYet)
{
    openWith({{}});
    openTab("editTab");
    const WorkoutId id = logbook().entries.front().workout.id;
    const auto other = Database::open(window().session().databasePath()).value();
    ASSERT_TRUE(editWorkout(*other, id, {.note = "From the command line"}));

    click("was_ill");

    EXPECT_EQ(logbook().entries.front().workout.edits, (WorkoutEdits{.wasIll = true, .note = "From the command line"}));
}

TEST_F(Window, TakesATypedLoadAndRefusesAnAbsurdOne)
{
    openWith({{}});
    const std::string automatic = valueOf("loadTile");
    openTab("editTab");

    enter("manual_tss", "123");
    EXPECT_EQ(valueOf("loadTile"), "123");
    enter("manual_tss", "99999");
    EXPECT_THAT(textOf("editError"), HasSubstr("from 0 to"));
    EXPECT_EQ(valueOf("loadTile"), "123");
    enter("manual_tss", "");
    EXPECT_EQ(valueOf("loadTile"), automatic);
    EXPECT_FALSE(shows("editError"));
}

TEST_F(Window, KeepsANoteOnSwitchingWorkoutAndOnClosing)
{
    openWith({{.daysAgo = 2}, {}});
    openTab("editTab");

    QTest::keyClicks(&find("note"), "Heavy legs");
    pickRow(1);
    EXPECT_TRUE(find<QPlainTextEdit>("note").toPlainText().isEmpty());
    QTest::keyClicks(&find("note"), "Windy");
    close();

    open();
    EXPECT_THAT(textOf("noteCard"), HasSubstr("Heavy legs"));
    pickRow(1);
    EXPECT_THAT(textOf("noteCard"), HasSubstr("Windy"));
}

TEST_F(Window, CutsAPasteThatOverfillsANoteAndKeepsTheOlderText)
{
    openWith({{}});
    openTab("editTab");
    QTest::keyClicks(&find("note"), "end");
    QTest::keyClick(&find("note"), Qt::Key_Home);
    QApplication::clipboard()->setText(QString("word ").repeated(longestNote));
    QTest::keyClick(&find("note"), Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(textOf("editError"), HasSubstr("at most"));

    openTab("cardsTab");
    const QString& note = logbook().entries.front().workout.edits.note;
    EXPECT_EQ(note.size(), longestNote);
    EXPECT_TRUE(note.endsWith("end"));
}

TEST_F(Window, DeletesAndUndoesWithTheNoteIntact)
{
    openWith({{.daysAgo = 3, .name = "First"}, {.daysAgo = 2, .name = "Second"}, {.name = "Third"}});
    pickRow(1);
    openTab("editTab");
    QTest::keyClicks(&find("note"), "Keep me");

    click("deleteWorkout");
    EXPECT_EQ(rowCount(), 2);
    EXPECT_EQ(textOf("workoutTitle"), "First");

    click("noticeAction");
    EXPECT_EQ(rowCount(), 3);
    EXPECT_EQ(textOf("workoutTitle"), "Second");
    EXPECT_EQ(find<QPlainTextEdit>("note").toPlainText(), "Keep me");
}

TEST_F(Window, RestoresTheOnlyWorkoutFromSettings)
{
    openWith({{}});
    find("workoutList").setFocus();
    QTest::keyClick(&find("workoutList"), Qt::Key_Delete);
    settle();
    EXPECT_TRUE(shows("welcomePage"));

    openSettings("dataTab");
    click("restoreAll");
    click("coachButton");
    EXPECT_EQ(rowCount(), 1);
    EXPECT_EQ(selectedRow(), 0);
}

TEST_F(Window, SeparatesAMergedRecording)
{
    openWith({{.minutes = 40}, {.minutes = 39}});
    ASSERT_EQ(rowCount(), 1);
    openTab("editTab");

    click("separate");
    EXPECT_EQ(rowCount(), 2);
    EXPECT_FALSE(shows("separate"));
}

TEST_F(Window, SuggestsIgnoringAHeartRateThatFollowsCadence)
{
    Activity run = activityOf({});
    for (std::size_t second = 0; second < run.samples.size(); ++second) {
        const double stepsPerMin = 2 * std::round(86 + 3 * std::sin(static_cast<double>(second) / 40));
        run.samples.cadencePerMin.set(second, stepsPerMin);
        run.samples.heartRateBpm.set(second, second < 300 ? 130 : stepsPerMin);
    }
    write(run);
    openWith({});

    click("discardHeartRate");
    EXPECT_TRUE(logbook().entries.front().workout.edits.hasBadHeartRate);
    EXPECT_FALSE(shows("heartRateSuggestion"));
}

} // namespace debrief::test
