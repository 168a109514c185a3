#pragma once

#include "domain/PlannedSession.h"
#include "domain/Preferences.h"
#include "remote/intervals/IntervalsReplies.h"

namespace debrief {

/// A session in intervals.icu's workout syntax.
struct WorkoutText {
    QString description;
    QString target; ///< A watch gets one kind alone, so steps with another go by feel.
    int stepCount = 0;
    std::optional<ThresholdKind> missingThreshold; ///< Without it at the service, the targets do not reach a watch.
};

/// `remark` goes above the steps, and is never read as one.
[[nodiscard]] WorkoutText writeWorkoutText(const PlannedSession& session, const QString& remark, Units units,
                                           const IntervalsThresholds& thresholds);

} // namespace debrief
