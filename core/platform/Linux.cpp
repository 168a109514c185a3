#include "platform/Platform.h"

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)

#include <QDir>
#include <QProcess>
#include <QUrl>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <new>

namespace debrief {

void prepareProcess()
{
#ifdef __GLIBC__
    // Page faults would be a quarter of an import or an answer. So glibc keeps the memory that one file has freed for
    // the next, and the start of the heap, which holds a long history, is asked for in large pages.
    constexpr int keptBytes = 32 << 20;
    constexpr std::size_t historyBytes = 24 << 20;
    constexpr std::align_val_t largePageBytes{2 << 20};
    mallopt(M_MMAP_THRESHOLD, keptBytes);
    mallopt(M_TRIM_THRESHOLD, keptBytes);
    void* start = operator new(historyBytes, largePageBytes);
    madvise(start, historyBytes, MADV_HUGEPAGE);
    operator delete(start, largePageBytes);
#endif
}

void prepareConsole() {}

QStringList mtpFolders()
{
    QStringList folders;
    // GNOME and its kin show MTP devices as folders of one mount, which reports no size and so is no volume to Qt.
    if (const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR"); !runtime.isEmpty()) {
        for (const QFileInfo& device : QDir(runtime + QLatin1String("/gvfs")).entryInfoList({"mtp:*"}, QDir::Dirs)) {
            folders << device.filePath();
        }
    }
    return folders;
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

} // namespace debrief

#endif
