#include "store/Migrations.h"

#include "domain/Resource.h"
#include "store/CopyAndVerify.h"
#include "store/Query.h"

#include <QCoreApplication>
#include <QDir>
#include <QtEndian>

namespace debrief {
namespace {

constexpr int applicationId = 0x44627266; // "Dbrf"

int checkedVersion(const Database& database, qsizetype newestVersion)
{
    Query header(database, QStringLiteral("SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema) "
                                          "FROM pragma_application_id, pragma_user_version"));
    const std::optional<int> id = header.run().single<int>();
    const auto version = header.take<int>();
    if (id != applicationId) {
        if (header.take<bool>()) {
            throw StoreFailure(
                {ErrorCode::Unsupported,
                 QCoreApplication::translate("Store", "%1 is another program's database, and was left as it is.")
                     .arg(database.path())});
        }
        return 0;
    }
    if (version > newestVersion) {
        throw StoreFailure(
            {ErrorCode::Unsupported,
             QCoreApplication::translate(
                 "Store",
                 "%1 was made by a newer version of Debrief, and was left as it is. Update Debrief to open it.")
                 .arg(database.path())});
    }
    return version;
}

void runMissingScripts(Database& database, const QStringList& scripts)
{
    Transaction transaction(database, Transaction::Mode::Upkeep);
    for (const QString& script : scripts.mid(checkedVersion(database, scripts.size()))) {
        sqlite::runScript(database.handle(), script);
    }
    sqlite::runScript(
        database.handle(),
        QStringLiteral("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(scripts.size()));
    transaction.commit();
}

} // namespace

FileKind kindOfFile(const QString& path)
{
    // In SQLite's file header.
    constexpr qsizetype journalOffset = 18;
    constexpr qsizetype idOffset = 68;
    constexpr char writeAheadLog = 2;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(idOffset + 4) : QByteArray();
    if (header.size() < idOffset + 4 || qFromBigEndian<qint32>(header.constData() + idOffset) != applicationId) {
        return FileKind::Other;
    }
    return header[journalOffset] == writeAheadLog ? FileKind::Database : FileKind::Backup;
}

const QStringList& builtInMigrations()
{
    static const QStringList scripts = [] {
        QStringList found;
        for (const QFileInfo& info : QDir(QStringLiteral(":/migrations")).entryInfoList(QDir::Files, QDir::Name)) {
            found << QString::fromUtf8(resourceBytes(info.filePath()));
        }
        return found;
    }();
    return scripts;
}

void migrate(Database& database, const QStringList& scripts)
{
    if (checkedVersion(database, scripts.size()) == scripts.size()) {
        return;
    }
    if (database.isInMemory()) {
        runMissingScripts(database, scripts);
        return;
    }
    // The window and the CLI may start together, and neither the copy nor the change of journal fits in a transaction.
    FileLock lock(database.path(), ".migration.lock");
    const int version = checkedVersion(database, scripts.size());
    if (version == scripts.size()) {
        return;
    }
    if (version > 0) {
        copyDatabase(database, QStringLiteral("%1.v%2.bak").arg(database.path(), QString::number(version)));
    }
    // An original fills several pages, and each is written twice. The size takes effect in a new file only.
    sqlite::runScript(database.handle(), QStringLiteral("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL"));
    runMissingScripts(database, scripts);
    lock.unlock();
    // kindOfFile reads the file's own header, which the log would otherwise hold back.
    sqlite::runScript(database.handle(), QStringLiteral("PRAGMA wal_checkpoint"));
}

} // namespace debrief
