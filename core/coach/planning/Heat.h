#pragma once

#include "coach/planning/Outlook.h"
#include "coach/planning/Targets.h"

namespace debrief {

/// What the day's main session will meet. Nothing for rest or a swim, or without a forecast.
[[nodiscard]] std::optional<SessionForecast> forecastFor(const Prescription& prescription, QDate day,
                                                         const TrainingTargets& targets);

/// The same efforts in that weather. They are never faster.
[[nodiscard]] TrainingTargets slowedBy(const WeatherCost& cost, TrainingTargets targets);

} // namespace debrief
