#pragma once

#include "domain/Result.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QUrl>

#include <chrono>
#include <optional>
#include <stop_token>

class QTcpSocket;

namespace debrief {

/// 256 random bits, as letters that need no encoding: a `state`, or a PKCE verifier.
[[nodiscard]] QString randomToken();
[[nodiscard]] QString pkceChallengeOf(const QString& verifier);

/// Listens on this computer alone, and for as long as it lives, for the browser that comes back from a sign-in.
class OAuthCallback {
    Q_DECLARE_TR_FUNCTIONS(OAuthCallback)

public:
    /// One of the two is empty.
    struct Answer {
        QString code;
        QString error;
    };

    [[nodiscard]] Result<> listen(const QUrl& redirectUri);
    [[nodiscard]] const QString& state() const { return m_state; }

    /// The first answer that carries the right state. Others, such as an old tab's, are turned away.
    [[nodiscard]] Result<Answer> wait(std::chrono::milliseconds patience, std::stop_token stop);

private:
    void serve(QTcpSocket* socket);
    [[nodiscard]] QByteArray replyTo(const QByteArray& request);
    /// Returns what the browser should say, or nothing for a wrong state.
    [[nodiscard]] std::optional<QString> receive(const QUrl& url);

    QString m_state = randomToken();
    QString m_path;
    std::optional<Answer> m_answer;
    QEventLoop m_loop;
    QObject m_listeners; ///< Their parent, and so that of their connections.
};

} // namespace debrief
