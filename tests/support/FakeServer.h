#pragma once

#include "domain/Json.h"

#include <QThread>

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

class QTcpSocket;

namespace debrief::test {

struct FakeRequest {
    QByteArray method;
    QString path;
    std::map<QString, QString> query;         ///< Decoded.
    std::map<QByteArray, QByteArray> headers; ///< Names are in lower case.
    QByteArray body;

    // Each is empty where the request lacks it.
    [[nodiscard]] QByteArray header(const QByteArray& lowerCaseName) const;
    [[nodiscard]] QString parameter(const QString& name) const;
    /// Of a form in the body, decoded as servers do: a bare "+" is a space.
    [[nodiscard]] QString field(const QString& name) const;
};

enum class Delivery {
    Whole,
    Stalled, ///< Half of the body, and then silence.
    Cut,     ///< Half of the body, and then the connection closes.
    Silent,  ///< Not a byte.
    Dropped, ///< Not a byte, and then the connection closes.
};

struct FakeReply {
    int status = 200;
    QByteArray body;
    std::map<QByteArray, QByteArray> headers;
    Delivery delivery = Delivery::Whole;
    int delayMs = 0;
};

[[nodiscard]] FakeReply jsonReply(const Json& json, int status = 200);

/// An HTTP server on a free loopback port. It has a thread of its own, so the test may block.
class FakeServer {
public:
    using Handler = std::function<FakeReply(const FakeRequest&)>;

    /// The handler runs on the server's thread, under `lock`. Without one, the answer is 404.
    explicit FakeServer(Handler handler = {});
    ~FakeServer();

    /// Such as "http://127.0.0.1:40123".
    [[nodiscard]] QString url() const;

    /// Answers the next requests whose path holds `pathPart` with these, one each, ahead of the handler.
    void script(const std::vector<FakeReply>& replies, const QString& pathPart = {});

    /// Those whose path holds `pathPart`, in order of arrival.
    [[nodiscard]] std::vector<FakeRequest> requests(const QString& pathPart = {}) const;
    void forgetRequests();

    /// Hold this to touch what the handler uses.
    [[nodiscard]] std::unique_lock<std::recursive_mutex> lock() const { return std::unique_lock(m_mutex); }

private:
    void serve(QTcpSocket* socket);
    [[nodiscard]] FakeReply answer(const FakeRequest& request);

    Handler m_handler;
    mutable std::recursive_mutex m_mutex;
    std::deque<std::pair<QString, FakeReply>> m_script;
    std::vector<FakeRequest> m_requests;
    quint16 m_port = 0;
    QThread m_thread;
};

/// A loopback port that is held but not listened on, so that a connection to it is refused as when offline.
/// Linux hands it to nobody else, but a server that asks for it by number may listen there. Other systems would
/// refuse that server too, so there the port is let go.
class DeadPort {
public:
    DeadPort();
    ~DeadPort();

    [[nodiscard]] QString url() const;

private:
    std::unique_ptr<QTcpSocket> m_socket;
    quint16 m_port = 0;
};

} // namespace debrief::test
