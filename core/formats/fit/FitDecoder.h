#pragma once

#include "formats/Formats.h"

namespace debrief::formats::fit {

[[nodiscard]] Result<FileContents> decode(const FoundFile& file, const ReadOptions& options);

} // namespace debrief::formats::fit
