#include "ui/WindowFixture.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QTest>

namespace debrief::test {

using testing::HasSubstr;

TEST_F(Window, RenamesAndCorrectsAWorkoutAndUndoesEachStep)
{
    openWith({{}});
    openTab("editTab");
    const std::string recorded = valueOf("distanceTile");

    enter("name", "<b>Hills</b>");
    EXPECT_EQ(textOf("workoutTitle"), "<b>Hills</b>");
    enter("distance_km", "8");
    EXPECT_THAT(valueOf("paceTile"), HasSubstr("5:00"));
    choose("sport", "Hike");
    EXPECT_EQ(logbook().entries.front().summary().sport, Sport::Hiking);
    EXPECT_FALSE(shows("kind"));

    click("noticeAction");
    EXPECT_EQ(textOf("notice"), "That is undone.");
    EXPECT_EQ(logbook().entries.front().summary().sport, Sport::Running);
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    find("workoutList").setFocus();
    QTest::keyClick(window().windowHandle(), Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_EQ(valueOf("distanceTile"), recorded);
    EXPECT_EQ(textOf("workoutTitle"), "<b>Hills</b>");
    click("noticeAction");
    EXPECT_THAT(valueOf("paceTile"), HasSubstr("5:00")) << "Redo";
}

TEST_F(Window, CropsByTypedTimesAndGoesBackToAsRecorded)
{
    openWith({{}});
    openTab("editTab");
    EXPECT_FALSE(shows("resetCorrections"));
    enter("effort", "6");
    enter("shoeName", "Blue pair");

    enter("cropEnd", "30:00");
    EXPECT_EQ(valueOf("timeTile"), "30:00");
    enter("cropStart", "55:00");
    EXPECT_THAT(textOf("editError"), HasSubstr("within the recording"));
    EXPECT_EQ(valueOf("timeTile"), "30:00");
    EXPECT_EQ(find<QLineEdit>("cropStart").text(), "");

    click("resetCorrections");
    EXPECT_EQ(valueOf("timeTile"), "40:00");
    EXPECT_THAT(textOf("workoutFacts"), HasSubstr("Blue pair"));
    EXPECT_EQ(textOf("rating"), "Effort 6 of 10");
}

TEST_F(Window, AddsAWorkoutThatTheWatchMissed)
{
    open();
    window().findChild<QAction*>("addWorkout")->trigger();
    enter("addDuration", "soon");
    EXPECT_THAT(textOf("addError"), HasSubstr("in minutes"));
    QTest::keyClicks(&find("addDistance"), "8");
    QTest::keyClicks(&find("addName"), "With Mum");
    enter("addDuration", "48");

    EXPECT_FALSE(shows("addWorkoutDialog"));
    EXPECT_EQ(textOf("workoutTitle"), "With Mum");
    EXPECT_THAT(valueOf("paceTile"), HasSubstr("6:00"));
    EXPECT_EQ(valueOf("loadTile"), "40");
    click("noticeAction");
    EXPECT_TRUE(logbook().entries.empty());
}

TEST_F(Window, FindsSeveralWorkoutsAndSetsTheirShoesAndKind)
{
    openWith({{.daysAgo = 40},
              {.daysAgo = 39, .minutes = 70},
              {.daysAgo = 38},
              {.daysAgo = 37, .sport = Sport::Strength},
              {.daysAgo = 1}});
    QTest::keyClicks(&find("search"), "May 2026 <10km");
    EXPECT_EQ(rowCount(), 3);
    EXPECT_FALSE(shows("selectionBar"));

    pickRow(0);
    QTest::keySequence(&find("workoutList"), QKeySequence::SelectAll);
    EXPECT_THAT(textOf("selectionSummary"), HasSubstr("3 workouts selected"));
    enter("selectionShoeName", "Blue pair");
    choose("selectionKind", "Recovery");

    const WorkoutEdits both{.kind = WorkoutKind::Recovery, .shoe = "Blue pair"};
    const auto allEdits = [this] {
        std::vector<WorkoutEdits> edits;
        for (const Entry& entry : logbook().entries) {
            edits.push_back(entry.workout.edits);
        }
        return edits;
    };
    EXPECT_THAT(allEdits(), testing::ElementsAre(both, WorkoutEdits{}, both, WorkoutEdits{}, WorkoutEdits{}))
        << "Strength has neither";
    click("noticeAction");
    EXPECT_EQ(allEdits().front(), WorkoutEdits{.shoe = "Blue pair"});
}

} // namespace debrief::test
