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

struct WellnessFieldRow {
    WellnessField id;
    const char* key;
    ValueRange plausible; ///< Outside it, a value is a device's mark for "no reading", or in another unit.
};

constexpr auto describe(WellnessField /*tag*/)
{
    using enum WellnessField;
    return std::to_array<WellnessFieldRow>({
        {SleepHours, "sleep_duration_hours", {0.01, 24}},
        {DeepSleepHours, "deep_sleep_hours", {0, 24}},
        {RemSleepHours, "rem_sleep_hours", {0, 24}},
        {SleepEfficiencyPercent, "sleep_efficiency_pct", {0, 100}},
        {HrvMs, "hrv_ms", {1, 400}},
        {RestingHeartRate, "resting_hr", {25, 130}},
        {SleepScore, "sleep_score", {0, 100}},
        {RemPercent, "rem_percentage", {0, 100}},
        {DeepPercent, "deep_percentage", {0, 100}},
        {StressLevel, "stress_level", {0, 100}},
        {MaxStress, "max_stress", {0, 100}},
        {RestStressHours, "rest_stress_duration_hours", {0, 24}},
        {BodyBatteryStart, "body_battery_start", {0, 100}},
        {BodyBatteryEnd, "body_battery_end", {0, 100}},
        {BodyBatteryCharged, "body_battery_charged", {0, 200}},
        {BodyBatteryDrained, "body_battery_drained", {0, 200}},
        {ReadinessScore, "training_readiness_score", {0, 100}},
        {RecoveryTimeHours, "recovery_time_hours", {0, 200}},
        {HrvSevenDayMs, "hrv_7day_avg", {1, 400}},
    });
}

constexpr ValueRange plausibleRange(WellnessField field)
{
    return rowOf(field).plausible;
}

enum class ReadinessLevel { Poor, Low, Moderate, Balanced, High, Prime };

constexpr auto describe(ReadinessLevel /*tag*/)
{
    using enum ReadinessLevel;
    return std::to_array<EnumRow<ReadinessLevel>>({
        {Poor, "POOR"},
        {Low, "LOW"},
        {Moderate, "MODERATE"},
        {Balanced, "BALANCED"},
        {High, "HIGH"},
        {Prime, "PRIME"},
    });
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
enum class NightSource { Oura, Garmin, Table, Apple, Polar, Whoop, Intervals };

constexpr auto describe(NightSource /*tag*/)
{
    using enum NightSource;
    return std::to_array<EnumRow<NightSource>>({
        {Oura, "oura", QT_TRANSLATE_NOOP("Names", "Oura")},
        {Garmin, "garmin", QT_TRANSLATE_NOOP("Names", "Garmin")},
        {Table, "table", QT_TRANSLATE_NOOP("Names", "Your own table")},
        {Apple, "apple", QT_TRANSLATE_NOOP("Names", "Apple Health")},
        {Polar, "polar", "Polar"},
        {Whoop, "whoop", "Whoop"},
        {Intervals, "intervals", "intervals.icu"},
    });
}

constexpr NightSource sourceOf(Origin origin)
{
    switch (origin) {
    case Origin::OuraApi:
    case Origin::OuraFile:
        return NightSource::Oura;
    case Origin::Garmin:
    case Origin::GarminFile:
        return NightSource::Garmin;
    case Origin::AppleFile:
        return NightSource::Apple;
    case Origin::PolarFile:
        return NightSource::Polar;
    case Origin::WhoopFile:
        return NightSource::Whoop;
    case Origin::Intervals:
        return NightSource::Intervals;
    case Origin::StravaFile:
    case Origin::File:
    case Origin::Table:
    case Origin::Typed:
        break;
    }
    return NightSource::Table;
}

} // namespace debrief
