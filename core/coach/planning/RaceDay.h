#pragma once

#include "analysis/performance/RaceSplits.h"
#include "coach/wording/Display.h"

namespace debrief {

/// What the athlete asks for splits of.
struct SplitsQuestion {
    Race race;
    std::optional<Terrain> terrain;
    Units units = Units::Metric; ///< A split is a kilometre or a mile.
};

/// Checks the distance, fits the course to it, and splits the race as it looks `today`.
[[nodiscard]] Result<RaceSplits> planRaceDay(const Logbook& logbook, QDate today, const SplitsQuestion& question);

} // namespace debrief
