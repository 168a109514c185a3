#pragma once

#include "store/Database.h"

#include <QByteArray>

namespace debrief {

/// Random bytes that a database is born with. Its backups and exports carry them.
[[nodiscard]] QByteArray identityOf(const Database& database);
void takeIdentity(Database& database, const QByteArray& identity);

/// False also for a backup that is too damaged to tell.
[[nodiscard]] bool isBackupOfAnother(const Database& database, const QString& backupPath);

/// Whether it has neither workouts, deleted or not, nor nights.
[[nodiscard]] bool holdsNoTraining(const Database& database);

} // namespace debrief
