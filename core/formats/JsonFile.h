#pragma once

#include "domain/Json.h"
#include "domain/Result.h"

namespace debrief::formats {

/// Fails where the text is not JSON, or holds more than Limits.h allows.
[[nodiscard]] Result<InputJson> parseJsonFile(QByteArrayView bytes);

} // namespace debrief::formats
