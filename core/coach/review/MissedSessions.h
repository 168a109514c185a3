#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// The main session that was advised for a day that is over, where no training followed and no illness excused it.
/// One that was made up on the next day is not missed.
[[nodiscard]] const PlannedSession* missedSessionOn(const Logbook& logbook, QDate day, QDate today);

/// The day of the last training, where three whole days and an advised session have gone by since.
[[nodiscard]] std::optional<QDate> lastDayBeforeLapse(const Logbook& logbook, QDate today);

} // namespace debrief
