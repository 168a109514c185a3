#pragma once

#include "analysis/log/Volume.h"
#include "coach/planning/Pain.h"

namespace debrief {

/// A spell of pain or of illness, with the running that came before it. It names no cause.
struct Setback {
    DateRange days;
    std::optional<PainSpell> pain;      ///< Absent for an illness.
    std::optional<Volume> weekBefore;   ///< The seven days before its first. Absent where the log began later.
    std::optional<double> usualWeeklyM; ///< The mean of the four weeks before those.
    double longestRunM = 0;             ///< In the seven days.
};

/// Newest first.
[[nodiscard]] std::vector<Setback> setbacksIn(const Logbook& logbook, QDate today);

} // namespace debrief
