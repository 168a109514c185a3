#include "remote/OAuthCallback.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUrlQuery>

#include <array>

namespace debrief {
namespace {

/// Lets the page reach the browser before the server goes.
constexpr std::chrono::milliseconds lingering(50);

/// Room for the cookies that other programs on localhost have left in the browser.
constexpr qint64 longestRequestBytes = 262'144;

QString base64Url(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QByteArray callbackPage(const QString& sentence)
{
    return QStringLiteral("<!doctype html><meta charset=utf-8><meta name=color-scheme content='light dark'>"
                          "<title>Debrief</title><body style='font:18px system-ui;text-align:center;margin:30vh 2em'>"
                          "<h1>Debrief</h1><p>%1")
        .arg(sentence.toHtmlEscaped())
        .toUtf8();
}

QByteArray callbackReply(const QByteArray& status, const QByteArray& page)
{
    return "HTTP/1.1 " + status + "\r\nContent-Type: text/html; charset=utf-8\r\nCache-Control: no-store\r\n" +
           "Connection: close\r\nContent-Length: " + QByteArray::number(page.size()) + "\r\n\r\n" + page;
}

} // namespace

QString randomToken()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return base64Url(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words));
}

QString pkceChallengeOf(const QString& verifier)
{
    return base64Url(QCryptographicHash::hash(verifier.toLatin1(), QCryptographicHash::Sha256));
}

Result<> OAuthCallback::listen(const QUrl& redirectUri)
{
    static const QRegularExpression local(QStringLiteral(R"(^http://(localhost|127\.0\.0\.1):[1-9]\d*(/[\w/-]*)?$)"));
    if (!local.match(redirectUri.toString()).hasMatch()) {
        return fail(ErrorCode::InvalidInput, tr("The redirect URI must be on this computer and name a port, as in "
                                                "http://localhost:8788/callback."));
    }
    // A browser may take "localhost" for either address. A computer without IPv6 has only the first.
    for (const auto address : {QHostAddress::LocalHost, QHostAddress::LocalHostIPv6}) {
        auto* listener = new QTcpServer(&m_listeners);
        if (listener->listen(address, redirectUri.port())) {
            QObject::connect(listener, &QTcpServer::newConnection, listener, [this, listener] {
                while (QTcpSocket* socket = listener->nextPendingConnection()) {
                    serve(socket);
                }
            });
        } else if (address == QHostAddress::LocalHost ||
                   listener->serverError() == QAbstractSocket::AddressInUseError) {
            return fail(ErrorCode::Io, tr("Port %1 is not free, so the sign-in cannot come back to Debrief. Close the "
                                          "program that uses it, or register a redirect URI with another port and "
                                          "give Debrief the same.")
                                           .arg(redirectUri.port()));
        } else {
            delete listener;
        }
    }
    m_path = redirectUri.path().isEmpty() ? QStringLiteral("/") : redirectUri.path();
    return {};
}

void OAuthCallback::serve(QTcpSocket* socket)
{
    socket->setReadBufferSize(longestRequestBytes);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
        // Only the first line matters, but closing with the rest unread would reset the connection.
        if (socket->peek(longestRequestBytes).contains("\r\n\r\n")) {
            socket->write(replyTo(socket->readAll()));
            socket->disconnectFromHost();
        } else if (socket->bytesAvailable() >= longestRequestBytes) {
            socket->abort();
        }
    });
}

QByteArray OAuthCallback::replyTo(const QByteArray& request)
{
    const QUrl url = QUrl::fromEncoded(request.first(request.indexOf('\r')).split(' ').value(1));
    if (!request.startsWith("GET ") || url.path() != m_path) {
        return callbackReply("404 Not Found", {});
    }
    const std::optional<QString> sentence = receive(url);
    return callbackReply(
        sentence ? "200 OK" : "400 Bad Request",
        callbackPage(sentence.value_or(tr("This page belongs to another sign-in. Use the newest tab."))));
}

std::optional<QString> OAuthCallback::receive(const QUrl& url)
{
    const auto valueOf = [query = QUrlQuery(url)](const char* name) {
        return query.queryItemValue(QLatin1String(name), QUrl::FullyDecoded);
    };
    if (valueOf("state") != m_state) {
        return std::nullopt;
    }
    // Browsers may call twice, and a code that is exchanged twice revokes its tokens.
    if (!m_answer) {
        m_answer = Answer{valueOf("code"), valueOf("error")};
        QTimer::singleShot(lingering, &m_loop, &QEventLoop::quit);
    }
    return m_answer->code.isEmpty() ? tr("Nothing was connected. You can close this tab.")
                                    : tr("You can close this tab and go back to Debrief.");
}

Result<OAuthCallback::Answer> OAuthCallback::wait(std::chrono::milliseconds patience, std::stop_token stop)
{
    const std::stop_callback onStop(
        stop, [this] { QMetaObject::invokeMethod(&m_loop, &QEventLoop::quit, Qt::QueuedConnection); });
    QTimer::singleShot(m_answer ? lingering : patience, &m_loop, &QEventLoop::quit);
    m_loop.exec();
    if (stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, tr("The sign-in was cancelled."));
    }
    if (!m_answer) {
        return fail(ErrorCode::Unreachable, tr("The browser did not come back from the sign-in. Check that the "
                                               "redirect URI is registered exactly as shown, and try again."));
    }
    return *m_answer;
}

} // namespace debrief
