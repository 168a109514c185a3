#pragma once

#include "formats/Formats.h"

namespace debrief::formats::table {

/// Whether the header of a table that Debrief reads stands near the start, with commas, semicolons or tabs.
[[nodiscard]] bool isKnownTable(QByteArrayView bytes);

[[nodiscard]] Result<FileContents> readTable(const FoundFile& file, const ReadOptions& options);

/// Whether it is UTF-8, or says by a byte-order mark what else it is. No other encoding is guessed.
[[nodiscard]] bool isReadableText(QByteArrayView bytes);
[[nodiscard]] QString notUtf8Advice();

} // namespace debrief::formats::table
