#pragma once

#include "formats/Formats.h"

namespace debrief::formats::xml {

[[nodiscard]] bool isGpx(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readGpx(const FoundFile& file, const ReadOptions& options);

} // namespace debrief::formats::xml
