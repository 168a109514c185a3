#include "services/import/AutoImport.h"

#include "ImportFixture.h"
#include "services/athlete/Settings.h"

namespace debrief::test {
namespace {

class Arriving : public testing::Test, public ImportBench {
protected:
    void TearDown() override { qputenv("DEBRIEF_VOLUMES", "none"); }

    void putEarlier(const QString& name, const QByteArray& bytes, int secondsAgo = 60) const
    {
        QFile file(put(name, bytes));
        ASSERT_TRUE(file.open(QIODevice::Append));
        ASSERT_TRUE(file.setFileTime(QDateTime::currentDateTime().addSecs(-secondsAgo), QFile::FileModificationTime));
    }

    [[nodiscard]] std::vector<FileStamp> arrived() const { return findNewFiles(*database, {}).value().files; }

    ImportReport takeIn(const Task& task = {}) const
    {
        return importNewFiles(*database, arrived(), task, options).value();
    }

    QByteArray run = fitFileOf(outingAt(0, {{.seconds = 1800}}));
};

} // namespace

TEST_F(Arriving, AFileIsReadOnceAndAgainWhenItChanges)
{
    putEarlier("zwift/ride.FIT", run.first(run.size() / 2));
    putEarlier("bank.csv", "day,amount\n2026-06-01,12\n");
    putEarlier("letter.pdf", "%PDF");
    putEarlier("download.zip", "");
    EXPECT_TRUE(arrived().empty());

    ASSERT_TRUE(savePreferences(*database, {.watchedFolder = inbox()}));
    EXPECT_EQ(takeIn().summary(), "1 added, 0 already known, 1 skipped, 0 failed.");
    EXPECT_TRUE(arrived().empty());

    putEarlier("zwift/ride.FIT", run, 30);
    EXPECT_EQ(takeIn().known, 1);
    EXPECT_EQ(workouts().at(0).recording.summary.timerS, 1800);
}

TEST_F(Arriving, ACancelledImportIsNotRemembered)
{
    putEarlier("run.fit", run);
    ASSERT_TRUE(savePreferences(*database, {.watchedFolder = inbox()}));
    std::stop_source stop;
    stop.request_stop();
    EXPECT_TRUE(takeIn({stop.get_token()}).wasCancelled);
    EXPECT_EQ(arrived().size(), 1);
}

TEST_F(Arriving, AWatchIsFoundAsADiskOrThroughMtpUnlessThatIsOff)
{
    putEarlier("disk/GARMIN/ACTIVITY/A.FIT", run);
    putEarlier("disk/GARMIN/Courses/route.fit", run);
    putEarlier("mtp/Primary/Garmin/Activity/b.fit", run);
    putEarlier("stick/holiday.fit", run);
    qputenv("DEBRIEF_VOLUMES", QString("%1/disk:%1/mtp:%1/stick").arg(inbox()).toUtf8());
    ASSERT_EQ(arrived().size(), 2);
    EXPECT_TRUE(arrived()[0].path.endsWith("A.FIT"));

    ASSERT_TRUE(savePreferences(*database, {.importsFromWatches = false}));
    EXPECT_TRUE(arrived().empty());
}

} // namespace debrief::test
