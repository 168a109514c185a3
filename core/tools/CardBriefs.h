#pragma once

#include "services/llm/CardWording.h"

namespace debrief {

/// `logbook` is the athlete's whole one. The package is made from a second, read through the Oura gate.
[[nodiscard]] Result<CardBrief> briefForCards(Database& database, const Logbook& logbook, WorkoutId id, QDate today);

} // namespace debrief
