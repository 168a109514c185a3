#pragma once

#include "store/Database.h"

#include <QStringList>

namespace debrief {

enum class FileKind {
    Database, ///< One of Debrief's, to work in.
    Backup,   ///< As `copyDatabase` writes it.
    Other,
};

/// By its header alone. Never ask it of a file that this process has open: that would drop SQLite's locks.
[[nodiscard]] FileKind kindOfFile(const QString& path);

/// The scripts of the migrations folder, in order. A schema's version is the number of them that it has had.
[[nodiscard]] const QStringList& builtInMigrations();

/// Runs the scripts that the database has not had, all or none, after copying it to "<path>.v<version>.bak".
/// A database from a newer version, or from another program, is refused untouched.
void migrate(Database& database, const QStringList& scripts);

} // namespace debrief
