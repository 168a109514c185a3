#pragma once

#include <QStringList>

#include <cstdint>
#include <filesystem>

class QUrl;

// All the code that is particular to one operating system. What Qt cannot do for all is in Linux.cpp, MacOs.cpp and
// Windows.cpp, each of which is empty on the other systems.
namespace debrief {

/// For every program, before it makes its QCoreApplication.
void prepareProcess();

/// For the command line, at the same point. Its streams then carry UTF-8, byte for byte.
void prepareConsole();

/// Where a watch may be mounted, as a disk or through MTP. DEBRIEF_VOLUMES, a list like PATH, replaces the search.
[[nodiscard]] QStringList removableVolumes();

/// The MTP devices that the desktop shows as folders, which only Linux does.
[[nodiscard]] QStringList mtpFolders();

/// Copies a file through the desktop, for such a folder that takes no ordinary writes. It replaces what is at `to`.
[[nodiscard]] bool copyThroughDesktop(const QString& from, const QString& to);

/// For the command line, which does without Qt's desktop services.
void openInBrowser(const QUrl& address);

[[nodiscard]] bool isStandardErrorATerminal();

/// How wide a terminal shows a text; most Japanese characters take two columns.
[[nodiscard]] qsizetype terminalColumns(const QString& text);

[[nodiscard]] std::int64_t unixMsOfFileTime(std::filesystem::file_time_type time);

} // namespace debrief
