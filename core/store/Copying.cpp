#include "store/Copying.h"

#include "store/Query.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryFile>

#include <unistd.h>

#include <filesystem>

namespace debrief {

void copyDatabase(const Database& database, const QString& path)
{
    // SQLite copies into an empty file, which is made here so that it is private.
    QTemporaryFile copy(QFileInfo(path).absoluteFilePath() + QLatin1String(".XXXXXX.part"));
    std::error_code failure;
    if (copy.open()) {
        execute(database, QStringLiteral("VACUUM INTO ?"), copy.fileName());
        // VACUUM INTO leaves the writing to the system's leisure, and a power cut must not leave half a backup.
        if (fsync(copy.handle()) == 0) {
            std::filesystem::rename(copy.filesystemFileName(), QFile(path).filesystemFileName(), failure);
        }
    }
    if (copy.error() != QFile::NoError || QFile::exists(copy.fileName())) {
        throw StoreFailure(
            {ErrorCode::Io, QCoreApplication::translate("Store", "%1 cannot be written. Check its folder, "
                                                                 "and that the disk has room.")
                                .arg(path)});
    }
}

void checkIntegrity(const Database& database)
{
    if (Query(database, QStringLiteral("PRAGMA integrity_check(1)")).run().single<QString>() != u"ok") {
        throwDamaged();
    }
}

void replaceContents(Database& database, const QString& sourcePath)
{
    execute(database, QStringLiteral("ATTACH ? AS source"), sourcePath);
    QStringList tables;
    // SQLite's own table of id counters goes last, as the others advance it.
    Query names(database, QStringLiteral("SELECT name FROM main.sqlite_schema WHERE type = 'table' "
                                         "ORDER BY name = 'sqlite_sequence', rowid"));
    for (names.run(); names.nextRow();) {
        tables << names.take<QString>();
    }
    // Deferring them is not enough: SQLite copies a whole table without noticing the references that it mends.
    execute(database, QStringLiteral("PRAGMA foreign_keys = OFF"));
    Transaction transaction(database, Transaction::Mode::Write);
    for (const QString& table : tables) {
        execute(database, QStringLiteral("DELETE FROM main.%1").arg(table));
        execute(database, QStringLiteral("INSERT INTO main.%1 SELECT * FROM source.%1").arg(table));
    }
    transaction.commit();
    execute(database, QStringLiteral("DETACH source"));
    execute(database, QStringLiteral("PRAGMA foreign_keys = ON"));
}

} // namespace debrief
