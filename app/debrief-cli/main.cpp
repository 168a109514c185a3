#include "cli/Cli.h"
#include "platform/Platform.h"
#include "services/Startup.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    debrief::prepareProcess();
    debrief::prepareConsole();
    const QCoreApplication application(argc, argv);
    debrief::setUpApplication();
    QTextStream out(stdout);
    QTextStream err(stderr);
    const debrief::ExitCode code =
        debrief::runCli(QCoreApplication::arguments(), {out, err, debrief::systemClock(),
                                                        debrief::isStandardErrorATerminal(), debrief::openInBrowser});
    out.flush();
    return static_cast<int>(out.status() == QTextStream::Ok ? code : debrief::ExitCode::Failure);
}
