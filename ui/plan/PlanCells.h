#pragma once

#include "ui/plan/ShownPlan.h"
#include "ui/theme/Theme.h"

namespace debrief::ui {

/// What one day shows in the plan's grid.
struct PlanCell {
    QString date;           ///< "14", "1 Feb" or "Today".
    QString title;          ///< "Intervals", "Rest", "Skipped"
    QString gist;           ///< "5 × 1 km"
    QString mark;           ///< "Moved"
    QString iconName;       ///< Of a race, another sport than running, or what is done.
    std::optional<Ink> ink; ///< Of its kind. None without a workout.
    QString description;    ///< All of it in words.
};

class PlanCells {
    Q_DECLARE_TR_FUNCTIONS(PlanCells)

public:
    /// A day before the plan's first shows what was done or missed on it.
    [[nodiscard]] static PlanCell of(const ShownPlan& shown, QDate day);
    /// "Thu 25 Jun"
    [[nodiscard]] static QString shortDate(QDate day);
    /// "Cruise intervals", the race's name, or "Rest day".
    [[nodiscard]] static QString titleOf(const PlanDay& day, const Display& display);

    /// Its phase, or that it is a lighter one.
    [[nodiscard]] static QString nameOf(const PlanWeek& week);
    /// The same, but for the week of the race, whose distance is no taper's.
    [[nodiscard]] static QString headingOf(const PlanWeek& week, const TrainingPlan& plan);
    /// Its distance with what is already run, or its time where it holds no run.
    [[nodiscard]] static QString sizeOf(const PlanWeek& week, const Display& display);
    [[nodiscard]] static QString describeWeek(const PlanWeek& week, const Display& display);
    [[nodiscard]] static Ink inkOfWeek(const PlanWeek& week);

private:
    [[nodiscard]] static PlanCell done(const ShownPlan& shown, QDate day);
    [[nodiscard]] static PlanCell planned(const ShownPlan& shown, const PlanDay& day);
};

} // namespace debrief::ui
