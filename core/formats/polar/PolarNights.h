#pragma once

#include "formats/Formats.h"

namespace debrief::formats::polar {

/// sleep_result_*.json and nightly_recovery_*.json.
[[nodiscard]] bool isNightList(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readNightList(const FoundFile& file);

} // namespace debrief::formats::polar
