#pragma once

#include <QStringList>

namespace debrief {

/// The GARMIN folder of each device that is plugged in.
[[nodiscard]] QStringList garminFolders();

/// In any letter case, which differs from watch to watch.
[[nodiscard]] QStringList subfoldersNamed(const QString& folder, const QStringList& names);

} // namespace debrief
