#pragma once

#include "coach/planning/TrainingPlan.h"

#include <QTextStream>

namespace debrief {

/// What it rests on, its warnings and changes, then week by week.
void printWholePlan(QTextStream& out, const TrainingPlan& plan, const Logbook& logbook);

/// The weeks that hold any of these days.
void printPlanWeeks(QTextStream& out, const TrainingPlan& plan, DateRange days, Units units);

} // namespace debrief
