#include "support/FakeOura.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

constexpr qsizetype periodsPerPage = 25;

std::pair<int, QUrl> openAsBrowser(const QUrl& address)
{
    QNetworkAccessManager network;
    network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply* reply = network.get(QNetworkRequest(address));
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
            QUrl::fromEncoded(reply->rawHeader("Location"))};
}

} // namespace

FakeOura::FakeOura()
    : redirectUri(callbackPort.url() + "/callback")
    , server([this](const FakeRequest& request) { return answer(request); })
{
    qputenv("DEBRIEF_OURA_URL", server.url().toUtf8());
}

FakeOura::~FakeOura()
{
    qputenv("DEBRIEF_OURA_URL", "none");
}

void FakeOura::addPeriod(QDate day, const Json& changes)
{
    Json period{{"id", QString("p%1").arg(periods.size())},
                {"day", day},
                {"type", "long_sleep"},
                {"period", 0},
                {"low_battery_alert", false},
                {"bedtime_start", day.addDays(-1).toString(Qt::ISODate) + "T23:00:00.250+02:00"},
                {"bedtime_end", day.toString(Qt::ISODate) + "T07:00:00.000+02:00"},
                {"time_in_bed", 28'800},
                {"total_sleep_duration", 25'200},
                {"deep_sleep_duration", 5400},
                {"rem_sleep_duration", 7200},
                {"efficiency", 88},
                {"average_hrv", 60},
                {"average_heart_rate", 54.25},
                {"lowest_heart_rate", 47},
                {"sleep_phase_5_min", "4221133"},
                {"readiness", {{"contributors", {{"resting_heart_rate", 99}}}}}};
    period.update(changes);
    periods.push_back(period);
}

void FakeOura::addNights(QDate last, int count)
{
    for (int daysAgo = count - 1; daysAgo >= 0; --daysAgo) {
        addPeriod(last.addDays(-daysAgo));
    }
}

QUrl FakeOura::signInAt(const QUrl& address)
{
    return openAsBrowser(address).second;
}

int FakeOura::browse(const QUrl& address)
{
    return openAsBrowser(address).first;
}

FakeReply FakeOura::answer(const FakeRequest& request)
{
    if (request.method == "GET" && request.path == "/oauth/authorize") {
        return authorize(request);
    }
    EXPECT_THAT(request.header("user-agent").toStdString(), testing::StartsWith("Debrief/"));
    if (request.method == "GET" && request.path == "/v2/usercollection/sleep") {
        return sleep(request);
    }
    EXPECT_EQ(request.method + ' ' + request.header("content-type"), "POST application/x-www-form-urlencoded");
    if (request.field("client_id") != clientId || request.field("client_secret") != clientSecret) {
        return {401, R"({"error": "invalid_client"})", {{"WWW-Authenticate", R"(Basic realm="oauth")"}}};
    }
    if (request.path == "/oauth/v2/ext/oauth-revoke") {
        accessTokens.erase(request.field("token"));
        refreshTokens.erase(request.field("token"));
        return {};
    }
    EXPECT_EQ(request.path, "/oauth/v2/ext/oauth-token");
    return token(request);
}

FakeReply FakeOura::authorize(const FakeRequest& request)
{
    EXPECT_EQ(request.parameter("response_type"), "code");
    EXPECT_EQ(request.parameter("client_id"), clientId);
    EXPECT_EQ(request.parameter("redirect_uri"), redirectUri);
    EXPECT_EQ(request.parameter("scope"), "daily");
    EXPECT_EQ(request.parameter("code_challenge_method"), "S256");
    EXPECT_GE(request.parameter("state").size(), 32);
    const QString code = QString("4/a+b%1").arg(++m_serial);
    m_challengeOfCode[code] = request.parameter("code_challenge");
    const QByteArray outcome =
        givesConsent ? "code=" + QUrl::toPercentEncoding(code) : QByteArray("error=access_denied");
    const QByteArray state = QUrl::toPercentEncoding(request.parameter("state"));
    return {302, {}, {{"Location", redirectUri.toUtf8() + '?' + outcome + "&iss=oura&state=" + state}}};
}

FakeReply FakeOura::token(const FakeRequest& request)
{
    bool isValid = false;
    if (request.field("grant_type") == "refresh_token") {
        isValid = refreshTokens.erase(request.field("refresh_token")) > 0;
    } else {
        EXPECT_EQ(request.field("grant_type"), "authorization_code");
        EXPECT_EQ(request.field("redirect_uri"), redirectUri);
        const QByteArray hash =
            QCryptographicHash::hash(request.field("code_verifier").toUtf8(), QCryptographicHash::Sha256);
        const auto code = m_challengeOfCode.extract(request.field("code"));
        isValid =
            code && code.mapped() == hash.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
        EXPECT_TRUE(isValid) << "A code is good once, and only with its verifier";
    }
    if (!isValid) {
        return jsonReply({{"error", "invalid_grant"}}, 400);
    }
    ++m_serial;
    accessTokens = {QString("access-token-%1").arg(m_serial)};
    refreshTokens = {QString("refresh+token/%1").arg(m_serial)};
    FakeReply reply = jsonReply({{"access_token", *accessTokens.begin()},
                                 {"refresh_token", *refreshTokens.begin()},
                                 {"token_type", "bearer"},
                                 {"expires_in", 86'400}});
    reply.delayMs = tokenDelayMs;
    reply.delivery = tokenDelivery;
    return reply;
}

FakeReply FakeOura::sleep(const FakeRequest& request) const
{
    EXPECT_TRUE(request.header("authorization").startsWith("Bearer "));
    if (!accessTokens.contains(request.header("authorization").mid(7))) {
        return jsonReply({{"detail", "Token expired"}}, 401);
    }
    if (!grantsDailyScope) {
        return jsonReply({{"detail", "Token is not authorized to access the daily scope"}}, 401);
    }
    if (!hasMembership) {
        return jsonReply({{"detail", "Subscription expired"}}, 403);
    }
    const QDate start = QDate::fromString(request.parameter("start_date"), Qt::ISODate);
    const QDate end = QDate::fromString(request.parameter("end_date"), Qt::ISODate);
    EXPECT_TRUE(start.isValid() && start < end);
    const QString pageMark = "page+/=";
    const QString next = request.parameter("next_token");
    EXPECT_TRUE(next.isEmpty() || next.startsWith(pageMark));

    // The worst that is reported of both ends: the start counts by bedtime, and the end is left out.
    const qsizetype skipped = next.mid(pageMark.size()).toInt();
    Json::array_t page;
    qsizetype matching = 0;
    for (const Json& period : periods) {
        const auto dateOf = [&](const char* name) {
            return QDate::fromString(period.at(name).get<QString>().left(10), Qt::ISODate);
        };
        if (dateOf("bedtime_start") >= start && dateOf("day") < end && matching++ >= skipped &&
            std::ssize(page) < periodsPerPage) {
            page.push_back(period);
        }
    }
    const qsizetype sent = skipped + std::ssize(page);
    return jsonReply(
        Json{{"data", page}, {"next_token", sent < matching ? Json(pageMark + QString::number(sent)) : Json()}});
}

} // namespace debrief::test
