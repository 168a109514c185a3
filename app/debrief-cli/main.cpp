#include "cli/Cli.h"
#include "services/Startup.h"

#include <QCoreApplication>
#include <QProcess>
#include <QUrl>

#include <unistd.h>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    debrief::setUpApplication();
    QTextStream out(stdout);
    QTextStream err(stderr);
    const auto openBrowser = [](const QUrl& address) {
        QProcess opener;
        opener.setProgram(QStringLiteral("xdg-open"));
        opener.setArguments({address.toString(QUrl::FullyEncoded)});
        opener.setStandardOutputFile(QProcess::nullDevice());
        opener.setStandardErrorFile(QProcess::nullDevice());
        opener.startDetached();
    };
    const debrief::ExitCode code = debrief::runCli(
        QCoreApplication::arguments(), {out, err, debrief::systemClock(), isatty(STDERR_FILENO) != 0, openBrowser});
    out.flush();
    return static_cast<int>(out.status() == QTextStream::Ok ? code : debrief::ExitCode::Failure);
}
