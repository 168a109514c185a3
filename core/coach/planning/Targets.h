#pragma once

#include "analysis/weather/Forecast.h"

namespace debrief {

/// What the athlete could race now. Threshold is the speed of a race of an hour.
struct RaceSpeeds {
    double fiveKmMps = 0;
    double tenKmMps = 0;
    double thresholdMps = 0;
    double halfMarathonMps = 0;
    double marathonMps = 0;
    bool areAssumed = false; ///< From the easy pace, as the log holds nothing faster.
};

struct SportTargets {
    std::optional<Threshold> thresholdOutput;
    std::optional<int> easyCeilingBpm;
};

/// The present fitness that sessions are spelled out from, never a goal. Each is absent unless the log supports it.
struct TrainingTargets {
    Units units = Units::Metric;
    std::optional<double> usualEasyMps; ///< While running, on the flat.
    double coveringMps = 0;             ///< At which an easy run covers ground, for estimates of distance.
    std::optional<RaceSpeeds> race;
    std::optional<double> lthrBpm;
    std::map<Sport, SportTargets> sports;
    std::map<QDate, double> raceTimesS;       ///< Predicted, for the saved races to come.
    std::map<WorkoutType, double> tssPerHour; ///< As the athlete usually does them.
    WeatherForecast forecast;

    /// Speed in m/s, or watts for a ride. A hard run has the speeds of its session instead.
    [[nodiscard]] std::optional<ValueRange> outputOf(WorkoutType type, bool isComingBack) const;
    [[nodiscard]] std::optional<int> heartRateCapOf(WorkoutType type) const;
};

/// From the days before `day`.
[[nodiscard]] TrainingTargets targetsOn(const Logbook& logbook, QDate day);

/// The highest heart rate that is easy for this athlete: the top of zone 2 or, where they did not set their zones and
/// their easy running has been above that all along, a little over its pulse.
[[nodiscard]] int easyCeilingBpm(const Thresholds& thresholds, const std::optional<EasyRunning>& easy);

} // namespace debrief
