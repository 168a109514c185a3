#include "ui/shell/SingleInstance.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileOpenEvent>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {

TEST(SingleInstance, ASecondLaunchHandsItsFilesToTheFirstOnTheSameDatabase)
{
    const QTemporaryDir folder;
    auto first = std::make_unique<ui::SingleInstance>(folder.filePath("own.sqlite"));
    QSignalSpy launches(first.get(), &ui::SingleInstance::launchedAgain);
    EXPECT_FALSE(first->handOver({}));
    EXPECT_FALSE(ui::SingleInstance(folder.filePath("other.sqlite")).handOver({"other.fit"}));

    EXPECT_TRUE(ui::SingleInstance(folder.filePath("own.sqlite")).handOver({"朝の ラン.fit"}));
    ASSERT_TRUE(launches.wait());
    EXPECT_EQ(launches.takeFirst().front().toStringList(), QStringList{QDir::current().filePath("朝の ラン.fit")});

    first.reset();
    EXPECT_FALSE(ui::SingleInstance(folder.filePath("own.sqlite")).handOver({}));
}

TEST(SingleInstance, AFileThatMacOsHandsToTheApplicationCountsAsALaunch)
{
    const QTemporaryDir folder;
    const ui::SingleInstance instance(folder.filePath("own.sqlite"));
    const QSignalSpy launches(&instance, &ui::SingleInstance::launchedAgain);
    QFileOpenEvent event(folder.filePath("run.fit"));
    QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    ASSERT_EQ(launches.size(), 1);
    EXPECT_EQ(launches[0][0].toStringList(), QStringList{folder.filePath("run.fit")});
}

} // namespace debrief::test
