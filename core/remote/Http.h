#pragma once

#include "domain/Result.h"

#include <QCoreApplication>
#include <QUrl>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>

class QDeadlineTimer;
class QNetworkAccessManager;

namespace debrief {

using HttpHeaders = std::map<QByteArray, QByteArray>;

struct HttpRequest {
    QUrl url;
    HttpHeaders headers;
    std::optional<QByteArray> body; ///< With one, even an empty one, the request is a POST.
    bool isPut = false;             ///< Makes a request with a body a PUT instead.
};

struct HttpReply {
    int status = 0;
    HttpHeaders headers; ///< Names are in lower case.
    QByteArray body;

    [[nodiscard]] bool isSuccess() const { return status / 100 == 2; }
    /// Empty where there is none.
    [[nodiscard]] QByteArray header(const QByteArray& lowerCaseName) const;
};

/// Whether the status is 408, 429 or a server's error.
[[nodiscard]] bool isTransient(const HttpReply& reply);

/// From `Retry-After-Ms`, or from `Retry-After` in seconds or as a date.
[[nodiscard]] std::optional<std::chrono::milliseconds> retryAfter(const HttpReply& reply);

struct HttpPolicy {
    std::chrono::milliseconds silence = std::chrono::seconds(30); ///< Without a byte for so long, an attempt ends.
    std::chrono::milliseconds total = std::chrono::minutes(5);    ///< For one request: every attempt and wait.
    int attempts = 3;
    std::chrono::milliseconds backoff = std::chrono::milliseconds(500); ///< Doubles with each attempt.
    std::chrono::milliseconds longestWait = std::chrono::seconds(90);   ///< Asked for more, the client gives up.
    qsizetype mostReplyBytes = qsizetype{16} << 20;
    std::function<bool(const HttpReply&)> shouldRetry = isTransient;
    std::function<std::optional<std::chrono::milliseconds>(const HttpReply&)> askedWait = retryAfter;
};

/// Blocks, so it is for a worker thread or the command line, and belongs to the thread that made it.
class HttpClient {
    Q_DECLARE_TR_FUNCTIONS(HttpClient)

public:
    /// `service` is a name for the athlete, such as "Oura". No error holds a header, a query or a body.
    HttpClient(QString service, std::stop_token stop, HttpPolicy policy = {});
    ~HttpClient();

    /// Gives the last whole reply, whatever its status. Fails with Unreachable where none came, and with Cancelled,
    /// TooLarge, Refused (a certificate or redirect that is not to be trusted) or InvalidInput (an address or header).
    /// Only a GET follows redirects, and it takes no header but Accept to another origin.
    [[nodiscard]] Result<HttpReply> send(const HttpRequest& request);

    /// What to tell the athlete about a status that the caller has no better words for.
    [[nodiscard]] Error errorFor(const HttpReply& reply) const;
    /// The same, about a reply that makes no sense.
    [[nodiscard]] Error unreadable() const;

    /// Sleeps, unless cancelled.
    [[nodiscard]] Result<> pause(std::chrono::milliseconds time) const;

    /// HTTPS, or plain HTTP to this computer. With DEBRIEF_LOOPBACK_ONLY set, only this computer.
    [[nodiscard]] static Result<> checkAddress(const QUrl& url);

private:
    [[nodiscard]] Result<HttpReply> followRedirects(HttpRequest request, const QDeadlineTimer& deadline);
    [[nodiscard]] Result<HttpReply> exchange(const HttpRequest& request, const QDeadlineTimer& deadline);

    QString m_service;
    std::stop_token m_stop;
    HttpPolicy m_policy;
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace debrief
