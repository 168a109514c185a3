#include "support/FakeServer.h"

#include "support/Abilities.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

namespace debrief::test {
namespace {

std::map<QString, QString> decodeForm(QByteArray text)
{
    std::map<QString, QString> fields;
    for (const QByteArray& pair : text.replace('+', ' ').split('&')) {
        if (const qsizetype equals = pair.indexOf('='); equals > 0) {
            fields[QUrl::fromPercentEncoding(pair.first(equals))] = QUrl::fromPercentEncoding(pair.mid(equals + 1));
        }
    }
    return fields;
}

/// Nothing until the request is whole.
std::optional<FakeRequest> parseRequest(const QByteArray& bytes)
{
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0) {
        return std::nullopt;
    }
    QByteArrayList lines = bytes.first(headEnd).split('\n');
    const QByteArrayList words = lines.takeFirst().split(' ');
    const QByteArrayList target = words.value(1).split('?');
    FakeRequest request{.method = words.value(0),
                        .path = QUrl::fromPercentEncoding(target.value(0)),
                        .query = decodeForm(target.value(1)),
                        .body = bytes.mid(headEnd + 4)};
    for (const QByteArray& line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    return request.body.size() >= request.header("content-length").toInt() ? std::optional(request) : std::nullopt;
}

void deliver(QTcpSocket& socket, const FakeReply& reply)
{
    if (reply.delivery == Delivery::Silent) {
        return;
    }
    if (reply.delivery == Delivery::Dropped) {
        socket.disconnectFromHost();
        return;
    }
    QByteArray head = "HTTP/1.1 " + QByteArray::number(reply.status) +
                      " Fake\r\nConnection: close\r\nContent-Length: " + QByteArray::number(reply.body.size()) + "\r\n";
    for (const auto& [name, value] : reply.headers) {
        head += name + ": " + value + "\r\n";
    }
    socket.write(head + "\r\n" + reply.body.first(reply.body.size() / (reply.delivery == Delivery::Whole ? 1 : 2)));
    if (reply.delivery != Delivery::Stalled) {
        socket.disconnectFromHost();
    }
}

QString loopbackUrl(quint16 port)
{
    return QStringLiteral("http://127.0.0.1:%1").arg(port);
}

} // namespace

QByteArray FakeRequest::header(const QByteArray& lowerCaseName) const
{
    return headers.contains(lowerCaseName) ? headers.at(lowerCaseName) : QByteArray();
}

QString FakeRequest::parameter(const QString& name) const
{
    return query.contains(name) ? query.at(name) : QString();
}

QString FakeRequest::field(const QString& name) const
{
    return decodeForm(body)[name];
}

FakeReply jsonReply(const Json& json, int status)
{
    return {status, bytesOf(json), {{"Content-Type", "application/json"}}};
}

FakeServer::FakeServer(Handler handler)
    : m_handler(std::move(handler))
{
    auto* listener = new QTcpServer;
    listener->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    QObject::connect(listener, &QTcpServer::newConnection, listener,
                     [this, listener] { serve(listener->nextPendingConnection()); });
    m_thread.start();
    QMetaObject::invokeMethod(
        listener, [listener] { return listener->listen(QHostAddress::LocalHost) ? listener->serverPort() : quint16{}; },
        Qt::BlockingQueuedConnection, &m_port);
}

FakeServer::~FakeServer()
{
    m_thread.quit();
    m_thread.wait();
}

QString FakeServer::url() const
{
    return loopbackUrl(m_port);
}

void FakeServer::script(const std::vector<FakeReply>& replies, const QString& pathPart)
{
    const auto held = lock();
    for (const FakeReply& reply : replies) {
        m_script.emplace_back(pathPart, reply);
    }
}

std::vector<FakeRequest> FakeServer::requests(const QString& pathPart) const
{
    const auto held = lock();
    std::vector<FakeRequest> found = m_requests;
    std::erase_if(found, [&](const FakeRequest& request) { return !request.path.contains(pathPart); });
    return found;
}

void FakeServer::forgetRequests()
{
    const auto held = lock();
    m_requests.clear();
}

void FakeServer::serve(QTcpSocket* socket)
{
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, bytes = QByteArray()]() mutable {
        bytes += socket->readAll();
        if (const auto request = parseRequest(bytes)) {
            bytes.clear();
            const FakeReply reply = answer(*request);
            QTimer::singleShot(reply.delayMs, socket, [socket, reply] { deliver(*socket, reply); });
        }
    });
}

FakeReply FakeServer::answer(const FakeRequest& request)
{
    const auto held = lock();
    m_requests.push_back(request);
    const auto scripted =
        std::ranges::find_if(m_script, [&](const auto& step) { return request.path.contains(step.first); });
    if (scripted == m_script.end()) {
        return m_handler ? m_handler(request) : FakeReply{.status = 404};
    }
    FakeReply reply = scripted->second;
    m_script.erase(scripted);
    return reply;
}

DeadPort::DeadPort()
    : m_socket(std::make_unique<QTcpSocket>())
{
    m_socket->bind(QHostAddress(QHostAddress::LocalHost), 0, QAbstractSocket::ShareAddress);
    m_port = m_socket->localPort();
    if (!isLinux) {
        m_socket.reset();
    }
}

DeadPort::~DeadPort() = default;

QString DeadPort::url() const
{
    return loopbackUrl(m_port);
}

} // namespace debrief::test
