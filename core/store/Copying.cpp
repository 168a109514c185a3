#include "store/Copying.h"

#include "store/Query.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryFile>

#include <filesystem>

namespace debrief {
namespace {

constexpr QLatin1String partMark(".part-");

/// A copy that is killed leaves its part, and one that fails leaves that part's journal.
void removeParts(const QFileInfo& target)
{
    const QRegularExpression part(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(target.fileName() + partMark) + QLatin1String("[A-Za-z]{6}(-journal)?")));
    for (const QString& name : target.dir().entryList(QDir::Files).filter(part)) {
        target.dir().remove(name);
    }
}

} // namespace

void copyDatabase(const Database& database, const QString& path)
{
    const QFileInfo target(path);
    removeParts(target);
    const auto tidying = qScopeGuard([&] { removeParts(target); });
    // SQLite copies into an empty file, which is made here so that it is private. Since 3.40 it also syncs that file.
    QTemporaryFile copy(target.absoluteFilePath() + partMark + QLatin1String("XXXXXX"));
    std::error_code failure;
    if (copy.open()) {
        execute(database, QStringLiteral("VACUUM INTO ?"), copy.fileName());
        std::filesystem::rename(copy.filesystemFileName(), target.filesystemAbsoluteFilePath(), failure);
    }
    if (!copy.isOpen() || failure) {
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
