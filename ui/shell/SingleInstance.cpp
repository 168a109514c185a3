#include "ui/shell/SingleInstance.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace debrief::ui {
namespace {

/// Not beside the database, as a socket's path may be only about a hundred bytes long.
QString socketPathFor(const QString& databasePath)
{
    const QByteArray hash =
        QCryptographicHash::hash(QFileInfo(databasePath).absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/debrief-" + hash.toHex().first(16);
}

} // namespace

SingleInstance::SingleInstance(const QString& databasePath)
    : m_socketPath(socketPathFor(databasePath))
    , m_lock(m_socketPath + ".lock")
{
    QCoreApplication::instance()->installEventFilter(this);
    m_lock.setStaleLockTime(0);
    if (m_lock.tryLock()) {
        // A crash leaves the socket's file behind.
        QLocalServer::removeServer(m_socketPath);
        m_server.setSocketOptions(QLocalServer::UserAccessOption);
        m_server.listen(m_socketPath);
        connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::accept);
    }
}

bool SingleInstance::handOver(const QStringList& paths) const
{
    constexpr int attempts = 20;
    constexpr int pauseMs = 50;
    QStringList absolutePaths;
    for (const QString& path : paths) {
        absolutePaths << QFileInfo(path).absoluteFilePath();
    }
    // Opening several files at once starts several launches, and the first may not be listening yet.
    for (int attempt = 0; attempt < attempts && m_lock.error() == QLockFile::LockFailedError; ++attempt) {
        QLocalSocket socket;
        socket.connectToServer(m_socketPath);
        if (socket.waitForConnected()) {
            QDataStream stream(&socket);
            stream << absolutePaths;
            while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten()) {
            }
            return socket.bytesToWrite() == 0;
        }
        QThread::msleep(pauseMs);
    }
    return false;
}

bool SingleInstance::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool opensFile = event->type() == QEvent::FileOpen;
    if (opensFile) {
        emit launchedAgain({static_cast<QFileOpenEvent*>(event)->file()});
    }
    return opensFile;
}

void SingleInstance::accept()
{
    while (QLocalSocket* socket = m_server.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            QStringList paths;
            stream.startTransaction();
            stream >> paths;
            if (stream.commitTransaction()) {
                emit launchedAgain(paths);
            }
        });
    }
}

} // namespace debrief::ui
