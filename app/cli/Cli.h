#pragma once

#include "domain/Time.h"

#include <QStringList>
#include <QTextStream>

class QUrl;

namespace debrief {

enum class ExitCode { Success = 0, Failure = 1, WrongUsage = 2 };

/// The world of one run of the command line, which tests replace.
struct Console {
    QTextStream& out;
    QTextStream& err;
    Clock clock;
    bool showsProgress = false;
    std::function<void(const QUrl&)> openBrowser = [](const QUrl&) {};

    /// Before anything else is printed on the line that shows it.
    void clearProgress() const;
};

/// `arguments` begins with the program's name.
[[nodiscard]] ExitCode runCli(const QStringList& arguments, const Console& console);

} // namespace debrief
