#pragma once

#include "store/Failure.h"
#include "store/Sqlite.h"

#include <map>
#include <optional>

namespace debrief {

/// One connection, for the thread that opened it. Any number may be open on one file, in any number of processes.
class Database {
public:
    /// Creates the file and its folder if they are missing, and brings an older schema up to date. Where permissions or
    /// a full disk prevent that or any reading, it continues in memory.
    [[nodiscard]] static Result<std::unique_ptr<Database>> open(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] sqlite3* handle() const { return m_memory ? m_memory->handle.get() : m_file.get(); }

    /// Throws if it is in memory, or if the database was restored or migrated since this connection was opened: work
    /// that began before a restore must not go on after it.
    void checkWritable() const;

    // No Query or Transaction may be alive while the connection changes.

    /// Turns to a copy in memory, which takes upkeep and refuses every other write with `reason`.
    void continueInMemory(const Error& reason);
    [[nodiscard]] bool isInMemory() const { return m_memory.has_value(); }
    /// Connects anew if it is in memory and the file has changed since.
    void followFile();

private:
    friend class Query;
    friend class Transaction;

    struct Memory {
        sqlite::Handle handle;
        QString fileRevision;
        Error reason;
    };

    explicit Database(QString path);

    QString m_path;
    sqlite::Handle m_file;
    std::optional<Memory> m_memory;
    /// SQLite raises it with each change of the schema, and with each restore.
    mutable std::optional<int> m_schemaCookie;
    /// Prepared statements that no Query is using, by their text. To prepare one takes longer than to run it.
    mutable std::map<QString, sqlite::Statement> m_idleStatements;
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Mode {
        Read,   ///< Sees one state throughout.
        Write,  ///< Waits for other writers at the start, so that it cannot fail on them half-way.
        Upkeep, ///< Writes without `checkWritable`, as it adds nothing: a migration, or figures worked out again.
    };

    Transaction(const Database& database, Mode mode);

    void commit();

private:
    struct Rollback {
        void operator()(const Database* database) const;
    };

    std::unique_ptr<const Database, Rollback> m_database;
    Mode m_mode;
};

} // namespace debrief
