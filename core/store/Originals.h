#pragma once

#include "domain/FileFormat.h"
#include "store/Database.h"

#include <QByteArray>

namespace debrief {

/// A file made ready for the store. That needs no database, so it is done on any thread.
struct PackedOriginal {
    QByteArray hash;
    FileFormat format = FileFormat::Fit;
    QByteArray compressed;
};

[[nodiscard]] QByteArray hashOfOriginal(const QByteArray& bytes);
[[nodiscard]] PackedOriginal packOriginal(const QByteArray& bytes, FileFormat format);

/// Returns false if it was there already. A damaged copy is replaced.
bool insertOriginal(Database& database, const PackedOriginal& original);

[[nodiscard]] QByteArray loadOriginal(Database& database, const QByteArray& hash);

/// Reads them all, since SQLite's own check does not see inside a value.
[[nodiscard]] int countDamagedOriginals(Database& database);

[[nodiscard]] FileFormat formatOfOriginal(Database& database, const QByteArray& hash);

} // namespace debrief
