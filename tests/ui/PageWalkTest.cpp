#include "ui/PageWalk.h"

#include "services/Startup.h"
#include "services/athlete/Settings.h"
#include "support/FakeModel.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QTest>

namespace debrief::test {
namespace {

class EveryPage : public PageWalk, public testing::WithParamInterface<Language> {
protected:
    EveryPage() { useLanguage(GetParam()); }
    ~EveryPage() override { useLanguage(Language::System); }

    void inspectDialogOf(const QString& button)
    {
        click(button);
        const QPointer dialog(&find<QDialog>("connectDialog"));
        ASSERT_TRUE(QTest::qWaitForWindowActive(dialog));
        inspect(*dialog);
        QTest::keyClick(dialog, Qt::Key_Escape);
        ASSERT_TRUE(eventually([&dialog] { return dialog.isNull(); }));
    }

    FakeServer server{faithfulModel};
};

} // namespace

TEST_P(EveryPage, IsWholeAndUsableByKeyboard)
{
    open();
    inspectDialogOf("connectGarmin");
    click("ouraButton");
    inspectDialogOf("connectOura");
    walkPages();

    window().session().edit([url = server.url()](Database& database) {
        return changeProfile(database, [&url](Profile& profile) {
            profile.preferences.llmProvider = LlmProvider::OpenAi;
            profile.preferences.llmUrl = url;
            profile.preferences.llmModel = "small";
            return Result<>();
        });
    });
    for (const Outline& outline : dailyRuns(20)) {
        write(activityOf(outline));
    }
    drop(folder());
    settle();
    walkPages();
}

TEST_P(EveryPage, TheMenuLeadsToTheKeysAndTheVersion)
{
    open();
    for (const auto& [action, name, words] :
         {std::tuple("showKeys", "keysDialog", QKeySequence(QKeySequence::Open).toString(QKeySequence::NativeText)),
          {"showAbout", "aboutDialog", QCoreApplication::applicationVersion()}}) {
        find<QAction>(action).trigger();
        const QPointer dialog(&find<QDialog>(name));
        ASSERT_TRUE(QTest::qWaitForWindowActive(dialog));
        inspect(*dialog);
        EXPECT_THAT(textOf(name), testing::HasSubstr(words.toStdString()));
        QTest::keyClick(dialog, Qt::Key_Escape);
        ASSERT_TRUE(eventually([&dialog] { return dialog.isNull(); }));
    }
}

TEST_F(Window, KeysTurnPagesAndTabsAndMoveAChoice)
{
    openWith({{}});
    QTest::keyClick(&window(), Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_TRUE(shows("chartsTab"));
    QTest::keyClick(&window(), Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_FALSE(shows("chartsTab"));

    find("menuButton").setFocus();
    QTest::keyClick(&window(), Qt::Key_4, Qt::ControlModifier);
    ASSERT_TRUE(eventually([this] { return shows("fitnessPage"); }));
    EXPECT_FALSE(find("fitnessPage").isAncestorOf(window().focusWidget()));

    QTest::keyClick(window().focusWidget(), Qt::Key_Tab);
    EXPECT_TRUE(find("fitnessPage").isAncestorOf(window().focusWidget()));

    find("range2").setFocus();
    QTest::keyClick(&find("range2"), Qt::Key_Right);
    EXPECT_TRUE(find<QAbstractButton>("range3").isChecked());
}

INSTANTIATE_TEST_SUITE_P(In, EveryPage, testing::Values(Language::English, Language::Japanese),
                         [](const auto& test) { return QString(keyOf(test.param)).toStdString(); });

} // namespace debrief::test
