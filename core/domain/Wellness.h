#pragma once

#include "domain/Origin.h"
#include "domain/Thresholds.h"

#include <QDateTime>

#include <vector>

namespace debrief {

/// The keys are the columns of wellness.csv and of the store.
enum class WellnessField {
    SleepHours, ///< A split night and naps included.
    DeepSleepHours,
    RemSleepHours,
    SleepEfficiencyPercent,
    HrvMs,            ///< Of the longest main sleep.
    RestingHeartRate, ///< Oura: the lowest of the longest main sleep.
    SleepScore,       ///< This and the other scores are Garmin's; Oura's are never read.
    RemPercent,
    DeepPercent,
    StressLevel,
    MaxStress,
    RestStressHours,
    BodyBatteryStart, ///< On waking.
    BodyBatteryEnd,
    BodyBatteryCharged,
    BodyBatteryDrained,
    ReadinessScore,
    RecoveryTimeHours, ///< Recommended after the last workout before this day.
    HrvSevenDayMs,
};

constexpr auto keysOf(WellnessField /*tag*/)
{
    return std::array{"sleep_duration_hours",
                      "deep_sleep_hours",
                      "rem_sleep_hours",
                      "sleep_efficiency_pct",
                      "hrv_ms",
                      "resting_hr",
                      "sleep_score",
                      "rem_percentage",
                      "deep_percentage",
                      "stress_level",
                      "max_stress",
                      "rest_stress_duration_hours",
                      "body_battery_start",
                      "body_battery_end",
                      "body_battery_charged",
                      "body_battery_drained",
                      "training_readiness_score",
                      "recovery_time_hours",
                      "hrv_7day_avg"};
}

/// Outside it, a value is a device's mark for "no reading", or in another unit.
constexpr ValueRange plausibleRange(WellnessField field)
{
    switch (field) {
    case WellnessField::SleepHours:
        return {0.01, 24};
    case WellnessField::DeepSleepHours:
    case WellnessField::RemSleepHours:
    case WellnessField::RestStressHours:
        return {0, 24};
    case WellnessField::HrvMs:
    case WellnessField::HrvSevenDayMs:
        return {1, 400};
    case WellnessField::RestingHeartRate:
        return {25, 130};
    case WellnessField::BodyBatteryCharged:
    case WellnessField::BodyBatteryDrained:
    case WellnessField::RecoveryTimeHours:
        return {0, 200};
    default:
        return {0, 100};
    }
}

enum class ReadinessLevel { Poor, Low, Moderate, Balanced, High, Prime };

constexpr auto keysOf(ReadinessLevel /*tag*/)
{
    return std::array{"POOR", "LOW", "MODERATE", "BALANCED", "HIGH", "PRIME"};
}

enum class SleepStage : char { Deep, Light, Rem, Awake };

/// The course of the main sleep.
struct Hypnogram {
    QDateTime start; ///< On the clock of the place where it was slept.
    std::vector<SleepStage> stages;

    static constexpr int stepS = 300;
    bool operator==(const Hypnogram&) const = default;
};

/// One day from one origin. A night belongs to the date on which it ended.
struct WellnessDay {
    QDate day;
    Origin origin = Origin::Table;
    std::optional<ReadinessLevel> readinessLevel;
    std::optional<Hypnogram> hypnogram;
    std::array<std::optional<double>, allOf<WellnessField>().size()> values;

    [[nodiscard]] std::optional<double> operator[](WellnessField field) const
    {
        return values.at(static_cast<std::size_t>(field));
    }

    /// An implausible value is stored as missing.
    void set(WellnessField field, std::optional<double> value)
    {
        values.at(static_cast<std::size_t>(field)) =
            value && plausibleRange(field).contains(*value) ? value : std::nullopt;
    }

    [[nodiscard]] bool hasNight() const
    {
        return (*this)[WellnessField::SleepHours] || (*this)[WellnessField::HrvMs] ||
               (*this)[WellnessField::RestingHeartRate];
    }

    [[nodiscard]] bool isEmpty() const { return !readinessLevel && !hypnogram && values == decltype(values){}; }

    bool operator==(const WellnessDay&) const = default;
};

/// What measured the nights. Two are never mixed in one baseline.
enum class NightSource { Oura, Garmin, Table };

constexpr auto keysOf(NightSource /*tag*/)
{
    return std::array{"oura", "garmin", "table"};
}

constexpr NightSource sourceOf(Origin origin)
{
    if (origin == Origin::OuraApi || origin == Origin::OuraFile) {
        return NightSource::Oura;
    }
    return origin == Origin::Table ? NightSource::Table : NightSource::Garmin;
}

} // namespace debrief
