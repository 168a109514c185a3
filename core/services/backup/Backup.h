#pragma once

#include "store/Database.h"

#include <QDateTime>

namespace debrief {

/// One file with all but keys and tokens. It replaces an earlier backup of this database, and no other file.
[[nodiscard]] Result<> backUp(Database& database, const QString& path);

struct Restored {
    QString keptPath; ///< The file beside the database that keeps what it held before.
    int damagedOriginals = 0;

    /// Empty unless there is damage.
    [[nodiscard]] QString warning() const;
};

/// Makes the database what the backup holds, even if it is too damaged to open. Nothing changes unless the backup is
/// sound, and has no more damaged originals than the training that it would replace. Work under way, in any process,
/// can write no more, and all that it wrote is in the kept file.
[[nodiscard]] Result<Restored> restoreBackup(const QString& databasePath, const QString& backupPath,
                                             const QDateTime& now);

} // namespace debrief
