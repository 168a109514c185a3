#include "store/Migrations.h"

#include "store/Copying.h"
#include "store/Query.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QtEndian>

namespace debrief {
namespace {

constexpr int applicationId = 0x44627266; // "Dbrf"

int readNumber(const Database& database, const char* sql)
{
    return Query(database, QLatin1String(sql)).run().single<int>().value_or(0);
}

int checkedVersion(Database& database, qsizetype newestVersion)
{
    const Transaction oneState(database, Transaction::Mode::Read);
    if (readNumber(database, "PRAGMA application_id") != applicationId) {
        if (readNumber(database, "SELECT count(*) FROM sqlite_schema") > 0) {
            throw StoreFailure(
                {ErrorCode::Unsupported,
                 QCoreApplication::translate("Store", "%1 is another program's database, and was left as it is.")
                     .arg(database.path())});
        }
        return 0;
    }
    const int version = readNumber(database, "PRAGMA user_version");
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
            QFile file(info.filePath());
            file.open(QIODevice::ReadOnly | QIODevice::Text);
            found << QString::fromUtf8(file.readAll());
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
    // The window and the CLI may start together, and neither the copy nor the change of journal fits in a transaction.
    QLockFile lock(database.path() + QLatin1String(".migration.lock"));
    // A kill can leave the file empty, and only its age frees that. A living holder keeps it however long it takes.
    lock.setStaleLockTime(std::chrono::seconds(1));
    lock.lock();
    const int version = checkedVersion(database, scripts.size());
    if (version == scripts.size()) {
        return;
    }
    if (version > 0) {
        copyDatabase(database, QStringLiteral("%1.v%2.bak").arg(database.path(), QString::number(version)));
    }
    // An original fills several pages, and each is written twice. This takes effect in a new file only.
    execute(database, QStringLiteral("PRAGMA page_size = 16384"));
    execute(database, QStringLiteral("PRAGMA journal_mode = WAL"));

    Transaction transaction(database, Transaction::Mode::Write);
    for (const QString& script : scripts.mid(version)) {
        for (const QString& statement : script.split(QLatin1String(";\n"), Qt::SkipEmptyParts)) {
            execute(database, statement);
        }
    }
    execute(database, QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
    execute(database, QStringLiteral("PRAGMA user_version = %1").arg(scripts.size()));
    transaction.commit();
    lock.unlock();
    // kindOfFile reads the file's own header, which the log would otherwise hold back.
    execute(database, QStringLiteral("PRAGMA wal_checkpoint"));
}

} // namespace debrief
