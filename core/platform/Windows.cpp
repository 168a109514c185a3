#include "platform/Platform.h"

#ifdef Q_OS_WIN

#include <QUrl>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>

namespace debrief {

void prepareProcess()
{
    // libarchive gives the names in an archive in the encoding of the C locale, which Qt sets on the other systems.
    std::setlocale(LC_CTYPE, ".UTF8");
}

void prepareConsole()
{
    // In text mode, line ends would be changed and Ctrl+Z would end the input.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        std::ignore = _setmode(_fileno(stream), _O_BINARY);
    }
    // The console is the shell's, and outlives this program.
    static const UINT shellCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shellCodePage); });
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
    ShellExecuteW(nullptr, L"open", address.toString(QUrl::FullyEncoded).toStdWString().c_str(), nullptr, nullptr,
                  SW_SHOWNORMAL);
}

bool isStandardErrorATerminal()
{
    // _isatty would also take NUL for one.
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace debrief

#endif
