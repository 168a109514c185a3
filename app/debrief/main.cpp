#include "services/Startup.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    debrief::setUpApplication();
    QApplication::setApplicationDisplayName("Debrief");

    const QCommandLineOption database("db", QApplication::translate("main", "Use this database instead of your own."),
                                      "FILE", debrief::defaultDatabasePath());
    const QCommandLineOption demo(
        "demo", QApplication::translate("main", "Show a simulated athlete, in a throwaway database."));
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "A coach for runners and triathletes."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({database, demo});
    parser.addPositionalArgument("FILE", QApplication::translate("main", "Files, folders or archives to import."),
                                 "[FILE...]");
    parser.process(application);

    const QStringList paths = parser.positionalArguments();
    if (parser.isSet(demo) && !paths.isEmpty()) {
        // Importing ends the demo, so the files would land in the very database that --demo promises to leave alone.
        qCritical().noquote() << QApplication::translate("main",
                                                         "The demo takes no files. Leave out --demo to import them.");
        return 2;
    }

    debrief::ui::MainWindow window({.databasePath = parser.value(database), .startsInDemo = parser.isSet(demo)});
    window.show();
    if (!paths.isEmpty()) {
        window.importPaths(paths);
    }
    return QApplication::exec();
}
