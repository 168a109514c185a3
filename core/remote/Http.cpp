#include "remote/Http.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <condition_variable>

namespace debrief {
namespace {

using std::chrono::milliseconds;

constexpr int mostRedirects = 4;

Error requestCancelled()
{
    return {ErrorCode::Cancelled, HttpClient::tr("Cancelled.")};
}

bool isHeaderText(const QByteArray& text)
{
    return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

QUrl originOf(const QUrl& url)
{
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

/// Where a connection drops, Qt sends the request again unasked, unless it cannot rewind the body. A POST may spend a
/// token or cost money, so only the policy may repeat it.
class SingleUseBody : public QIODevice {
public:
    explicit SingleUseBody(QByteArray bytes)
        : m_unread(std::move(bytes))
    {
        open(ReadOnly);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    bool reset() override { return false; }

protected:
    qint64 readData(char* data, qint64 mostBytes) override
    {
        const qint64 count = std::min<qint64>(mostBytes, m_unread.size());
        std::copy_n(m_unread.cbegin(), count, data);
        m_unread.remove(0, count);
        return count > 0 ? count : -1;
    }

    qint64 writeData(const char* /*data*/, qint64 /*bytes*/) override { return -1; }

private:
    QByteArray m_unread;
};

QNetworkRequest networkRequestOf(const HttpRequest& request)
{
    QNetworkRequest prepared(request.url);
    prepared.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    prepared.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Over HTTP/2, Qt 6.4 crashes on a 401 with a Basic challenge.
    prepared.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    if (request.body) {
        prepared.setHeader(QNetworkRequest::ContentLengthHeader, request.body->size());
        // A password in the address is sent only after a challenge, with the body once more.
        prepared.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, request.url.userInfo().isEmpty());
    }
    prepared.setRawHeader("User-Agent", "Debrief/" DEBRIEF_VERSION);
    for (const auto& [name, value] : request.headers) {
        prepared.setRawHeader(name, value);
    }
    return prepared;
}

QNetworkReply* startRequest(QNetworkAccessManager& network, const HttpRequest& request, QIODevice& body)
{
    const QNetworkRequest prepared = networkRequestOf(request);
    if (!request.body) {
        return network.get(prepared);
    }
    return request.isPut ? network.put(prepared, &body) : network.post(prepared, &body);
}

/// Qt also reports a status of 400 or more as an error; those are numbered from ContentAccessDenied on.
bool brokeOff(const QNetworkReply& reply, int status)
{
    const QNetworkReply::NetworkError error = reply.error();
    // It rewinds the body at a redirect, even one that it will not follow.
    if (error == QNetworkReply::ContentReSendError) {
        return status / 100 != 3;
    }
    return status == 0 ||
           (error != QNetworkReply::NoError && (status < 400 || error < QNetworkReply::ContentAccessDenied));
}

Error transportError(const QNetworkReply& reply, const QString& service)
{
    switch (reply.error()) {
    case QNetworkReply::SslHandshakeFailedError:
        return {ErrorCode::Refused,
                HttpClient::tr("No secure connection to %1 could be made. Check this computer's date, and whether the "
                               "network wants you to sign in first.")
                    .arg(service)};
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return {ErrorCode::Unreachable, HttpClient::tr("The connection to %1 broke off. Try again.").arg(service)};
    default:
        return {ErrorCode::Unreachable,
                HttpClient::tr("%1 cannot be reached. Check your connection and try again.").arg(service)};
    }
}

bool isLoopback(const QUrl& url)
{
    return url.host() == QLatin1String("localhost") || QHostAddress(url.host()).isLoopback();
}

} // namespace

QByteArray HttpReply::header(const QByteArray& lowerCaseName) const
{
    const auto found = headers.find(lowerCaseName);
    return found != headers.end() ? found->second : QByteArray();
}

bool isTransient(const HttpReply& reply)
{
    return reply.status == 408 || reply.status == 429 || reply.status >= 500;
}

std::optional<milliseconds> retryAfter(const HttpReply& reply)
{
    constexpr double longestMs = 1e9;
    for (const auto& [name, unitMs] : {std::pair("retry-after-ms", 1.0), std::pair("retry-after", 1000.0)}) {
        bool isNumber = false;
        if (const double value = reply.header(name).toDouble(&isNumber); isNumber && value >= 0) {
            return milliseconds(std::llround(std::min(value * unitMs, longestMs)));
        }
    }
    const auto dateIn = [&reply](const char* name) {
        return QDateTime::fromString(QString::fromLatin1(reply.header(name).replace("GMT", "+0000")), Qt::RFC2822Date);
    };
    const QDateTime until = dateIn("retry-after");
    if (!until.isValid()) {
        return std::nullopt;
    }
    // The server's own clock, where it tells it, since this computer's may be wrong.
    const QDateTime now = dateIn("date").isValid() ? dateIn("date") : QDateTime::currentDateTimeUtc();
    return milliseconds(std::max<qint64>(now.msecsTo(until), 0));
}

HttpClient::HttpClient(QString service, std::stop_token stop, HttpPolicy policy)
    : m_service(std::move(service))
    , m_stop(std::move(stop))
    , m_policy(std::move(policy))
    , m_network(std::make_unique<QNetworkAccessManager>())
{
}

HttpClient::~HttpClient() = default;

Result<> HttpClient::checkAddress(const QUrl& url)
{
    const bool isSecure = url.scheme() == QLatin1String("https");
    if (!url.isValid() || url.host().isEmpty() || (!isSecure && url.scheme() != QLatin1String("http"))) {
        return fail(ErrorCode::InvalidInput, tr("The service's address must begin with https:// and name a host."));
    }
    if (!isLoopback(url) && !isSecure) {
        return fail(ErrorCode::InvalidInput,
                    tr("Plain http:// is only for this computer. Use https:// to reach %1.").arg(url.host()));
    }
    if (!isLoopback(url) && !qEnvironmentVariableIsEmpty("DEBRIEF_LOOPBACK_ONLY")) {
        return fail(ErrorCode::InvalidInput,
                    tr("DEBRIEF_LOOPBACK_ONLY is set, so nothing is sent to %1.").arg(url.host()));
    }
    return {};
}

Result<HttpReply> HttpClient::send(const HttpRequest& request)
{
    if (!std::ranges::all_of(request.headers, [](const auto& header) { return isHeaderText(header.second); })) {
        return fail(ErrorCode::InvalidInput,
                    tr("The key for %1 holds a character that no key has. Copy it again.").arg(m_service));
    }
    if (const Result<> allowed = checkAddress(request.url); !allowed) {
        return fail(allowed.error());
    }
    const QDeadlineTimer deadline(m_policy.total);
    milliseconds backoff = m_policy.backoff;
    for (int attempt = 1;; ++attempt, backoff *= 2) {
        Result<HttpReply> reply = followRedirects(request, deadline);
        const bool mayHelp = reply ? m_policy.shouldRetry(*reply) : reply.error().code == ErrorCode::Unreachable;
        if (!mayHelp || attempt >= m_policy.attempts) {
            return reply;
        }
        const milliseconds wait = reply ? m_policy.askedWait(*reply).value_or(backoff) : backoff;
        if (wait > m_policy.longestWait || wait.count() >= deadline.remainingTime()) {
            return reply;
        }
        if (const Result<> paused = pause(wait); !paused) {
            return fail(paused.error());
        }
    }
}

Result<HttpReply> HttpClient::followRedirects(HttpRequest request, const QDeadlineTimer& deadline)
{
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        Result<HttpReply> reply = exchange(request, deadline);
        if (!reply || reply->status / 100 != 3 || request.body || reply->header("location").isEmpty()) {
            return reply;
        }
        const QUrl next = request.url.resolved(QUrl::fromEncoded(reply->header("location")));
        if (!checkAddress(next) || isLoopback(next) != isLoopback(request.url)) {
            break;
        }
        if (originOf(next) != originOf(request.url)) {
            std::erase_if(request.headers, [](const auto& header) { return header.first.toLower() != "accept"; });
        }
        request.url = next;
    }
    return fail(ErrorCode::Refused, tr("%1 sent Debrief on to an address that it will not follow.").arg(m_service));
}

Result<HttpReply> HttpClient::exchange(const HttpRequest& request, const QDeadlineTimer& deadline)
{
    if (m_stop.stop_requested()) {
        return fail(requestCancelled());
    }
    HttpReply answer;
    QEventLoop loop;
    QTimer patience;
    const auto bePatient = [&] { patience.start(std::min(m_policy.silence, milliseconds(deadline.remainingTime()))); };
    SingleUseBody body(request.body.value_or(QByteArray()));
    const std::unique_ptr<QNetworkReply> reply(startRequest(*m_network, request, body));
    const auto isTooLarge = [&] { return answer.body.size() > m_policy.mostReplyBytes; };
    QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        answer.body += reply->read(
            std::clamp<qint64>(m_policy.mostReplyBytes + 1 - answer.body.size(), 0, reply->bytesAvailable()));
        isTooLarge() ? loop.quit() : bePatient();
    });
    const std::stop_callback onStop(
        m_stop, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    bePatient();
    loop.exec();

    if (isTooLarge()) {
        return fail(ErrorCode::TooLarge, tr("%1 sent a reply of more than %2, which is more than Debrief takes.")
                                             .arg(m_service, QLocale().formattedDataSize(m_policy.mostReplyBytes, 0)));
    }
    if (!reply->isFinished()) {
        return fail(m_stop.stop_requested() ? requestCancelled()
                                            : Error{ErrorCode::Unreachable,
                                                    tr("%1 took too long to answer. Try again later.").arg(m_service)});
    }
    answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (brokeOff(*reply, answer.status)) {
        return fail(transportError(*reply, m_service));
    }
    answer.body += reply->readAll();
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        answer.headers[name.toLower()] = value;
    }
    return answer;
}

Error HttpClient::errorFor(const HttpReply& reply) const
{
    const QString status = QString::number(reply.status);
    if (reply.status == 429) {
        return {ErrorCode::Unreachable, tr("%1 asks for a pause. Try again in a few minutes.").arg(m_service)};
    }
    if (isTransient(reply)) {
        return {ErrorCode::Unreachable,
                tr("%1 has trouble of its own (HTTP %2). Try again later.").arg(m_service, status)};
    }
    return {ErrorCode::Refused,
            tr("%1 refused the request (HTTP %2). If this goes on, look for a newer Debrief.").arg(m_service, status)};
}

Error HttpClient::unreadable() const
{
    return {ErrorCode::Refused,
            tr("%1 sent a reply that Debrief cannot read. If this goes on, look for a newer Debrief.").arg(m_service)};
}

Result<> HttpClient::pause(milliseconds time) const
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, m_stop, time, [] { return false; });
    return m_stop.stop_requested() ? fail(requestCancelled()) : Result<>();
}

} // namespace debrief
