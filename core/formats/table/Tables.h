#pragma once

#include "formats/Formats.h"

namespace debrief::formats::table {

/// Whether the header of a table that Debrief reads stands near the start, with commas, semicolons or tabs.
[[nodiscard]] bool isKnownTable(QByteArrayView bytes);

[[nodiscard]] Result<FileContents> readTable(QByteArrayView bytes, const TableOptions& options);

} // namespace debrief::formats::table
