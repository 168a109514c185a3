#pragma once

#include "domain/Wellness.h"

namespace debrief::why {

/// What may have been different about the athlete, as known before a workout began.
enum class Factor {
    SleepHours,
    SleepScore,
    SleepDebt,
    SleepEfficiency,
    RemShare,
    DeepShare,
    Stress,
    PeakStress,
    RestHours,
    Hrv,
    HrvWeek,
    RestingPulse,
    BodyBattery,
    BodyBatteryAtNight,
    BodyBatteryCharged,
    BodyBatteryDrained,
    Readiness,
    Form,
    DayLoad,
    WeekLoad,
    FortnightLoad,
    MonthLoad,
    RecoveryDeficit,
    RecoveryTime,
    Feel,
    FeltEffort,
    Pain,
    IllDays,
};

/// Factors of one story get the credit once.
enum class Story { Sleep, Stress, Heart, Reserves, Load, Feel, Health };

enum class FactorUnit { Score, Hours, Percent, Milliseconds, Bpm, Load, Balance, Rating, Days };

struct FactorTraits {
    Story story = Story::Sleep;
    FactorUnit unit = FactorUnit::Score;
    bool harmsWhenHigh = false; ///< Only an effect in this direction is believed.
    bool isLead = false;        ///< The most direct measure of its story, so it needs less evidence than the others.
    std::optional<WellnessField> field;
    int daysBefore = 0; ///< 1 for a whole day's figure, which the workout itself would change.
};

struct FactorRow {
    Factor id;
    const char* key;
    Label label;
    Label above; ///< How it reads when there is more of it than usual.
    Label below;
    FactorTraits traits;
};

constexpr auto describe(Factor /*tag*/)
{
    using enum Factor;
    constexpr bool harmsHigh = true;
    constexpr bool harmsLow = false;
    constexpr bool lead = true;
    constexpr bool lesser = false;
    return std::to_array<FactorRow>({
        {SleepHours,
         "sleep_duration_hours",
         QT_TRANSLATE_NOOP("Names", "Sleep"),
         QT_TRANSLATE_NOOP("Names", "More sleep"),
         QT_TRANSLATE_NOOP("Names", "Less sleep"),
         {Story::Sleep, FactorUnit::Hours, harmsLow, lead, WellnessField::SleepHours}},
        {SleepScore,
         "sleep_score",
         QT_TRANSLATE_NOOP("Names", "Sleep score"),
         QT_TRANSLATE_NOOP("Names", "Better sleep"),
         QT_TRANSLATE_NOOP("Names", "Poorer sleep"),
         {Story::Sleep, FactorUnit::Score, harmsLow, lead, WellnessField::SleepScore}},
        {SleepDebt,
         "sleep_debt_hours",
         QT_TRANSLATE_NOOP("Names", "Sleep debt"),
         QT_TRANSLATE_NOOP("Names", "More sleep debt"),
         QT_TRANSLATE_NOOP("Names", "Less sleep debt"),
         {Story::Sleep, FactorUnit::Hours, harmsHigh, lesser, WellnessField::SleepHours}},
        {SleepEfficiency,
         "sleep_efficiency_pct",
         QT_TRANSLATE_NOOP("Names", "Sleep efficiency"),
         QT_TRANSLATE_NOOP("Names", "Sounder sleep"),
         QT_TRANSLATE_NOOP("Names", "More broken sleep"),
         {Story::Sleep, FactorUnit::Percent, harmsLow, lesser, WellnessField::SleepEfficiencyPercent}},
        {RemShare,
         "rem_percentage",
         QT_TRANSLATE_NOOP("Names", "REM sleep"),
         QT_TRANSLATE_NOOP("Names", "More REM sleep"),
         QT_TRANSLATE_NOOP("Names", "Less REM sleep"),
         {Story::Sleep, FactorUnit::Percent, harmsLow, lesser, WellnessField::RemPercent}},
        {DeepShare,
         "deep_percentage",
         QT_TRANSLATE_NOOP("Names", "Deep sleep"),
         QT_TRANSLATE_NOOP("Names", "More deep sleep"),
         QT_TRANSLATE_NOOP("Names", "Less deep sleep"),
         {Story::Sleep, FactorUnit::Percent, harmsLow, lesser, WellnessField::DeepPercent}},
        {Stress,
         "stress_level",
         QT_TRANSLATE_NOOP("Names", "Stress the day before"),
         QT_TRANSLATE_NOOP("Names", "More stress the day before"),
         QT_TRANSLATE_NOOP("Names", "Less stress the day before"),
         {Story::Stress, FactorUnit::Score, harmsHigh, lead, WellnessField::StressLevel, 1}},
        {PeakStress,
         "max_stress",
         QT_TRANSLATE_NOOP("Names", "Peak stress the day before"),
         QT_TRANSLATE_NOOP("Names", "Higher peak stress"),
         QT_TRANSLATE_NOOP("Names", "Lower peak stress"),
         {Story::Stress, FactorUnit::Score, harmsHigh, lesser, WellnessField::MaxStress, 1}},
        {RestHours,
         "rest_stress_duration_hours",
         QT_TRANSLATE_NOOP("Names", "Calm time the day before"),
         QT_TRANSLATE_NOOP("Names", "More calm time"),
         QT_TRANSLATE_NOOP("Names", "Less calm time"),
         {Story::Stress, FactorUnit::Hours, harmsLow, lesser, WellnessField::RestStressHours, 1}},
        {Hrv,
         "hrv_ms",
         QT_TRANSLATE_NOOP("Names", "HRV"),
         QT_TRANSLATE_NOOP("Names", "Higher HRV"),
         QT_TRANSLATE_NOOP("Names", "Lower HRV"),
         {Story::Heart, FactorUnit::Milliseconds, harmsLow, lead, WellnessField::HrvMs}},
        {HrvWeek,
         "hrv_7day_avg",
         QT_TRANSLATE_NOOP("Names", "HRV over the week"),
         QT_TRANSLATE_NOOP("Names", "A week of higher HRV"),
         QT_TRANSLATE_NOOP("Names", "A week of lower HRV"),
         {Story::Heart, FactorUnit::Milliseconds, harmsLow, lesser, WellnessField::HrvSevenDayMs}},
        {RestingPulse,
         "resting_hr",
         QT_TRANSLATE_NOOP("Names", "Resting heart rate"),
         QT_TRANSLATE_NOOP("Names", "A higher resting heart rate"),
         QT_TRANSLATE_NOOP("Names", "A lower resting heart rate"),
         {Story::Heart, FactorUnit::Bpm, harmsHigh, lesser, WellnessField::RestingHeartRate}},
        {BodyBattery,
         "body_battery_start",
         QT_TRANSLATE_NOOP("Names", "Body Battery on waking"),
         QT_TRANSLATE_NOOP("Names", "A fuller Body Battery"),
         QT_TRANSLATE_NOOP("Names", "A lower Body Battery"),
         {Story::Reserves, FactorUnit::Score, harmsLow, lesser, WellnessField::BodyBatteryStart}},
        {BodyBatteryAtNight,
         "body_battery_end",
         QT_TRANSLATE_NOOP("Names", "Body Battery at bedtime"),
         QT_TRANSLATE_NOOP("Names", "A fuller Body Battery at bedtime"),
         QT_TRANSLATE_NOOP("Names", "A lower Body Battery at bedtime"),
         {Story::Reserves, FactorUnit::Score, harmsLow, lesser, WellnessField::BodyBatteryEnd, 1}},
        {BodyBatteryCharged,
         "body_battery_charged",
         QT_TRANSLATE_NOOP("Names", "Body Battery charged the day before"),
         QT_TRANSLATE_NOOP("Names", "More Body Battery charged"),
         QT_TRANSLATE_NOOP("Names", "Less Body Battery charged"),
         {Story::Reserves, FactorUnit::Score, harmsLow, lesser, WellnessField::BodyBatteryCharged, 1}},
        {BodyBatteryDrained,
         "body_battery_drained",
         QT_TRANSLATE_NOOP("Names", "Body Battery drained the day before"),
         QT_TRANSLATE_NOOP("Names", "More Body Battery drained"),
         QT_TRANSLATE_NOOP("Names", "Less Body Battery drained"),
         {Story::Reserves, FactorUnit::Score, harmsHigh, lesser, WellnessField::BodyBatteryDrained, 1}},
        {Readiness,
         "training_readiness_score",
         QT_TRANSLATE_NOOP("Names", "Training readiness"),
         QT_TRANSLATE_NOOP("Names", "Higher readiness"),
         QT_TRANSLATE_NOOP("Names", "Lower readiness"),
         {Story::Reserves, FactorUnit::Score, harmsLow, lesser, WellnessField::ReadinessScore}},
        {Form,
         "tsb",
         QT_TRANSLATE_NOOP("Names", "Form (TSB)"),
         QT_TRANSLATE_NOOP("Names", "Fresher legs"),
         QT_TRANSLATE_NOOP("Names", "Training fatigue"),
         {Story::Load, FactorUnit::Balance, harmsLow, lead}},
        {DayLoad,
         "previous_day_tss",
         QT_TRANSLATE_NOOP("Names", "Load the day before"),
         QT_TRANSLATE_NOOP("Names", "A harder day before"),
         QT_TRANSLATE_NOOP("Names", "An easier day before"),
         {Story::Load, FactorUnit::Load, harmsHigh, lesser}},
        {WeekLoad,
         "cumulative_7day_tss",
         QT_TRANSLATE_NOOP("Names", "Load in 7 days"),
         QT_TRANSLATE_NOOP("Names", "A heavier week"),
         QT_TRANSLATE_NOOP("Names", "A lighter week"),
         {Story::Load, FactorUnit::Load, harmsHigh, lesser}},
        {FortnightLoad,
         "cumulative_14day_tss",
         QT_TRANSLATE_NOOP("Names", "Load in 14 days"),
         QT_TRANSLATE_NOOP("Names", "A heavier fortnight"),
         QT_TRANSLATE_NOOP("Names", "A lighter fortnight"),
         {Story::Load, FactorUnit::Load, harmsHigh, lesser}},
        {MonthLoad,
         "cumulative_30day_tss",
         QT_TRANSLATE_NOOP("Names", "Load in 30 days"),
         QT_TRANSLATE_NOOP("Names", "A heavier month"),
         QT_TRANSLATE_NOOP("Names", "A lighter month"),
         {Story::Load, FactorUnit::Load, harmsHigh, lesser}},
        {RecoveryDeficit,
         "recovery_deficit",
         QT_TRANSLATE_NOOP("Names", "Recovery still owed"),
         QT_TRANSLATE_NOOP("Names", "Less time to recover"),
         QT_TRANSLATE_NOOP("Names", "More time to recover"),
         {Story::Load, FactorUnit::Hours, harmsHigh, lesser}},
        {RecoveryTime,
         "recovery_time_hours",
         QT_TRANSLATE_NOOP("Names", "Recovery time advised"),
         QT_TRANSLATE_NOOP("Names", "More recovery needed"),
         QT_TRANSLATE_NOOP("Names", "Less recovery needed"),
         {Story::Load, FactorUnit::Hours, harmsHigh, lesser, WellnessField::RecoveryTimeHours}},
        {Feel,
         "feel",
         QT_TRANSLATE_NOOP("Names", "How you felt that morning"),
         QT_TRANSLATE_NOOP("Names", "Feeling better"),
         QT_TRANSLATE_NOOP("Names", "Feeling worse"),
         {Story::Feel, FactorUnit::Rating, harmsLow, lead}},
        {FeltEffort,
         "effort_against_pace",
         QT_TRANSLATE_NOOP("Names", "Felt effort against pace, the week before"),
         QT_TRANSLATE_NOOP("Names", "A week of runs that felt harder"),
         QT_TRANSLATE_NOOP("Names", "A week of runs that felt easier"),
         {Story::Feel, FactorUnit::Rating, harmsHigh, lesser}},
        {Pain,
         "pain",
         QT_TRANSLATE_NOOP("Names", "Pain"),
         QT_TRANSLATE_NOOP("Names", "More pain"),
         QT_TRANSLATE_NOOP("Names", "Less pain"),
         {Story::Health, FactorUnit::Rating, harmsHigh, lesser}},
        {IllDays,
         "ill_days_in_14",
         QT_TRANSLATE_NOOP("Names", "Illness in the last two weeks"),
         QT_TRANSLATE_NOOP("Names", "Recent illness"),
         QT_TRANSLATE_NOOP("Names", "Being over an illness"),
         {Story::Health, FactorUnit::Days, harmsHigh, lesser}},
    });
}

[[nodiscard]] constexpr const FactorTraits& traitsOf(Factor factor)
{
    return rowOf(factor).traits;
}

} // namespace debrief::why
