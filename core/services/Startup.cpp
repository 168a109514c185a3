#include "services/Startup.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTranslator>

namespace debrief {

void setUpApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("debrief"));
    QCoreApplication::setApplicationVersion(QStringLiteral(DEBRIEF_VERSION));

    // English needs a translation too: it holds the plural forms.
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(QStringLiteral(":/translations/debrief_en.qm"))) {
        QCoreApplication::installTranslator(english);
    }
}

QString defaultDatabasePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QLatin1String("/debrief.sqlite");
}

} // namespace debrief
