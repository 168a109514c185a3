#include "store/Query.h"

#include <QCoreApplication>

#include <sqlite3.h>

namespace debrief {

Query::Query(const Database& database, const QString& sql)
    : m_database(database)
    , m_idlePlace(database.m_idleStatements[sql])
    , m_statement(std::move(m_idlePlace))
{
    if (!m_statement) {
        sqlite3_stmt* prepared = nullptr;
        sqlite::check(sqlite3_prepare_v2(database.handle(), qUtf8Printable(sql), -1, &prepared, nullptr),
                      database.handle());
        m_statement.reset(prepared);
    }
}

Query::~Query()
{
    sqlite3_reset(m_statement.get()); // Or it would hold its read lock.
    sqlite3_clear_bindings(m_statement.get());
    m_idlePlace = std::move(m_statement);
}

int Query::nextParameter()
{
    if (m_boundCount == 0) {
        sqlite3_reset(m_statement.get());
        m_boundBytes.clear();
    }
    return ++m_boundCount;
}

void Query::bindValue(std::nullopt_t)
{
    sqlite::check(sqlite3_bind_null(m_statement.get(), nextParameter()));
}

void Query::bindValue(std::int64_t value)
{
    sqlite::check(sqlite3_bind_int64(m_statement.get(), nextParameter(), value));
}

void Query::bindValue(double value)
{
    sqlite::check(sqlite3_bind_double(m_statement.get(), nextParameter(), value));
}

void Query::bindValue(const QString& value)
{
    const int parameter = nextParameter();
    const QByteArray& utf8 = m_boundBytes.emplaceBack(value.toUtf8());
    sqlite::check(sqlite3_bind_text64(m_statement.get(), parameter, utf8.data(), utf8.size(), nullptr, SQLITE_UTF8));
}

void Query::bindValue(const QByteArray& value)
{
    const int parameter = nextParameter();
    const QByteArray& held = m_boundBytes.emplaceBack(value);
    sqlite::check(sqlite3_bind_blob64(m_statement.get(), parameter, held.data(), held.size(), nullptr));
}

void Query::execute()
{
    sqlite3_stmt* statement = m_statement.get();
    sqlite3_reset(statement);
    sqlite::check(std::exchange(m_boundCount, 0) == sqlite3_bind_parameter_count(statement) ? SQLITE_OK : SQLITE_RANGE);
    m_isBeforeFirstRow = true;
    if (sqlite3_stmt_readonly(statement) != 0 || sqlite3_get_autocommit(m_database.handle()) == 0) {
        m_hasRow = step();
    } else if (sqlite3_column_count(statement) > 0) {
        m_database.checkWritable(); // No transaction could end before its rows are read.
        m_hasRow = step();
    } else {
        // So that no restore comes between the check and the write.
        Transaction own(m_database, Transaction::Mode::Write);
        m_hasRow = step();
        own.commit();
    }
}

bool Query::step()
{
    const int code = sqlite3_step(m_statement.get());
    sqlite::check(code, m_database.handle());
    return code == SQLITE_ROW;
}

bool Query::nextRow()
{
    m_column = 0;
    if (!std::exchange(m_isBeforeFirstRow, false) && m_hasRow) {
        m_hasRow = step();
    }
    return m_hasRow;
}

int Query::rowsChanged() const
{
    return sqlite3_changes(m_database.handle());
}

std::int64_t Query::insertedId() const
{
    return sqlite3_last_insert_rowid(m_database.handle());
}

bool Query::isNull() const
{
    return sqlite3_column_type(m_statement.get(), m_column) == SQLITE_NULL;
}

std::int64_t Query::integer() const
{
    return sqlite3_column_int64(m_statement.get(), m_column);
}

double Query::real() const
{
    return sqlite3_column_double(m_statement.get(), m_column);
}

QByteArrayView Query::bytes() const
{
    const auto* start = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), m_column));
    if (start == nullptr && sqlite3_errcode(m_database.handle()) == SQLITE_NOMEM) {
        throw std::bad_alloc();
    }
    return {start, sqlite3_column_bytes(m_statement.get(), m_column)};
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
