#pragma once

#include "formats/Formats.h"

namespace debrief::fit {

[[nodiscard]] Result<FileContents> decode(QByteArrayView bytes);

} // namespace debrief::fit
