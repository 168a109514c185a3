#pragma once

#include "formats/Formats.h"

namespace debrief::formats::fit {

[[nodiscard]] Result<FileContents> decode(QByteArrayView bytes);

} // namespace debrief::formats::fit
