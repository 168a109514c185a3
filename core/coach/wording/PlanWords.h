#pragma once

#include "coach/planning/TrainingPlan.h"
#include "coach/wording/Display.h"

#include <QStringList>

namespace debrief {

struct SessionWords {
    QString title;     ///< "Cruise intervals", "Long run", "Easy ride"
    QString gist;      ///< Short, for a calendar or a watch: "5 × 1 km", "18 km", "45 min".
    QString size;      ///< "55 min, about 10 km"
    QStringList steps; ///< One line for each block: "5 × 1 km at 4:00 to 4:10 /km, with 2 min of jogging"
    QString purpose;   ///< One line.
};

[[nodiscard]] SessionWords writeSession(const PlannedSession& session, const Display& display);

/// "4:00 to 4:10 /km", "200 to 230 W" or "150 to 160 bpm". Empty for a step that goes by feel.
[[nodiscard]] QString writeStepTarget(const PlannedStep& step, Sport sport, const Display& display);

/// "Berlin Marathon", or without a name "Marathon" or "12.0 km".
[[nodiscard]] QString writeRaceName(const Race& race, const Display& display);

/// Why the day is not what its week would hold. Empty where it is.
[[nodiscard]] QString writeDayNote(const PlanDay& day, const Display& display);

/// What the plan starts from and leads to, in a sentence or two.
[[nodiscard]] QString writePlanBasis(const TrainingPlan& plan, const Display& display);
[[nodiscard]] QStringList writePlanWarnings(const TrainingPlan& plan, const Display& display);
/// A line for each change, with its cause. Empty where nothing has changed.
[[nodiscard]] QStringList writePlanChanges(const PlanChanges& changes, const Display& display);

} // namespace debrief
