#pragma once

#include "domain/Result.h"

#include <QStringList>

namespace debrief {

/// The folder from which each plugged-in Garmin takes new files. It may not exist yet.
[[nodiscard]] QStringList watchInboxes();

/// Replaces a file of that name, and leaves none behind where it fails.
[[nodiscard]] Result<> copyToWatch(const QString& inbox, const QString& fileName, const QByteArray& bytes);

} // namespace debrief
