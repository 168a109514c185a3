#include "services/import/AutoImport.h"

#include "ImportFixture.h"
#include "services/athlete/Settings.h"
#include "support/Privileges.h"

#include <filesystem>
#include <thread>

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

TEST_F(Arriving, AFileThatFailedIsReadAgainIfTheCauseMayPass)
{
    SKIP_WITHOUT(permissionBits);
    putEarlier("locked.fit", run);
    putEarlier("early.fit", fitFileOf(outingAt(30 * 1440, {{.seconds = 600}})));
    putEarlier("broken.fit", "no training");
    ASSERT_TRUE(savePreferences(*database, {.watchedFolder = inbox()}));
    QFile::setPermissions(inbox() + "/locked.fit", {});
    std::jthread([&] {
        dropPrivileges();
        const auto own = Database::open(database->path()).value();
        EXPECT_EQ(importNewFiles(*own, findNewFiles(*own, {})->files, {}, options).value().failed.size(), 3);
    }).join();

    QFile::setPermissions(inbox() + "/locked.fit", QFile::ReadOwner);
    options.clock = [] { return QDateTime({2026, 7, 28}, {12, 0}); };
    EXPECT_EQ(takeIn().summary(), "2 added, 0 already known, 0 skipped, 0 failed.");
    EXPECT_TRUE(arrived().empty());
}

TEST_F(Arriving, AFileWhoseNameIsNotUtf8IsReadOnce)
{
    SKIP_WITHOUT(namesOfAnyBytes);
    putEarlier("run.fit", run);
    const std::string name = inbox().toStdString() + "/L\xE4ufe.fit";
    std::filesystem::rename(inbox().toStdString() + "/run.fit", name);
    ASSERT_TRUE(savePreferences(*database, {.watchedFolder = inbox()}));
    EXPECT_EQ(takeIn().added, 1);
    EXPECT_TRUE(arrived().empty());
    std::filesystem::remove(name);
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
    qputenv("DEBRIEF_VOLUMES", QString("%1/disk%2%1/mtp%2%1/stick").arg(inbox(), QDir::listSeparator()).toUtf8());
    ASSERT_EQ(arrived().size(), 2);
    EXPECT_TRUE(arrived()[0].path.endsWith("A.FIT"));

    ASSERT_TRUE(savePreferences(*database, {.importsFromWatches = false}));
    EXPECT_TRUE(arrived().empty());
}

} // namespace debrief::test
