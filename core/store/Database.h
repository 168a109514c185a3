#pragma once

#include "domain/Result.h"

#include <exception>
#include <map>
#include <memory>
#include <type_traits>

class QSqlDatabase;
class QSqlQuery;

namespace debrief {

/// Thrown by everything in the store, and turned into a Result by `guarded`.
class StoreFailure : public std::exception {
public:
    explicit StoreFailure(Error error)
        : m_error(std::move(error))
    {
    }

    [[nodiscard]] const Error& error() const { return m_error; }

private:
    Error m_error;
};

[[nodiscard]] Error outOfMemory();

/// Runs work that uses the store and returns a Result.
template <typename Work>
[[nodiscard]] std::invoke_result_t<Work> guarded(Work&& work)
{
    try {
        return std::forward<Work>(work)();
    } catch (const StoreFailure& failure) {
        return fail(failure.error());
    } catch (const std::bad_alloc&) {
        return fail(outOfMemory());
    }
}

/// One connection, for the thread that opened it. Any number may be open on one file, in any number of processes.
class Database {
public:
    /// Creates the file and its folder if they are missing, and brings an older schema up to date.
    [[nodiscard]] static Result<std::unique_ptr<Database>> open(const QString& path);

    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QSqlDatabase connection() const;

private:
    friend class Query;

    explicit Database(QString path);

    QString m_path;
    QString m_connectionName;
    /// Prepared statements that no Query is using, by their text. To prepare one takes longer than to run it.
    mutable std::map<QString, std::unique_ptr<QSqlQuery>> m_idleStatements;
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Mode {
        Read,  ///< Sees one state throughout.
        Write, ///< Waits for other writers at the start, so that it cannot fail on them half-way.
    };

    Transaction(Database& database, Mode mode);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database& m_database;
    bool m_isOpen = true;
};

} // namespace debrief
