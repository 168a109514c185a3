#pragma once

#include "store/Database.h"

namespace debrief {

/// Writes one consistent state into a private file, which appears at `path` only once it is whole.
void copyDatabase(const Database& database, const QString& path);

/// Reads every page, and throws Damaged unless all are sound.
void checkIntegrity(const Database& database);

/// Takes all rows from another file of the same schema in one transaction, so other connections may stay open.
void replaceContents(Database& database, const QString& sourcePath);

} // namespace debrief
