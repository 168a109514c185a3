#pragma once

#include "coach/planning/TrainingPlan.h"
#include "coach/wording/Display.h"
#include "domain/Result.h"

#include <span>

// The plan as it leaves Debrief: as workouts for a watch, and as a calendar.
namespace debrief {

/// What a calendar shows for one of the day's sessions.
[[nodiscard]] QString calendarTitleOf(const PlanDay& day, const PlannedSession& session, const Display& display);

/// The day's main session as a FIT workout. Refuses a rest day.
[[nodiscard]] Result<> saveWorkoutFile(const PlanDay& day, Units units, const QString& path);

/// Copies every session of these days to each Garmin that is plugged in (see removableVolumes), and returns what to
/// tell the athlete. NotFound where there is no watch, or no session. It may block for seconds.
[[nodiscard]] Result<QString> sendToWatch(std::span<const PlanDay> days, Units units);

/// An all-day event for each session. Saved again, a day's event keeps its identity.
[[nodiscard]] Result<> saveCalendarFile(const TrainingPlan& plan, Units units, const QString& path,
                                        const QDateTime& now);

} // namespace debrief
