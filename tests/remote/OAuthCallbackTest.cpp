#include "remote/OAuthCallback.h"

#include "support/FakeServer.h"

#include <QTcpSocket>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::StartsWith;

class Callback : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(callback.listen(address)); }

    /// Sends the parts one after another, and returns all that comes back until the connection closes.
    [[nodiscard]] std::string replyTo(const QByteArrayList& parts) const
    {
        QTcpSocket browser;
        browser.connectToHost(address.host(), address.port());
        EXPECT_TRUE(browser.waitForConnected());
        for (const QByteArray& part : parts) {
            browser.write(part);
            browser.flush();
            QCoreApplication::processEvents();
        }
        while (browser.state() != QAbstractSocket::UnconnectedState) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return browser.isOpen() ? browser.readAll().toStdString() : std::string();
    }

    [[nodiscard]] QByteArray requestFor(const QByteArray& path) const
    {
        return "GET " + path + "?code=4%2Fa%2Bb&state=" + callback.state().toLatin1() + " HTTP/1.1\r\nHost: x\r\n\r\n";
    }

    DeadPort port;
    QUrl address{port.url() + "/callback"};
    OAuthCallback callback;
};

} // namespace

TEST_F(Callback, TakesARequestInPiecesBesideAConnectionThatStaysSilent)
{
    QTcpSocket spare; // Browsers open one in advance.
    spare.connectToHost(address.host(), address.port());
    ASSERT_TRUE(spare.waitForConnected());
    const QByteArray request = requestFor("/callback");
    const std::string reply = replyTo({request.first(20), request.sliced(20).chopped(1), "\n"});
    EXPECT_THAT(reply, StartsWith("HTTP/1.1 200 "));
    EXPECT_THAT(reply, testing::EndsWith("go back to Debrief."));
    EXPECT_EQ(callback.wait({}, {}).value().code, "4/a+b");
}

TEST_F(Callback, TakesNothingFromAnotherPathOrFromWhatIsNoRequest)
{
    EXPECT_THAT(replyTo({requestFor("/favicon.ico")}), StartsWith("HTTP/1.1 404 "));
    EXPECT_THAT(replyTo({"\r\n\r\n"}), StartsWith("HTTP/1.1 404 "));
    EXPECT_EQ(replyTo({QByteArray(300'000, 'x')}), "");
    EXPECT_FALSE(callback.wait({}, {}));
}

} // namespace debrief::test
