#pragma once

#include "formats/Formats.h"

namespace debrief::formats::polar {

/// training-session*.json, in its present form and the one before. Each exercise in it is an activity.
[[nodiscard]] bool isSession(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readSession(const FoundFile& file, const ReadOptions& options);

} // namespace debrief::formats::polar
