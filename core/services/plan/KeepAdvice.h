#pragma once

#include "analysis/logbook/Logbook.h"
#include "store/Database.h"

namespace debrief {

/// Stores the present plan for the coming week, for whoever shows it to the athlete. A day with a run, ride or swim
/// keeps what it had. `logbook` must be read with every origin. Where the database is busy or cannot be written, it
/// stores nothing and returns at once.
void keepAdvice(Database& database, const Logbook& logbook, QDate today);

} // namespace debrief
