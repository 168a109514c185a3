#pragma once

#include "store/Database.h"

#include <QDateTime>

namespace debrief {

/// One file with all but keys and tokens. It replaces an earlier backup of this database, and no other file.
[[nodiscard]] Result<> backUp(Database& database, const QString& path);

/// Makes the database what the backup holds, even if it is too damaged to open. Nothing changes unless the backup is
/// sound. Returns the file beside the database that keeps what it held before.
[[nodiscard]] Result<QString> restoreBackup(const QString& databasePath, const QString& backupPath,
                                            const QDateTime& now);

} // namespace debrief
