#include "platform/Platform.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryFile>

#include <gtest/gtest.h>

namespace debrief::test {

TEST(Platform, JapaneseTakesTwoColumnsOfATerminal)
{
    EXPECT_EQ(terminalColumns(QStringLiteral("−3 °C")), 5);
    EXPECT_EQ(terminalColumns(QStringLiteral("ペース 5秒")), 10);
    EXPECT_EQ(terminalColumns(QString::fromUtf8("（ｷﾛ）、𠮷")), 10);
}

TEST(Platform, AFilesTimeIsCountedFromTheUnixEpoch)
{
    constexpr qint64 unixMs = 1'782'600'000'250;
    QTemporaryFile file;
    ASSERT_TRUE(file.open());
    ASSERT_TRUE(file.setFileTime(QDateTime::fromMSecsSinceEpoch(unixMs), QFile::FileModificationTime));
    EXPECT_EQ(unixMsOfFileTime(std::filesystem::last_write_time(QFileInfo(file.fileName()).filesystemFilePath())),
              unixMs);
}

} // namespace debrief::test
