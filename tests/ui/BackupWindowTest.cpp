#include "store/Query.h"
#include "support/FullDisk.h"
#include "ui/WindowFixture.h"

#include <QFileDialog>
#include <QLineEdit>

namespace debrief::test {
namespace {

class BackupWindow : public Window {
protected:
    QTemporaryDir elsewhere;
};

} // namespace

TEST_F(BackupWindow, ABackupBringsBackALogThatNoLongerOpens)
{
    openWith(dailyRuns(3));
    openSettings("dataTab");
    click("backUp");
    answerChooser("backupChooser", elsewhere.filePath("backup.sqlite"));
    close();

    QFile database(databasePath());
    ASSERT_TRUE(database.open(QIODevice::WriteOnly));
    database.write(QByteArray(8192, 'x'));
    database.close();
    open();
    EXPECT_THAT(textOf("databaseError"), testing::HasSubstr("damaged"));
    click("restoreDamaged");
    answerChooser("backupChooser", elsewhere.filePath("backup.sqlite"));
    EXPECT_EQ(rowCount(), 3);
}

TEST_F(BackupWindow, AnExportGetsAFolderOfItsOwn)
{
    openWith(dailyRuns(2));
    openSettings("dataTab");
    click("export");
    answerChooser("backupChooser", elsewhere.path());
    EXPECT_EQ(QDir(elsewhere.filePath("debrief-2026-06-25/originals")).entryList({"*.fit"}).size(), 2);
}

TEST_F(BackupWindow, ALogOnAFullDiskOpensWithItsFiguresRebuiltAndSaysThatItCannotChange)
{
    SKIP_WITHOUT(fileSizeLimits);
    openWith(dailyRuns(2));
    close();
    execute(*Database::open(databasePath()).value(), "UPDATE recording SET analysis_version = 1, figures = x''");
    const FullDisk disk;
    open();
    EXPECT_EQ(rowCount(), 2);
    EXPECT_FALSE(logbook().entries[0].figures().splits.empty());
    EXPECT_THAT(textOf("notice"), testing::HasSubstr("but not change it"));
}

} // namespace debrief::test
