#include "platform/Platform.h"

#include <QDir>
#include <QProcess>
#include <QStorageInfo>
#include <QUrl>

#include <unistd.h>

#include <cwchar>

namespace debrief {

QStringList removableVolumes()
{
    if (qEnvironmentVariableIsSet("DEBRIEF_VOLUMES")) {
        return qEnvironmentVariable("DEBRIEF_VOLUMES").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    }
    QStringList volumes;
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        const QByteArray type = volume.fileSystemType().toLower();
        if (type.contains("fat") || type == "msdos" || type.contains("mtp")) {
            volumes << volume.rootPath();
        }
    }
    // GNOME and its kin show MTP devices as folders of one mount, which reports no size and so is not listed above.
    if (const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR"); !runtime.isEmpty()) {
        for (const QFileInfo& device : QDir(runtime + QLatin1String("/gvfs")).entryInfoList({"mtp:*"}, QDir::Dirs)) {
            volumes << device.filePath();
        }
    }
    return volumes;
}

bool copyThroughDesktop(const QString& from, const QString& to)
{
    constexpr int patienceMs = 15'000;
    QProcess copier;
    copier.start(QStringLiteral("gio"), {"copy", "--no-target-directory", QFileInfo(from).absoluteFilePath(),
                                         QFileInfo(to).absoluteFilePath()});
    return copier.waitForFinished(patienceMs) && copier.exitStatus() == QProcess::NormalExit && copier.exitCode() == 0;
}

void openInBrowser(const QUrl& address)
{
    QProcess opener;
    opener.setProgram(QStringLiteral("xdg-open"));
    opener.setArguments({address.toString(QUrl::FullyEncoded)});
    opener.setStandardOutputFile(QProcess::nullDevice());
    opener.setStandardErrorFile(QProcess::nullDevice());
    opener.startDetached();
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

qsizetype terminalColumns(const QString& text)
{
    const std::wstring wide = text.toStdWString();
    return std::max<qsizetype>(std::ssize(wide), wcswidth(wide.c_str(), wide.size()));
}

} // namespace debrief
