#pragma once

#include "domain/Enums.h"
#include "store/Database.h"

#include <QByteArrayList>
#include <QDate>

namespace debrief {

/// A prepared statement that takes and gives the domain's types. Every failure throws StoreFailure.
class Query {
public:
    Query(const Database& database, const QString& sql);
    ~Query();
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;

    /// Gives the next `?` its value, for a statement whose number of them is known only at run time.
    template <typename Value>
    Query& bind(const Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            bindValue(QString::fromLatin1(keyOf(value)));
        } else if constexpr (std::is_integral_v<Value>) {
            bindValue(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_same_v<Value, QDate>) {
            bindValue(value.toString(Qt::ISODate));
        } else {
            bindValue(value);
        }
        return *this;
    }

    template <typename Value>
    Query& bind(const std::optional<Value>& value)
    {
        return value ? bind(*value) : bind(std::nullopt);
    }

    /// Runs the statement, again if need be, with one value for each `?` that `bind` has not filled.
    template <typename... Values>
    Query& run(const Values&... values)
    {
        (bind(values), ...);
        execute();
        return *this;
    }

    [[nodiscard]] bool nextRow();

    /// Takes the row's next columns, in order.
    template <typename... Values>
    void read(Values&... values)
    {
        ((readColumn(values), ++m_column), ...);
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

    [[nodiscard]] int rowsChanged() const;
    [[nodiscard]] std::int64_t insertedId() const;

private:
    template <typename Value>
    void readColumn(std::optional<Value>& value) const
    {
        value.reset();
        if (!isNull()) {
            readColumn(value.emplace());
        }
    }

    template <typename Value>
    void readColumn(Value& value) const
    {
        if constexpr (std::is_enum_v<Value>) {
            const auto known = fromKey<Value>(text());
            if (!known) {
                throwUnknownValue(text());
            }
            value = *known;
        } else if constexpr (std::is_integral_v<Value>) {
            value = static_cast<Value>(integer());
        } else if constexpr (std::is_floating_point_v<Value>) {
            value = static_cast<Value>(real());
        } else if constexpr (std::is_same_v<Value, QDate>) {
            value = QDate::fromString(text(), Qt::ISODate);
        } else if constexpr (std::is_same_v<Value, QByteArrayView>) {
            value = bytes(); // Until the next row.
        } else if constexpr (std::is_same_v<Value, QByteArray>) {
            value = bytes().toByteArray();
        } else {
            value = text();
        }
    }

    void bindValue(std::nullopt_t);
    void bindValue(std::int64_t value);
    void bindValue(double value);
    void bindValue(const QString& value);
    void bindValue(const QByteArray& value);
    [[nodiscard]] int nextParameter();
    void execute();
    [[nodiscard]] bool step();

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] std::int64_t integer() const;
    [[nodiscard]] double real() const;
    [[nodiscard]] QByteArrayView bytes() const;
    [[nodiscard]] QString text() const { return QString::fromUtf8(bytes()); }
    [[noreturn]] static void throwUnknownValue(const QString& text);

    const Database& m_database;
    sqlite::Statement& m_idlePlace;
    sqlite::Statement m_statement;
    QByteArrayList m_boundBytes; ///< SQLite reads them in place.
    int m_boundCount = 0;
    bool m_hasRow = false;
    bool m_isBeforeFirstRow = false;
    int m_column = 0;
};

/// Runs a statement once, and returns how many rows it changed.
template <typename... Values>
int execute(const Database& database, const QString& sql, const Values&... values)
{
    return Query(database, sql).run(values...).rowsChanged();
}

} // namespace debrief
