#pragma once

#include "store/Sqlite.h"

namespace debrief {

inline constexpr qint64 largestMemoryCopyBytes = 2'000'000'000; // SQLite allocates less than 2 GiB at once.

/// Changes whenever the database file or its write-ahead log does.
[[nodiscard]] QString revisionOfFile(const QString& path);

/// Connects to a copy of `file` in memory. The window connects anew for each piece of work, so the newest copy is kept
/// and shared by all who ask for that revision.
[[nodiscard]] sqlite::Handle openMemoryCopy(sqlite3* file, const QString& revision);

} // namespace debrief
