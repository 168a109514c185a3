#include "remote/Http.h"

#include "support/FakeServer.h"

#include <QScopeGuard>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Http : public testing::Test {
protected:
    Result<HttpReply> get(const HttpHeaders& headers = {})
    {
        return HttpClient("Oura", stop.get_token(), policy).send({.url = server.url() + "/a", .headers = headers});
    }

    std::stop_source stop;
    HttpPolicy policy{.backoff = 1ms};
    FakeServer server;
};

TEST_F(Http, PostsAndGivesStatusHeadersAndBodyOfARefusal)
{
    server.script({{401, "why", {{"X-Cause", "key"}, {"WWW-Authenticate", "Bearer"}}}});
    const auto reply = HttpClient("Oura", {}).send({server.url(), {{"Content-Type", "text/plain"}}, "hello"});
    ASSERT_TRUE(reply);
    EXPECT_EQ(reply->status, 401);
    EXPECT_EQ(reply->body, "why");
    EXPECT_EQ(reply->header("x-cause"), "key");
    ASSERT_EQ(server.requests().size(), 1U);
    EXPECT_EQ(server.requests()[0].method, "POST");
    EXPECT_EQ(server.requests()[0].body, "hello");
    EXPECT_TRUE(server.requests()[0].header("user-agent").startsWith("Debrief/"));
}

TEST_F(Http, MeetsABasicChallengeWithoutHttp2)
{
    // With this, Qt offers HTTP/2 over plain HTTP wherever it would over TLS.
    qputenv("QT_NETWORK_H2C_ALLOWED", "1");
    const auto restore = qScopeGuard([] { qunsetenv("QT_NETWORK_H2C_ALLOWED"); });
    server.script({{401, "why", {{"WWW-Authenticate", R"(Basic realm="oauth")"}}}});
    EXPECT_EQ(get().value().body, "why");
    ASSERT_EQ(server.requests().size(), 1U);
    EXPECT_EQ(server.requests()[0].header("upgrade"), "");
}

TEST_F(Http, RepeatsADroppedPostOnlyAsItsPolicySays)
{
    const FakeServer::Handler drop = [](const FakeRequest&) { return FakeReply{.delivery = Delivery::Dropped}; };
    for (const auto& [attempts, bytes] : {std::pair(1, 0), std::pair(1, 5), std::pair(2, 300'000)}) {
        const FakeServer dropping(drop);
        const QByteArray body = QByteArray("abcde").repeated(bytes / 5);
        policy.attempts = attempts;
        const auto reply = HttpClient("Oura", {}, policy).send({dropping.url(), {{"Content-Type", "a/b"}}, body});
        ASSERT_FALSE(reply);
        EXPECT_EQ(reply.error().message, "The connection to Oura broke off. Try again.");
        ASSERT_EQ(std::ssize(dropping.requests()), attempts);
        EXPECT_EQ(dropping.requests().back().body, body);
    }
}

TEST_F(Http, AnswersAChallengeWithThePasswordInTheAddress)
{
    server.script({{401, "", {{"WWW-Authenticate", R"(Basic realm="proxy")"}}}, {200}});
    const QUrl url(server.url().replace("//", "//me:word@"));
    EXPECT_EQ(HttpClient("Ollama", {}).send({url, {{"Content-Type", "a/b"}}, "hello"}).value().status, 200);
    EXPECT_EQ(server.requests().back().header("authorization"), "Basic " + QByteArray("me:word").toBase64());
    EXPECT_EQ(server.requests().back().body, "hello");
}

TEST_F(Http, RetriesTroubleAndACutReply)
{
    server.script({{503}, {.body = "whole reply", .delivery = Delivery::Cut}, {200, "whole reply"}});
    EXPECT_EQ(get().value().body, "whole reply");
}

TEST_F(Http, GivesTheLastReplyOnceTheAttemptsAreUsedUp)
{
    server.script({{500}, {429}, {529, "busy"}, {200}});
    EXPECT_EQ(get().value().status, 529);
    EXPECT_EQ(server.requests().size(), 3U);
}

TEST_F(Http, TakesTheWaitThatIsAskedForOverItsOwn)
{
    policy.backoff = 1h;
    server.script({{429, "", {{"Retry-After", "0"}}}, {200}});
    EXPECT_EQ(get().value().status, 200);
}

TEST_F(Http, DoesNotWaitForAnHour)
{
    server.script({{429, "", {{"Retry-After", "3600"}}}, {200}});
    EXPECT_EQ(get().value().status, 429);
}

TEST_F(Http, ReadsEachSpellingOfTheWait)
{
    EXPECT_EQ(retryAfter({.headers = {{"retry-after", "7"}}}), 7s);
    EXPECT_EQ(retryAfter({.headers = {{"retry-after", "7"}, {"retry-after-ms", "250"}}}), 250ms);
    EXPECT_EQ(retryAfter({.headers = {{"retry-after", "Thu, 25 Jun 2026 10:00:30 GMT"},
                                      {"date", "Thu, 25 Jun 2026 10:00:00 GMT"}}}),
              30s);
    for (const char* nonsense : {"", "soon", "-1", "nan"}) {
        EXPECT_EQ(retryAfter({.headers = {{"retry-after", nonsense}}}), std::nullopt) << nonsense;
    }
}

TEST_F(Http, NeverPassesHalfAReplyForAWholeOne)
{
    policy.attempts = 1;
    policy.silence = 100ms;
    for (const Delivery delivery : {Delivery::Cut, Delivery::Stalled, Delivery::Silent}) {
        server.script({{.body = "whole reply", .delivery = delivery}});
        const auto reply = get();
        ASSERT_FALSE(reply);
        EXPECT_EQ(reply.error().code, ErrorCode::Unreachable);
    }
}

TEST_F(Http, SaysWhatToDoWhenOffline)
{
    const DeadPort port;
    const auto reply = HttpClient("Oura", {}, policy).send({.url = port.url() + "/?token=secret"});
    ASSERT_FALSE(reply);
    EXPECT_EQ(reply.error().message, "Oura cannot be reached. Check your connection and try again.");
}

TEST_F(Http, RefusesAReplyPastTheCap)
{
    policy.mostReplyBytes = 100'000;
    server.script({{200, QByteArray(100'000, 'x')}, {200, QByteArray(100'001, 'x')}});
    EXPECT_EQ(get().value().body.size(), 100'000);
    const auto reply = get();
    ASSERT_FALSE(reply);
    EXPECT_EQ(reply.error().code, ErrorCode::TooLarge);
}

TEST_F(Http, IsCancelledInARequestAndInAWait)
{
    for (const FakeReply& slow : {FakeReply{.delivery = Delivery::Silent}, FakeReply{429}}) {
        std::stop_source source;
        const FakeServer silent([&](const FakeRequest&) {
            if (slow.status != 429) {
                source.request_stop();
            }
            return slow;
        });
        policy.askedWait = [&](const HttpReply&) {
            source.request_stop();
            return 80s;
        };
        const auto reply = HttpClient("Oura", source.get_token(), policy).send({.url = silent.url()});
        ASSERT_FALSE(reply);
        EXPECT_EQ(reply.error().code, ErrorCode::Cancelled);
    }
}

TEST_F(Http, KeepsCredentialsWithinTheOrigin)
{
    FakeServer other;
    other.script({{200, "file"}});
    server.script({{302, "", {{"Location", "/b"}}}, {302, "", {{"Location", other.url().toUtf8()}}}});
    EXPECT_EQ(get({{"Authorization", "Bearer a"}, {"x-api-key", "k"}, {"Accept", "a/b"}}).value().body, "file");
    EXPECT_EQ(server.requests("/b").at(0).header("authorization"), "Bearer a");
    EXPECT_EQ(other.requests().at(0).header("authorization") + other.requests().at(0).header("x-api-key"), "");
    EXPECT_EQ(other.requests().at(0).header("accept"), "a/b");
}

TEST_F(Http, FollowsNeitherAPostNorACircle)
{
    server.script(std::vector(9, FakeReply{307, "", {{"Location", "/a"}}}));
    EXPECT_EQ(HttpClient("Oura", {}).send({server.url(), {{"Content-Type", "a/b"}}, "secret"}).value().status, 307);
    EXPECT_EQ(server.requests().size(), 1U);
    EXPECT_FALSE(get());
}

TEST_F(Http, RefusesALineBreakInAHeader)
{
    EXPECT_FALSE(get({{"Authorization", "key\r\nMore: 1"}}));
    EXPECT_TRUE(server.requests().empty());
}

TEST(Address, IsJudgedWithoutBeingContacted)
{
    const auto verdict = [](const char* url) {
        const Result<> allowed = HttpClient::checkAddress(QUrl(url));
        return allowed ? "" : allowed.error().message.toStdString();
    };
    EXPECT_EQ(verdict("http://localhost/v1") + verdict("http://127.0.0.1") + verdict("http://[::1]"), "");
    EXPECT_THAT(verdict("http://localhost.invalid"), HasSubstr("Use https://"));
    EXPECT_THAT(verdict("file:///notes.txt"), HasSubstr("must begin with https://"));
    EXPECT_THAT(verdict("https://service.invalid"), HasSubstr("DEBRIEF_LOOPBACK_ONLY"));
}

} // namespace
} // namespace debrief::test
