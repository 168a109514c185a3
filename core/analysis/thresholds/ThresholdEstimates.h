#pragma once

#include "analysis/thresholds/Belief.h"

namespace debrief {

/// Thresholds are estimated from this many days of training.
inline constexpr int estimateWindowDays = 365;

/// For each threshold: the athlete's value for `day`, else the device's, else an estimate from `recent`, which is the
/// training up to that day, oldest first. Their own thresholds and loads are not read.
[[nodiscard]] Thresholds resolveThresholds(const std::vector<DatedThreshold>& set, QDate day,
                                           std::span<const Entry> recent);

/// The share of threshold output at which most people do most of their training.
[[nodiscard]] double everydayIntensity(Sport sport);

} // namespace debrief
