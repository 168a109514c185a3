#pragma once

#include "analysis/logbook/Logbook.h"

#include <QByteArray>

// An export's activities.csv. It is for spreadsheets: an import reads the workouts from their originals.
namespace debrief {

[[nodiscard]] QByteArray activityListOf(const Logbook& logbook);
[[nodiscard]] bool isExportedActivityList(QByteArrayView bytes);

} // namespace debrief
