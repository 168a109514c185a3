#include "cli/Cli.h"
#include "services/Startup.h"

#include <QCoreApplication>

#include <unistd.h>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    debrief::setUpApplication();
    QTextStream out(stdout);
    QTextStream err(stderr);
    const debrief::ExitCode code =
        debrief::runCli(QCoreApplication::arguments(), {out, err, debrief::systemClock(), isatty(STDERR_FILENO) != 0});
    out.flush();
    return static_cast<int>(out.status() == QTextStream::Ok ? code : debrief::ExitCode::Failure);
}
