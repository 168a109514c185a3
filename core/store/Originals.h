#pragma once

#include "domain/FileFormat.h"
#include "store/Database.h"

#include <QByteArray>
#include <QDate>

struct XXH3_state_s;

namespace debrief {

/// A file made ready for the store. That needs no database, so it is done on any thread.
struct PackedOriginal {
    QByteArray hash;
    FileFormat format = FileFormat::Fit;
    QByteArray compressed;
};

[[nodiscard]] QByteArray hashOfOriginal(const QByteArray& bytes);
[[nodiscard]] PackedOriginal packOriginal(const QByteArray& bytes, FileFormat format);

/// Packs a file that is too large to hold, block by block.
class OriginalPacker {
public:
    OriginalPacker();

    void add(const QByteArray& block);
    [[nodiscard]] PackedOriginal finish(FileFormat format) const;

private:
    std::shared_ptr<XXH3_state_s> m_hash;
    QByteArray m_compressed;
};

/// Returns false if it was there already. A damaged copy is replaced.
bool insertOriginal(Database& database, const PackedOriginal& original);

[[nodiscard]] QByteArray loadOriginal(Database& database, const QByteArray& hash);

/// The first bytes and, for an original too large to hold, a source of the next, which gives none at the end.
struct OpenedOriginal {
    QByteArray bytes;
    std::function<Result<QByteArray>()> rest;
};

/// Throws for a damaged one, as `loadOriginal` does. The rest needs no database.
[[nodiscard]] OpenedOriginal openOriginal(Database& database, const QByteArray& hash);

/// Reads them all, since SQLite's own check does not see inside a value.
[[nodiscard]] int countDamagedOriginals(Database& database);

[[nodiscard]] FileFormat formatOfOriginal(Database& database, const QByteArray& hash);

/// An original that sleep and wellness were read from.
struct WellnessOriginal {
    QByteArray hash;
    QDate lastDay;
    QString dateOrder; ///< Empty unless the athlete named one.
};

void markWellnessOriginal(Database& database, const WellnessOriginal& original);
[[nodiscard]] std::vector<WellnessOriginal> loadWellnessOriginals(Database& database);

} // namespace debrief
