#pragma once

#include "domain/Enums.h"
#include "store/Database.h"

#include <QDate>
#include <QSqlQuery>
#include <QVariant>

namespace debrief {

/// A prepared statement that takes and gives the model's types. Every failure throws StoreFailure.
class Query {
public:
    Query(const Database& database, const QString& sql);
    ~Query();
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;

    /// Runs the statement, again if need be, with one value for each `?`.
    template <typename... Values>
    Query& run(const Values&... values)
    {
        int index = 0;
        (m_query->bindValue(index++, toSql(values)), ...);
        execute();
        return *this;
    }

    [[nodiscard]] bool nextRow();

    /// Takes the row's next columns, in order.
    template <typename... Values>
    void read(Values&... values)
    {
        (fromSql(m_query->value(m_column++), values), ...);
    }

    template <typename Value>
    [[nodiscard]] Value take()
    {
        Value value{};
        read(value);
        return value;
    }

    /// The first column of the first row, if there is one.
    template <typename Value>
    [[nodiscard]] std::optional<Value> single()
    {
        return nextRow() ? std::optional(take<Value>()) : std::nullopt;
    }

    [[nodiscard]] int rowsChanged() const { return m_query->numRowsAffected(); }
    [[nodiscard]] std::int64_t insertedId() const { return m_query->lastInsertId().toLongLong(); }

private:
    template <typename Value>
    static QVariant toSql(const std::optional<Value>& value)
    {
        return value ? toSql(*value) : QVariant();
    }

    template <typename Value>
    static QVariant toSql(const Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            return QString::fromLatin1(keyOf(value));
        } else if constexpr (std::is_integral_v<Value>) {
            return static_cast<qlonglong>(value);
        } else if constexpr (std::is_same_v<Value, QDate>) {
            return value.toString(Qt::ISODate);
        } else if constexpr (std::is_same_v<Value, QString>) {
            return value.isNull() ? QStringLiteral("") : value; // Qt would bind NULL.
        } else {
            return value;
        }
    }

    template <typename Value>
    static void fromSql(const QVariant& column, std::optional<Value>& value)
    {
        value.reset();
        if (!column.isNull()) {
            fromSql(column, value.emplace());
        }
    }

    template <typename Value>
    static void fromSql(const QVariant& column, Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            const auto known = fromKey<Value>(column.toString());
            if (!known) {
                throwUnknownValue(column.toString());
            }
            value = *known;
        } else if constexpr (std::is_same_v<Value, QDate>) {
            value = QDate::fromString(column.toString(), Qt::ISODate);
        } else {
            value = column.value<Value>();
        }
    }

    void execute();
    [[noreturn]] static void throwUnknownValue(const QString& text);

    std::unique_ptr<QSqlQuery>& m_idlePlace;
    std::unique_ptr<QSqlQuery> m_query;
    int m_column = 0;
};

/// Runs a statement once, and returns how many rows it changed.
template <typename... Values>
int execute(const Database& database, const QString& sql, const Values&... values)
{
    return Query(database, sql).run(values...).rowsChanged();
}

[[noreturn]] void throwDamaged();

/// Throws the sentence that tells an athlete what an SQLite error means.
[[noreturn]] void throwSqlError(const QSqlError& error);

} // namespace debrief
