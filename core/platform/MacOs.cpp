#include "platform/Platform.h"

#ifdef Q_OS_MACOS

#include <QProcess>
#include <QUrl>

#include <unistd.h>

namespace debrief {

void prepareProcess() {}

void prepareConsole()
{
    // The keychain answers on the main dispatch queue, which Qt's usual event loop for a console does not serve.
    qputenv("QT_EVENT_DISPATCHER_CORE_FOUNDATION", "1");
}

QStringList mtpFolders()
{
    return {};
}

bool copyThroughDesktop(const QString& /*from*/, const QString& /*to*/)
{
    return false;
}

void openInBrowser(const QUrl& address)
{
    QProcess::startDetached(QStringLiteral("/usr/bin/open"), {address.toString(QUrl::FullyEncoded)});
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace debrief

#endif
