#pragma once

#include <QString>

#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

// What the store needs of SQLite beside queries. Every failure throws StoreFailure.
namespace debrief::sqlite {

struct Closer {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
};

using Handle = std::unique_ptr<sqlite3, Closer>;
using Statement = std::unique_ptr<sqlite3_stmt, Closer>;

/// Throws the sentence that tells an athlete what the code means, unless it is success. The error is Io where the disk
/// or a permission is at fault.
void check(int code, sqlite3* connection = nullptr);

/// Holds no quotes, so it can stand in SQL.
[[nodiscard]] QString uriOf(const QString& path);

[[nodiscard]] Handle open(const QString& uri);

/// Reads a file and its write-ahead log without locks, which would need a file of their own beside it.
[[nodiscard]] Handle openUnlocked(const QString& path);

/// Any number of statements.
void runScript(sqlite3* connection, const QString& sql);

/// Replaces all of `target` in one transaction. `whileLocked` runs first, when nobody else can write it any more.
void copyPages(
    sqlite3* source, sqlite3* target, const std::function<void()>& whileLocked = [] {});

} // namespace debrief::sqlite
