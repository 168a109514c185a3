#include "services/SyncFixture.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

class OuraSignIn : public SyncFixture {
protected:
    [[nodiscard]] std::size_t tokenRequests() const { return oura.server.requests("oauth-token").size(); }
    std::string signInFailure()
    {
        const Result<> result = signInToOura();
        return result ? "" : result.error().message.toStdString();
    }
};

TEST_F(OuraSignIn, ListensOnlyMeanwhileAndKeepsSecretsOutOfTheDatabase)
{
    ASSERT_TRUE(signInToOura());
    EXPECT_EQ(connection(Service::Oura).stateText(), "Connected");
    EXPECT_EQ(FakeOura::browse(oura.redirectUri), 0);
    EXPECT_FALSE(sync().error);
    const QByteArray stored = databaseBytes();
    EXPECT_FALSE(stored.contains("access-token") || stored.contains("refresh+token") ||
                 stored.contains(FakeOura::clientSecret));
}

TEST_F(OuraSignIn, TurnsAwayAWrongStateAndExchangesARepeatedCallbackOnce)
{
    EXPECT_TRUE(connectOura(*database, access(), application(), [this](const QUrl& address) {
        for (const char* query : {"?code=old&state=stale", "?error=access_denied&state=stale", "?code=old"}) {
            EXPECT_EQ(FakeOura::browse(oura.redirectUri + query), 400);
        }
        const QUrl callback = FakeOura::signInAt(address);
        EXPECT_EQ(FakeOura::browse(callback), 200);
        EXPECT_EQ(FakeOura::browse(callback), 200);
    }));
    EXPECT_EQ(tokenRequests(), 1U);
}

TEST_F(OuraSignIn, KeepsTheEarlierSignInWhenConsentIsRefused)
{
    ASSERT_TRUE(signInToOura());
    oura.givesConsent = false;
    EXPECT_THAT(signInFailure(), HasSubstr("Connect again and allow"));
    EXPECT_FALSE(sync().error);
}

TEST_F(OuraSignIn, NoticesAnUntickedScopeAtOnce)
{
    oura.grantsDailyScope = false;
    EXPECT_THAT(signInFailure(), HasSubstr("leave the daily data ticked"));
    EXPECT_EQ(connection(Service::Oura).stateText(), "Needs a new sign-in");
}

TEST_F(OuraSignIn, NamesAWrongSecret)
{
    OuraApplication mistyped = application();
    mistyped.clientSecret.chop(1);
    const Result<> result = connectOura(*database, access(), mistyped,
                                        [](const QUrl& address) { FakeOura::browse(FakeOura::signInAt(address)); });
    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().message.toStdString(), HasSubstr("client ID and secret"));
    EXPECT_FALSE(connection(Service::Oura).place);
}

TEST_F(OuraSignIn, OpensNoBrowserWhereItCannotListen)
{
    for (const auto& [uri, advice] : {std::pair(garmin.server.url() + "/callback", "is not free"),
                                      std::pair(QString("https://app.invalid/callback"), "must be on this computer"),
                                      std::pair(QString("http://localhost/callback"), "name a port")}) {
        OuraApplication other = application();
        other.redirectUri = uri;
        const Result<> result = connectOura(*database, access(), other, [](const QUrl&) { ADD_FAILURE(); });
        ASSERT_FALSE(result);
        EXPECT_THAT(result.error().message.toStdString(), HasSubstr(advice));
    }
}

TEST_F(OuraSignIn, ComesBackToLocalhostWithATrailingSlash)
{
    oura.redirectUri = oura.redirectUri.replace("127.0.0.1", "localhost") + '/';
    EXPECT_EQ(signInFailure(), "");
}

TEST_F(OuraSignIn, CanBeCancelled)
{
    const Result<> result =
        connectOura(*database, access(), application(), [this](const QUrl&) { stop.request_stop(); });
    ASSERT_FALSE(result);
    EXPECT_EQ(result.error().code, ErrorCode::Cancelled);
}

TEST_F(OuraSignIn, RefreshesOnExpiryAndOnA401WithEachNewToken)
{
    ASSERT_TRUE(signInToOura());
    for (int round = 0; round < 4; ++round) {
        round % 2 == 0 ? void(now = now.addDays(1)) : oura.accessTokens.clear();
        EXPECT_FALSE(sync().error);
        EXPECT_EQ(tokenRequests(), 1U);
    }
}

TEST_F(OuraSignIn, NeverRepeatsATokenRequestAndIsNotJammedByItsFailure)
{
    ASSERT_TRUE(signInToOura());
    now = now.addDays(1);
    oura.server.script({{503}}, "oauth-token");
    EXPECT_THAT(syncFailure(), HasSubstr("Try again later"));
    EXPECT_EQ(tokenRequests(), 1U);
    EXPECT_FALSE(sync().error);
}

TEST_F(OuraSignIn, KeepsARefreshTokenThatADroppedConnectionDidNotSpend)
{
    ASSERT_TRUE(signInToOura());
    now = now.addDays(1);
    oura.server.script({{.delivery = Delivery::Dropped}}, "oauth-token");
    EXPECT_THAT(syncFailure(), HasSubstr("broke off"));
    EXPECT_EQ(tokenRequests(), 1U);
    EXPECT_FALSE(sync().error);
}

TEST_F(OuraSignIn, DoesNotResendARefreshTokenWhoseAnswerWasLost)
{
    ASSERT_TRUE(signInToOura());
    now = now.addDays(1);
    oura.tokenDelivery = Delivery::Dropped;
    EXPECT_THAT(syncFailure(), HasSubstr("broke off"));
    EXPECT_EQ(tokenRequests(), 1U);
}

TEST_F(OuraSignIn, SavesTheNewTokenThoughTheSyncThenFails)
{
    ASSERT_TRUE(signInToOura());
    now = now.addDays(1);
    oura.server.script({{500}, {500}, {500}}, "sleep");
    EXPECT_TRUE(sync().error);
    now = now.addDays(1);
    EXPECT_FALSE(sync().error);
}

TEST_F(OuraSignIn, KeepsTheNightsWhenTheTokenDies)
{
    oura.addNights(today(), 3);
    ASSERT_TRUE(signInToOura());
    sync();
    oura.accessTokens.clear();
    oura.refreshTokens.clear();
    EXPECT_THAT(syncFailure(), HasSubstr("Connect Oura again"));
    EXPECT_EQ(connection(Service::Oura).stateText(), "Needs a new sign-in");
    EXPECT_EQ(logbook().wellness.size(), 3U);
    ASSERT_TRUE(signInToOura());
    EXPECT_EQ(connection(Service::Oura).stateText(), "Connected");
}

TEST_F(OuraSignIn, DisconnectingRevokesAndDeletesOnlyWhenAsked)
{
    oura.addNights(today(), 3);
    ASSERT_TRUE(signInToOura());
    sync();
    EXPECT_EQ(disconnectService(*database, access(), Service::Oura, SyncedData::Keep).value(), "Oura is disconnected.");
    EXPECT_TRUE(oura.accessTokens.empty() && oura.refreshTokens.empty());
    EXPECT_FALSE(connection(Service::Oura).place);
    EXPECT_EQ(logbook().wellness.size(), 3U);

    ASSERT_TRUE(signInToOura());
    oura.server.script({{503}}, "revoke");
    EXPECT_THAT(disconnectService(*database, access(), Service::Oura, SyncedData::Delete).value().toStdString(),
                HasSubstr("did not confirm"));
    EXPECT_FALSE(connection(Service::Oura).place);
    EXPECT_TRUE(logbook().wellness.empty());
}

} // namespace
} // namespace debrief::test
