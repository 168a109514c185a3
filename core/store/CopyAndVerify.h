#pragma once

#include "store/Database.h"

#include <QLockFile>

namespace debrief {

[[noreturn]] void throwCannotWrite(const QString& path);

/// Waits its turn, among threads and processes, to work on the file at `path`.
class FileLock : public QLockFile {
public:
    FileLock(const QString& path, const char* ending);
};

/// An empty one for SQLite to fill, which is so private from its first moment. SQLite's side files copy its mode.
[[nodiscard]] bool createPrivateFile(const QString& path);

/// Writes one consistent state into a private file, which appears at `path` only once it is whole. The caller holds a
/// FileLock that keeps others from that name.
void copyDatabase(const Database& database, const QString& path);

/// Reads every page, and throws Damaged unless all are sound.
void checkIntegrity(const Database& database);

/// Takes all of `source` in one transaction. Other connections may stay open, and can then only read. `whileLocked`
/// runs first, and sees the last state that the database had.
void replaceContents(Database& database, Database& source, const std::function<void()>& whileLocked);

} // namespace debrief
