#pragma once

#include "formats/Formats.h"
#include "store/Originals.h"

// What the originals are called in an export. Each name ends in the start of its hash.
namespace debrief {

[[nodiscard]] QString nameOfOriginal(const QDateTime& start, const QByteArray& hash, FileFormat format);
[[nodiscard]] QString nameOfOriginal(const WellnessOriginal& original, FileFormat format);

/// How to read the file, if it bears the name of a wellness original.
[[nodiscard]] std::optional<ReadOptions> optionsOfWellnessOriginal(const QString& path);

} // namespace debrief
