#include "store/Query.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlError>

namespace debrief {
namespace {

/// SQLite's primary result codes, which are the low byte of its extended ones.
enum class SqliteCode { Busy = 5, ReadOnly = 8, Io = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

QString explain(const QSqlError& error)
{
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xFF)) {
    case SqliteCode::Busy:
        return QCoreApplication::translate(
            "Store", "Another program is keeping the database busy. Try again when it has finished.");
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        return QCoreApplication::translate(
            "Store", "The database cannot be written. Check the permissions of its file and folder.");
    case SqliteCode::Io:
        return QCoreApplication::translate(
            "Store", "The database's disk cannot be used. Check that it has room, and is still connected.");
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        throwDamaged();
    case SqliteCode::Full:
        return QCoreApplication::translate(
            "Store", "The disk is full. Free some space and try again; nothing saved so far is lost.");
    }
    return QCoreApplication::translate("Store", "The database reported an error: %1").arg(error.databaseText());
}

} // namespace

void throwDamaged()
{
    throw StoreFailure({ErrorCode::Damaged,
                        QCoreApplication::translate("Store", "The database is damaged, or the file is not a database. "
                                                             "Restoring a backup puts it right.")});
}

void throwSqlError(const QSqlError& error)
{
    throw StoreFailure({ErrorCode::Storage, explain(error)});
}

Query::Query(const Database& database, const QString& sql)
    : m_idlePlace(database.m_idleStatements[sql])
    , m_query(std::move(m_idlePlace))
{
    if (m_query) {
        return;
    }
    m_query = std::make_unique<QSqlQuery>(database.connection());
    m_query->setForwardOnly(true);
    if (!m_query->prepare(sql)) {
        throwSqlError(m_query->lastError());
    }
}

Query::~Query()
{
    if (!m_query->lastError().isValid()) {
        m_query->finish(); // Or it would hold its read lock.
        m_idlePlace = std::move(m_query);
    }
}

void Query::execute()
{
    if (!m_query->exec()) {
        throwSqlError(m_query->lastError());
    }
}

bool Query::nextRow()
{
    m_column = 0;
    if (m_query->next()) {
        return true;
    }
    if (m_query->lastError().isValid()) {
        throwSqlError(m_query->lastError());
    }
    return false;
}

void Query::throwUnknownValue(const QString& text)
{
    // What SQLite reads from a page that was cut off.
    if (text.isEmpty()) {
        throwDamaged();
    }
    throw StoreFailure(
        {ErrorCode::Storage,
         QCoreApplication::translate("Store", "The database holds a value that this version does not know: %1")
             .arg(text)});
}

} // namespace debrief
