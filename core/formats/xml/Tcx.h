#pragma once

#include "formats/Formats.h"

namespace debrief::formats::xml {

[[nodiscard]] bool isTcx(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readTcx(const FoundFile& file);

} // namespace debrief::formats::xml
