#pragma once

#include "coach/planning/Outlook.h"

namespace debrief {

/// Gives a prescribed workout its pace or power and its heart rate cap, as far as the days before `day` support them.
void addTargets(Prescription& prescription, const Logbook& logbook, QDate day);

/// The highest heart rate that is easy for this athlete: the top of zone 2 or, where they did not set their zones and
/// their easy running has been above that all along, a little over its pulse.
[[nodiscard]] int easyCeilingBpm(const Thresholds& thresholds, const std::optional<EasyRunning>& easy);

} // namespace debrief
