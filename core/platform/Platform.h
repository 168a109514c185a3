#pragma once

#include <QStringList>

class QUrl;

// All the code that is particular to one operating system. It is written for Linux.
namespace debrief {

/// Where a watch may be mounted, as a disk or through MTP. DEBRIEF_VOLUMES, a list like PATH, replaces the search.
[[nodiscard]] QStringList removableVolumes();

/// Copies a file through the desktop, for an MTP device that takes no ordinary writes. It replaces what is at `to`.
[[nodiscard]] bool copyThroughDesktop(const QString& from, const QString& to);

/// For the command line, which does without Qt's desktop services.
void openInBrowser(const QUrl& address);

[[nodiscard]] bool isStandardErrorATerminal();

/// How wide a terminal shows a text; most Japanese characters take two columns.
[[nodiscard]] qsizetype terminalColumns(const QString& text);

} // namespace debrief
