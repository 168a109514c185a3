#include "demo/DemoAthlete.h"

#include "domain/Utc.h"
#include "formats/Formats.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class DemoAthlete : public testing::Test {
protected:
    [[nodiscard]] QFileInfoList files() const
    {
        return QDir(folder.path()).entryInfoList({"*.fit"}, QDir::Files, QDir::Name);
    }

    QTemporaryDir folder;
    QDateTime now = timeAtOffset(QDate(2025, 10, 15), QTime(19, 0), -5 * 3600);
};

TEST_F(DemoAthlete, WritesAYearOfFilesAndWhatTheAthleteTyped)
{
    const auto profile = writeDemoAthlete(folder.path(), now, 1, {});
    ASSERT_TRUE(profile);
    EXPECT_THAT(files().size(), testing::AllOf(testing::Gt(220), testing::Lt(270)));

    EXPECT_TRUE(QFile::exists(folder.filePath("sleepmodel.csv")));

    QFile latest(files().back().filePath());
    ASSERT_TRUE(latest.open(QIODevice::ReadOnly));
    const auto contents = readContents(latest.readAll());
    ASSERT_TRUE(contents);
    EXPECT_TRUE(contents->warnings.isEmpty());
    const ActivitySummary& run = contents->activities.at(0).summary;
    EXPECT_EQ(run.sport, Sport::Running);
    EXPECT_EQ(run.utcOffsetS, -5 * 3600);
    const double sinceEndS = static_cast<double>(now.toSecsSinceEpoch() - run.startUnixS) - run.elapsedS;
    EXPECT_THAT(sinceEndS, testing::AllOf(testing::Ge(0), testing::Lt(86'400)));

    std::vector<double> paces;
    for (const DatedThreshold& threshold : profile->thresholds) {
        EXPECT_TRUE(plausibleRange(threshold.kind).contains(threshold.value));
        if (threshold.kind == ThresholdKind::RunPace) {
            paces.push_back(threshold.value);
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(profile->thresholds, {}, &DatedThreshold::from));
    EXPECT_TRUE(std::ranges::is_sorted(paces, std::greater()));
    EXPECT_GT(paces.front(), paces.back() + 10);
    EXPECT_EQ(profile->illDays.size(), 6);
    ASSERT_EQ(profile->races.size(), 3);
    EXPECT_GT(profile->races[1].day, now.date());
    EXPECT_EQ(profile->races[1].priority, RacePriority::B);
    EXPECT_TRUE(profile->races[2].goalS);
    EXPECT_EQ(profile->checkIns.begin()->second.pain, 4);
    EXPECT_EQ(profile->checkIns.rbegin()->first, now.date().addDays(-1));
}

TEST_F(DemoAthlete, StopsWhenAsked)
{
    std::stop_source stop;
    const Task task{stop.get_token(), [&](const Progress& progress) {
                        if (progress.done == 7) {
                            stop.request_stop();
                        }
                    }};
    EXPECT_EQ(writeDemoAthlete(folder.path(), now, 1, task).error().code, ErrorCode::Cancelled);
    EXPECT_THAT(files().size(), testing::AllOf(testing::Gt(0), testing::Le(7)));
}

TEST_F(DemoAthlete, RefusesWhatItCannotDo)
{
    EXPECT_EQ(writeDemoAthlete(folder.path(), now, 0, {}).error().code, ErrorCode::InvalidInput);
    EXPECT_EQ(writeDemoAthlete(folder.path(), now, maxDemoYears + 1, {}).error().code, ErrorCode::InvalidInput);
    QFile blocker(folder.filePath("taken"));
    ASSERT_TRUE(blocker.open(QIODevice::WriteOnly));
    EXPECT_EQ(writeDemoAthlete(blocker.fileName(), now, 1, {}).error().code, ErrorCode::Io);
}

} // namespace
} // namespace debrief::test
