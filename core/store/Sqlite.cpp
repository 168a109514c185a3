#include "store/Sqlite.h"

#include "store/Failure.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>

#include <sqlite3.h>

namespace debrief::sqlite {
namespace {

Error explain(int code, sqlite3* connection)
{
    switch (code) {
    case SQLITE_BUSY:
        return {ErrorCode::Storage,
                QCoreApplication::translate(
                    "Store", "Another program is keeping the database busy. Try again when it has finished.")};
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return {ErrorCode::Io,
                QCoreApplication::translate(
                    "Store", "The database cannot be written. Check the permissions of its file and folder.")};
    case SQLITE_IOERR:
        return {ErrorCode::Io,
                QCoreApplication::translate(
                    "Store", "The database's disk cannot be used. Check that it has room, and is still connected.")};
    case SQLITE_FULL:
        return {ErrorCode::Io,
                QCoreApplication::translate(
                    "Store", "The disk is full. Free some space and try again; nothing saved so far is lost.")};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        throwDamaged();
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    default:
        return {ErrorCode::Storage,
                QCoreApplication::translate("Store", "The database reported an error: %1")
                    .arg(QString::fromUtf8(connection != nullptr ? sqlite3_errmsg(connection) : sqlite3_errstr(code)))};
    }
}

QLatin1String diskVfs()
{
    return QLatin1String(sqlite3_vfs_find(nullptr)->zName);
}

QString uriOf(const QString& path, const QString& vfs)
{
    return QStringLiteral("file:%1?vfs=%2").arg(QString::fromLatin1(QUrl::toPercentEncoding(path)), vfs);
}

} // namespace

void Closer::operator()(sqlite3* connection) const
{
    sqlite3_close_v2(connection);
}

void Closer::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

void check(int code, sqlite3* connection)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        throw StoreFailure(explain(code & 0xFF, connection));
    }
}

QString uriOf(const QString& path)
{
    // Named, as a connection in memory would otherwise write the file into memory too.
    return uriOf(path, diskVfs());
}

Handle open(const QString& uri)
{
    constexpr int busyTimeoutMs = 30'000;
    constexpr int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(qUtf8Printable(uri), &opened, flags, nullptr);
    Handle connection(opened);
    check(code);
    sqlite3_busy_timeout(opened, busyTimeoutMs);
    return connection;
}

Handle openUnlocked(const QString& path)
{
    if (QFileInfo(QFileInfo(path).canonicalFilePath() + QLatin1String("-wal")).size() == 0) {
        return open(uriOf(path) + QLatin1String("&mode=ro&immutable=1"));
    }
    // An immutable file's log would be passed over. In exclusive mode, SQLite keeps the log's index in memory.
    Handle connection = open(uriOf(path, diskVfs() + QStringLiteral("-none")) + QLatin1String("&mode=ro"));
    check(sqlite3_db_config(connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr));
    runScript(connection.get(), QStringLiteral("PRAGMA locking_mode = EXCLUSIVE"));
    return connection;
}

void runScript(sqlite3* connection, const QString& sql)
{
    check(sqlite3_exec(connection, qUtf8Printable(sql), nullptr, nullptr, nullptr), connection);
}

void copyPages(sqlite3* source, sqlite3* target, const std::function<void()>& whileLocked)
{
    sqlite3_backup* backup = sqlite3_backup_init(target, "main", source, "main");
    const auto finish = qScopeGuard([backup] { sqlite3_backup_finish(backup); });
    check(backup != nullptr ? sqlite3_backup_step(backup, 0) : sqlite3_errcode(target));
    whileLocked();
    check(sqlite3_backup_step(backup, -1));
}

} // namespace debrief::sqlite
