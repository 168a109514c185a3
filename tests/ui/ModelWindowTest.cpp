#include "support/FakeModel.h"
#include "ui/WindowFixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

namespace debrief::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ModelWindow : public Window {
protected:
    void setUpModel()
    {
        openWith(dailyRuns(4));
        openSettings("modelTab");
        click("llm_provider2");
        enter("llmUrl", server.url());
        enter("llmModelName", "small");
    }

    void waitForWording(const char* words)
    {
        ASSERT_TRUE(eventually([&] { return textOf("wordingStatus").find(words) != std::string::npos; }));
        settle();
    }

    FakeServer server{faithfulModel};
};

} // namespace

TEST_F(ModelWindow, IsWholeWithoutAModel)
{
    openWith(dailyRuns(4));
    EXPECT_FALSE(shows("askButton"));
    EXPECT_EQ(textOf("wordingStatus"), "");
    click("copyContext");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                testing::AllOf(HasSubstr("Noise is not news"), HasSubstr(R"("avg_hr":140)")));
    openSettings("modelTab");
    click("copyMcp");
    EXPECT_EQ(parseJson(QGuiApplication::clipboard()->text().toUtf8()).at("mcpServers").at("debrief").at("args"),
              (InputJson{"--db", databasePath(), "mcp"}));
    click("share_oura_api_data_with_ai0");
    EXPECT_TRUE(logbook().profile.preferences.sharesOuraApiDataWithAi);
}

TEST_F(ModelWindow, SetsUpAModelAndShowsExactlyWhatIsSent)
{
    openWith(dailyRuns(4));
    openSettings("modelTab");
    click("llm_provider2");
    enter("llmUrl", "localhost:11434");
    EXPECT_THAT(textOf("modelError"), HasSubstr("must begin with"));
    enter("llmUrl", server.url());
    QTest::keyClicks(&find<QLineEdit>("llmKey"), "sk-typed");
    click("listModels");
    choose("llmModel", "large");
    click("testModel");
    EXPECT_THAT(textOf("llmResult"), HasSubstr("It works"));
    EXPECT_EQ(server.requests().back().header("authorization"), "Bearer sk-typed");
    EXPECT_EQ(logbook().profile.preferences.llmModel, "large");
    EXPECT_TRUE(shows("askButton") && shows("forgetLlmKey"));

    click("showSent1");
    const QString shown = find<QPlainTextEdit>("sentText").toPlainText();
    click("coachButton");
    waitForWording("worded by large");
    EXPECT_EQ(messagesIn(server.requests().back()).join('\n'), shown);
}

TEST_F(ModelWindow, ShowsTheRulesWordingFirstAndAsksOnceAWorkout)
{
    setUpModel();
    click("coachButton");
    EXPECT_THAT(textOf("performanceCard"), testing::AllOf(HasSubstr("You ran"), Not(HasSubstr("Coach here"))));
    waitForWording("worded by small");
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("Coach here. You ran"));
    EXPECT_TRUE(shows("performanceCardMark"));

    server.script({{401, "{}"}});
    pickRow(1);
    waitForWording("did not accept the API key");
    EXPECT_FALSE(shows("performanceCardMark"));
    click("wordAgain");
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("Coach here"));

    pickRow(0);
    EXPECT_THAT(textOf("performanceCard"), HasSubstr("Coach here"));
    EXPECT_EQ(server.requests().size(), 3);
}

TEST_F(ModelWindow, AnswersAsPlainTextWithItsToolsAndTheSourceOfEachFigure)
{
    setUpModel();
    click("askButton");
    server.script({modelCalls("list_activities"), modelAnswers("<b>{r1.total} runs</b>.")});
    enter("question", "How much did I run?");
    EXPECT_EQ(find<QLabel>("answer").textFormat(), Qt::PlainText);
    EXPECT_THAT(textOf("askPage"), testing::AllOf(HasSubstr("<b>4 runs</b>"), HasSubstr("Looked up: Workouts")));
    click("showToolData");
    EXPECT_TRUE(shows("toolData"));
    EXPECT_TRUE(find<QPlainTextEdit>("toolData").toPlainText().startsWith("r1.total = 4\n"));
    click("newConversation");
    EXPECT_TRUE(shows("example0"));
}

TEST_F(ModelWindow, StopsAModelThatDoesNotAnswer)
{
    setUpModel();
    click("askButton");
    server.script(std::vector(2, FakeReply{.delivery = Delivery::Silent}));
    auto& question = find<QLineEdit>("question");
    QTest::keyClicks(&question, "Hello?");
    QTest::keyClick(&question, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return server.requests().size() == 1; }));
    click("stopAsking");
    EXPECT_EQ(textOf("answer"), "Stopped.");

    QTest::keyClick(&question, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return server.requests().size() == 2; })) << "The question is ready to ask again";
    close();
}

} // namespace debrief::test
