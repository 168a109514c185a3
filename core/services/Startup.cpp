#include "services/Startup.h"

#include "store/Profiles.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace debrief {
namespace {

/// The default locale as it was before any language was chosen.
const QLocale& ownLocale()
{
    static const QLocale own;
    return own;
}

void installCatalogue(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void setUpApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("debrief"));
    QCoreApplication::setApplicationVersion(QStringLiteral(DEBRIEF_VERSION));
    useLanguage(Language::System);
}

bool meansJapanese(Language language)
{
    return language == Language::System ? ownLocale().language() == QLocale::Japanese : language == Language::Japanese;
}

void useLanguage(Language language)
{
    const QLocale& own = ownLocale();
    const bool isJapanese = meansJapanese(language);
    // Dates must be in the language of the sentence round them, which is not the system's in Germany, say.
    const bool doesOwnFit =
        isJapanese ? meansJapanese(Language::System) : own.language() == QLocale::English || own == QLocale::c();
    const QLocale other = isJapanese ? QLocale(QLocale::Japanese) : QLocale(QLocale::English, QLocale::UnitedKingdom);
    QLocale::setDefault(doesOwnFit ? own : other);

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English needs a catalogue too: it holds the plural forms.
    installCatalogue(QStringLiteral("debrief_en"), QStringLiteral(":/translations"));
    if (isJapanese) {
        installCatalogue(QStringLiteral("qtbase_ja"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(QStringLiteral("debrief_ja"), QStringLiteral(":/translations"));
    }
}

Language savedLanguage(Database& database)
{
    return guarded([&]() -> Result<Language> { return loadProfile(database).preferences.language; })
        .value_or(Language::System);
}

QString defaultDatabasePath()
{
    // Not the folder that Windows lets roam, since a write-ahead log does not work over a network.
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QLatin1String("/debrief.sqlite");
}

} // namespace debrief
