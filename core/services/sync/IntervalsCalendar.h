#pragma once

#include "coach/planning/TrainingPlan.h"
#include "remote/intervals/IntervalsClient.h"
#include "store/Database.h"

#include <span>

namespace debrief {

struct SentPlan {
    int sessions = 0; ///< That are now on the calendar.
    int saved = 0;    ///< Of those, the new and the changed.
    int removed = 0;
    QStringList warnings; ///< What keeps a session, or its targets, from a watch.

    [[nodiscard]] bool hasChanges() const { return saved + removed > 0; }
    /// "Sent 5 sessions to intervals.icu."
    [[nodiscard]] QString summary() const;
    /// With the warnings.
    [[nodiscard]] QString text() const;
};

/// Makes Debrief's own workouts on the calendar at intervals.icu, from the first of these days on, match them. It
/// touches no other event, and none that is right already. After a failure, sending again sets everything right.
[[nodiscard]] Result<SentPlan> sendToIntervals(IntervalsClient& client, std::span<const PlanDay> days, Units units);

/// The same for today and the six days after it.
[[nodiscard]] Result<SentPlan> sendWeekToIntervals(IntervalsClient& client, Database& database, QDate today);

} // namespace debrief
