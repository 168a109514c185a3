#include "platform/Platform.h"
#include "services/Startup.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/SingleInstance.h"
#include "ui/shell/WindowMemory.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>
#include <QUuid>

namespace {

using debrief::Language;
using debrief::ui::MainWindow;

/// The Linux archive brings the typeface that the Debian package gets from the system.
void addBundledFonts()
{
    const QDir folder(QApplication::applicationDirPath() + "/../share/debrief/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

void present(MainWindow& window, const QStringList& paths)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
    if (!paths.isEmpty()) {
        window.importPaths(paths);
    }
}

/// Runs until the athlete quits. A new language takes a new window, as every text is made once.
int showWindow(MainWindow::Options options, QStringList paths, const debrief::ui::SingleInstance& instance)
{
    constexpr int reopenCode = -1;
    auto memory = debrief::ui::WindowMemory::recall();
    options.language = memory.language;
    options.reopen = [&options](Language language) {
        options.language = language;
        options.startsInDemo = false;
        QApplication::exit(reopenCode);
    };

    int code = reopenCode;
    while (code == reopenCode) {
        debrief::useLanguage(options.language);
        options.appearance = memory.appearance;
        MainWindow window(options);
        window.restoreGeometry(memory.geometry);
        QObject::connect(&instance, &debrief::ui::SingleInstance::launchedAgain, &window,
                         [&window](const QStringList& more) { present(window, more); });
        present(window, std::exchange(paths, {}));
        code = QApplication::exec();
        memory.learnFrom(window);
    }
    return code;
}

} // namespace

int main(int argc, char** argv)
{
    debrief::prepareProcess();
    const QApplication application(argc, argv);
    debrief::setUpApplication();
    QApplication::setApplicationDisplayName("Debrief");
    QApplication::setDesktopFileName("org.debrief.Debrief");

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

    // Any number of demos may be open.
    debrief::ui::SingleInstance instance(parser.isSet(demo) ? QUuid::createUuid().toString() : parser.value(database));
    if (instance.handOver(paths)) {
        return 0;
    }
    addBundledFonts();
    return showWindow({.databasePath = parser.value(database), .startsInDemo = parser.isSet(demo)}, paths, instance);
}
