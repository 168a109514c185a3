#pragma once

#include "formats/Formats.h"

namespace debrief::formats::xml {

[[nodiscard]] bool isTcx(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readTcx(const FoundFile& file, const ReadOptions& options);

} // namespace debrief::formats::xml
