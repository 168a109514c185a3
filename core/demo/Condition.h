#pragma once

#include "demo/Calendar.h"

namespace debrief::demo {

inline constexpr double restingBpm = 50;
inline constexpr double thresholdBpm = 168;
inline constexpr double maximumBpm = 188;

/// What the athlete can do on a day without luck or trouble.
struct Ability {
    double thresholdSpeedMps = 0;
    double ftpW = 0;
};

/// How the athlete and the weather are on one day. Whatever makes a day good or bad belongs here.
struct Condition {
    Ability ability;
    double form = 1;      ///< Output for the same effort, as a multiple of the ability's.
    double eagerness = 1; ///< Effort, as a multiple of the plan's.
    double pulseOffsetBpm = 0;
    double temperatureC = 0;
};

/// A usual morning, in a mild northern climate.
[[nodiscard]] double seasonalTemperatureC(QDate date);

/// One for each day of the calendar.
[[nodiscard]] std::vector<Condition> conditionsOf(const Calendar& calendar);

} // namespace debrief::demo
