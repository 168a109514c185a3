#pragma once

#include "analysis/logbook/Logbook.h"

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
};

constexpr auto keysOf(Factor /*tag*/)
{
    return std::array{"sleep_duration_hours",
                      "sleep_score",
                      "sleep_debt_hours",
                      "sleep_efficiency_pct",
                      "rem_percentage",
                      "deep_percentage",
                      "stress_level",
                      "max_stress",
                      "rest_stress_duration_hours",
                      "hrv_ms",
                      "hrv_7day_avg",
                      "resting_hr",
                      "body_battery_start",
                      "body_battery_end",
                      "body_battery_charged",
                      "body_battery_drained",
                      "training_readiness_score",
                      "tsb",
                      "previous_day_tss",
                      "cumulative_7day_tss",
                      "cumulative_14day_tss",
                      "cumulative_30day_tss",
                      "recovery_deficit",
                      "recovery_time_hours"};
}

/// Factors of one story get the credit once.
enum class Story { Sleep, Stress, Heart, Reserves, Load };

enum class FactorUnit { Score, Hours, Percent, Milliseconds, Bpm, Load, Balance };

struct FactorTraits {
    Story story = Story::Sleep;
    FactorUnit unit = FactorUnit::Score;
    bool harmsWhenHigh = false; ///< Only an effect in this direction is believed.
    bool isLead = false;        ///< The most direct measure of its story, so it needs less evidence than the others.
    std::optional<WellnessField> field;
    int daysBefore = 0; ///< 1 for a whole day's figure, which the workout itself would change.
};

[[nodiscard]] FactorTraits traitsOf(Factor factor);
[[nodiscard]] ValueRange plausibleRange(Factor factor);

/// Reads factors for the days of a period. Each comes from one device throughout: the one that recovery reads at the
/// period's end or, where that has hardly any values of it, the one with the most.
class FactorReader {
public:
    FactorReader(const Logbook& logbook, DateRange period);

    /// For a workout on `day`.
    [[nodiscard]] std::optional<double> valueOn(Factor factor, QDate day) const;
    /// Nothing for a factor of the load.
    [[nodiscard]] std::optional<NightSource> sourceOf(Factor factor) const;

private:
    [[nodiscard]] std::optional<double> recorded(NightSource source, WellnessField field, QDate day) const;
    [[nodiscard]] std::vector<double> weekOf(NightSource source, WellnessField field, QDate day) const;
    [[nodiscard]] std::optional<double> fromDevice(Factor factor, NightSource source, QDate day) const;
    [[nodiscard]] std::optional<double> fromLoad(Factor factor, QDate day) const;

    const Logbook& m_logbook;
    QDate m_firstDay;
    std::map<NightSource, std::vector<const WellnessDay*>> m_days;
    std::map<Factor, NightSource> m_sources;
};

} // namespace debrief::why
