#pragma once

#include "store/Database.h"

#include <QByteArray>

#include <optional>

namespace debrief {

/// A file made ready for the store. That needs no database, so it is done on any thread.
struct PackedOriginal {
    QByteArray hash;
    QString format;
    QByteArray compressed;
};

[[nodiscard]] PackedOriginal packOriginal(const QByteArray& bytes, const QString& format);

/// Returns false if it was there already.
bool insertOriginal(Database& database, const PackedOriginal& original);

[[nodiscard]] QByteArray loadOriginal(Database& database, const QByteArray& hash);

/// The key of its FileFormat.
[[nodiscard]] QString formatOfOriginal(Database& database, const QByteArray& hash);

} // namespace debrief
