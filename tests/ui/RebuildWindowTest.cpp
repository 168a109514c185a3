#include "store/Recordings.h"
#include "ui/WindowFixture.h"

#include <QProgressBar>

namespace debrief::test {
namespace {

using testing::HasSubstr;

class RebuildWindow : public Window {
protected:
    static constexpr int runCount = 3;

    /// Leaves a log with a note in it, as another version would have. Returns a connection of its own.
    std::unique_ptr<Database> leaveStaleLog()
    {
        openWith(dailyRuns(runCount));
        window().session().changeWorkouts(
            {{logbook().entries.front().workout.id, [](WorkoutEdits& edits) { edits.note = "Windy"; }}});
        settle();
        close();
        std::unique_ptr<Database> database = Database::open(databasePath()).value();
        for (auto& [id, recording] : allRecordings(*database)) {
            recording.figures = {};
            saveRecording(*database, id, recording, 0);
        }
        return database;
    }
};

} // namespace

TEST_F(RebuildWindow, SaysWhatItIsDoingUntilTheLogIsBack)
{
    const std::unique_ptr<Database> database = leaveStaleLog();
    // Holds the rebuild at its first batch for as long as the window is looked at.
    std::optional<Transaction> otherWriter(std::in_place, *database, Transaction::Mode::Write);
    openWithoutWaiting();
    ASSERT_TRUE(eventually([this] { return shows("rebuilding"); }));
    EXPECT_THAT(textOf("rebuilding"), HasSubstr("Updating your training log"));
    EXPECT_THAT(textOf("statusBar"), HasSubstr("Updating workouts: 0 of 3"));
    EXPECT_EQ(find<QProgressBar>("progress").maximum(), runCount);
    EXPECT_FALSE(shows("cancel"));

    otherWriter.reset();
    settle();
    EXPECT_FALSE(shows("rebuilding"));
    EXPECT_FALSE(shows("progress"));
    EXPECT_EQ(rowCount(), runCount);
    EXPECT_EQ(logbook().entries.front().workout.edits.note, "Windy");
    EXPECT_FALSE(logbook().entries.front().figures().heartRate.seconds.empty());
}

} // namespace debrief::test
