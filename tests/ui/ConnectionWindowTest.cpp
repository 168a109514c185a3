#include "support/FakeGarmin.h"
#include "support/FakeOura.h"
#include "ui/WindowFixture.h"
#include "ui/connections/Syncer.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>
#include <QToolBar>

namespace debrief::test {
namespace {

using testing::HasSubstr;

class ConnectionWindow : public Window {
protected:
    void TearDown() override { close(); }

    /// Without waiting for the workers.
    void press(const QString& name) const
    {
        auto& button = find<QAbstractButton>(name);
        ASSERT_TRUE(button.isVisible() && button.isEnabled()) << name.toStdString();
        QTest::mouseClick(&button, Qt::LeftButton);
    }

    void type(const QString& name, const QString& text) const
    {
        find<QLineEdit>(name).selectAll();
        QTest::keyClicks(&find<QLineEdit>(name), text);
    }

    void pressSync()
    {
        QTest::mouseClick(find<QToolBar>("toolbar").widgetForAction(&find<QAction>("sync")), Qt::LeftButton);
        settle();
    }

    void showPage(const QString& name)
    {
        emit window().session().pageRequested(name);
        settle();
    }

    void connectGarminFromWelcome()
    {
        click("connectGarmin");
        enter("garminKey", FakeGarmin::key);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Gives the address of the sign-in, once the dialog waits for the browser.
    QUrl beginOuraSignIn(const QString& button)
    {
        click(button);
        type("ouraRedirect", oura.redirectUri);
        type("ouraClientId", FakeOura::clientId);
        type("ouraClientSecret", FakeOura::clientSecret);
        press("submitConnect");
        EXPECT_TRUE(eventually([this] { return shows("copySignIn"); }));
        press("copySignIn");
        return QGuiApplication::clipboard()->text();
    }

    void signInToOura(const QString& button)
    {
        FakeOura::browse(FakeOura::signInAt(beginOuraSignIn(button)));
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    FakeOura oura;
    FakeGarmin garmin;
};

TEST_F(ConnectionWindow, OneKeyLeadsFromWelcomeToTheCoach)
{
    garmin.addRuns(today(), 3);
    garmin.worn = daysEnding(today(), 3);
    open();
    click("connectGarmin");
    enter("garminKey", "half a k");
    EXPECT_THAT(textOf("connectStatus"), HasSubstr("Copy all of it"));
    enter("garminKey", FakeGarmin::key);
    EXPECT_FALSE(shows("connectDialog"));
    EXPECT_EQ(rowCount(), 3);
    EXPECT_EQ(textOf("notice"), "Garmin: 3 new workouts, 3 days of sleep and recovery.");
    showPage("settings");
    EXPECT_THAT(textOf("garminConnection"),
                AllOf(HasSubstr("Connected"), HasSubstr("Last synced today"), HasSubstr("own.sqlite-secrets")));
}

TEST_F(ConnectionWindow, ShowsTodayWhileTheHistoryFollowsAndCancelLosesNothing)
{
    garmin.addRuns(today(), 2);
    const QString old = QString::number(garmin.addRun(today().addDays(-40)));
    garmin.server.script({{.delivery = Delivery::Silent}}, old);
    open();
    click("connectGarmin");
    type("garminKey", FakeGarmin::key);
    press("submitConnect");
    ASSERT_TRUE(eventually([&] { return logbook().entries.size() == 2 && !garmin.server.requests(old).empty(); }));
    EXPECT_TRUE(shows("coachPage") && shows("progress"));

    drop(write(activityOf({.daysAgo = 5})));
    ASSERT_TRUE(eventually([this] { return logbook().entries.size() == 3; })) << "An import does not wait for a sync";
    click("cancel");
    EXPECT_THAT(textOf("notice"), HasSubstr("cancelled"));
    pressSync();
    EXPECT_EQ(rowCount(), 4);
}

TEST_F(ConnectionWindow, ConnectsOuraFromItsPageAndSyncs)
{
    oura.addNights(today(), 30);
    openWith(dailyRuns(2));
    showPage("oura");
    EXPECT_TRUE(shows("noNights"));
    signInToOura("connectOura");
    EXPECT_EQ(textOf("notice"), "Oura: 30 nights.");
    EXPECT_FALSE(shows("noNights") || shows("connectDialog"));
    EXPECT_THAT(textOf("ouraStrip"), HasSubstr("Last synced today"));

    oura.hasMembership = false;
    click("ouraStripSync");
    EXPECT_THAT(textOf("ouraStrip"), AllOf(HasSubstr("Sync failed"), HasSubstr("membership")));
    EXPECT_EQ(logbook().wellness.size(), 30U);
}

TEST_F(ConnectionWindow, ARefusedConsentKeepsTheDialogAndCancelStopsListening)
{
    open();
    pressSync();
    ASSERT_TRUE(shows("connections")) << "With nothing connected, Sync leads to where that is done";
    oura.givesConsent = false;
    signInToOura("ouraConnectionConnect");
    EXPECT_THAT(textOf("connectStatus"), HasSubstr("not given your consent"));
    press("submitConnect");
    ASSERT_TRUE(eventually([this] { return shows("copySignIn"); }));
    EXPECT_EQ(FakeOura::browse(oura.redirectUri), 400);
    click("cancelConnect");
    EXPECT_EQ(FakeOura::browse(oura.redirectUri), 0);
}

TEST_F(ConnectionWindow, ClosesDuringASignIn)
{
    open();
    showPage("settings");
    beginOuraSignIn("ouraConnectionConnect");
    close();
    EXPECT_EQ(FakeOura::browse(oura.redirectUri), 0);
    open();
}

TEST_F(ConnectionWindow, SyncDoesBothThoughAKeyHasExpiredAndOffersToRenewIt)
{
    open();
    connectGarminFromWelcome();
    showPage("settings");
    signInToOura("ouraConnectionConnect");
    oura.addNights(today(), 2);
    garmin.addRun(today());
    garmin.validKey = "garmin-key-5678";
    pressSync();
    EXPECT_THAT(textOf("notice"), AllOf(HasSubstr("it has expired"), HasSubstr("Oura: 2 nights.")));
    EXPECT_THAT(textOf("garminConnection"), HasSubstr("Needs a new key"));
    click("noticeAction");
    enter("garminKey", garmin.validKey);
    EXPECT_EQ(logbook().entries.size(), 1U);
}

TEST_F(ConnectionWindow, SyncsOnStartAndOnTheNextDay)
{
    open();
    connectGarminFromWelcome();
    close();
    garmin.addRun(today());
    setClock({today(), QTime(23, 59, 59, 900)});
    open();
    EXPECT_EQ(logbook().entries.size(), 1U);

    garmin.addRun(today().addDays(1));
    setClock({today().addDays(1), QTime(9, 0)});
    EXPECT_TRUE(eventually([this] { return logbook().entries.size() == 2; }));
}

TEST_F(ConnectionWindow, TheDemoNeverSyncs)
{
    qputenv("GARMIN_PERSONAL_API_KEY", FakeGarmin::key);
    ui::Session demo(std::nullopt, systemClock());
    const ui::Syncer& syncer = ui::Syncer::of(demo);
    EXPECT_TRUE(eventually([&] { return demo.isIdle(); }));
    EXPECT_TRUE(demo.isLoaded() && !syncer.hasConnection() && garmin.server.requests().empty());
    open();
    EXPECT_FALSE(garmin.server.requests().empty()) << "The same key does sync the athlete's own log";
    qunsetenv("GARMIN_PERSONAL_API_KEY");
}

TEST_F(ConnectionWindow, DisconnectingOffersToDelete)
{
    oura.addNights(today(), 2);
    garmin.addRun(today());
    open();
    connectGarminFromWelcome();
    showPage("settings");
    signInToOura("ouraConnectionConnect");

    click("garminConnectionDisconnect");
    click("confirmDisconnect");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_THAT(textOf("garminConnection"), HasSubstr("Not connected"));
    click("ouraConnectionDisconnect");
    click("deleteSynced");
    click("confirmDisconnect");
    EXPECT_EQ(textOf("notice"), "Oura is disconnected.");
    EXPECT_TRUE(oura.refreshTokens.empty() && logbook().wellness.empty());
    EXPECT_EQ(logbook().entries.size(), 1U);
}

} // namespace
} // namespace debrief::test
