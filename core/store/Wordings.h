#pragma once

#include "store/Database.h"

#include <optional>

namespace debrief {

[[nodiscard]] std::optional<QByteArray> loadWording(Database& database, const QByteArray& requestHash);

/// Only the newest few thousand are kept.
void storeWording(Database& database, const QByteArray& requestHash, const QByteArray& outcome);

} // namespace debrief
