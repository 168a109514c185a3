#pragma once

#include "domain/Profile.h"
#include "domain/Progress.h"
#include "domain/Result.h"

namespace debrief {

inline constexpr int maxDemoYears = 20;

/// Writes a simulated athlete's files into `folder`: `years` of training that end by `now`, in its time zone.
/// Returns what that athlete would have typed. The same arguments give the same files.
[[nodiscard]] Result<Profile> writeDemoAthlete(const QString& folder, const QDateTime& now, int years,
                                               const Task& task);

} // namespace debrief
