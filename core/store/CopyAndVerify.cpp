#include "store/CopyAndVerify.h"

#include "store/Query.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>

#include <filesystem>

namespace debrief {

void throwCannotWrite(const QString& path)
{
    throw StoreFailure(
        {ErrorCode::Io,
         QCoreApplication::translate("Store", "%1 cannot be written. Check its folder, and that the disk has room.")
             .arg(path)});
}

FileLock::FileLock(const QString& path, const char* ending)
    : QLockFile(path + QLatin1String(ending))
{
    // A kill can leave the file empty, and only its age frees that. A living holder keeps it however long it takes.
    setStaleLockTime(std::chrono::seconds(1));
    // In a read-only folder, one that was left behind would be waited for without end.
    if (!QFileInfo(QFileInfo(path).absolutePath()).isWritable() || !lock()) {
        throwCannotWrite(path);
    }
}

bool createPrivateFile(const QString& path)
{
    return QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
}

void copyDatabase(const Database& database, const QString& path)
{
    const QString part = QFileInfo(path).absoluteFilePath() + QLatin1String(".part-debrief");
    // A copy that is killed leaves its part, and one that fails leaves that part's journal.
    const auto removePart = [&] {
        QFile::remove(part);
        QFile::remove(part + QLatin1String("-journal"));
    };
    removePart();
    const auto tidying = qScopeGuard(removePart);
    if (!createPrivateFile(part)) {
        throwCannotWrite(path);
    }
    // Since 3.40, SQLite also syncs the file.
    sqlite::runScript(database.handle(), QStringLiteral("VACUUM INTO '%1'").arg(sqlite::uriOf(part)));
    std::error_code failure;
    std::filesystem::rename(QFileInfo(part).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), failure);
    if (failure) {
        throwCannotWrite(path);
    }
}

void checkIntegrity(const Database& database)
{
    if (Query(database, QStringLiteral("PRAGMA integrity_check(1)")).run().single<QString>() != u"ok") {
        throwDamaged();
    }
}

void replaceContents(Database& database, Database& source, const std::function<void()>& whileLocked)
{
    const auto pageBytesOf = [](const Database& each) {
        return Query(each, QStringLiteral("PRAGMA page_size")).run().single<int>().value_or(0);
    };
    database.checkWritable();
    // A file with a write-ahead log takes pages of its own size only.
    if (const int pageBytes = pageBytesOf(database); pageBytesOf(source) != pageBytes) {
        sqlite::runScript(source.handle(),
                          QStringLiteral("PRAGMA journal_mode = DELETE; PRAGMA page_size = %1; VACUUM").arg(pageBytes));
    }
    sqlite::copyPages(source.handle(), database.handle(), whileLocked);
}

} // namespace debrief
