#pragma once

#include "domain/AdvisedDay.h"
#include "domain/Origin.h"
#include "store/Database.h"

namespace debrief {

/// From `first` on. A day is left out if it rests on nights that are not `readable`, or no longer reads.
[[nodiscard]] AdvisedDays loadAdvisedDays(Database& database, OriginSet readable, QDate first = {});

/// A day that has its advice keeps it.
void addAdvisedDays(Database& database, const AdvisedDays& days);

/// Replaces all from `first` on, in a transaction of its own. Throws at once where another connection is writing.
void replaceAdvisedDays(Database& database, QDate first, const AdvisedDays& days);

} // namespace debrief
