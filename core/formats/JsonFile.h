#pragma once

#include "domain/Result.h"

#include <QJsonDocument>

namespace debrief::formats {

/// Fails where the text is not JSON, or holds more than Limits.h allows.
[[nodiscard]] Result<QJsonDocument> parseJsonFile(QByteArrayView bytes);

} // namespace debrief::formats
