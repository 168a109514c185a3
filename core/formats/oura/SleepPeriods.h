#pragma once

#include "domain/Wellness.h"

#include <span>

namespace debrief {

enum class SleepType { Unstated, LongSleep, Sleep, LateNap, Rest, Deleted };

constexpr auto describe(SleepType /*tag*/)
{
    using enum SleepType;
    return std::to_array<EnumRow<SleepType>>({
        {Unstated, ""},
        {LongSleep, "long_sleep"},
        {Sleep, "sleep"},
        {LateNap, "late_nap"},
        {Rest, "rest"},
        {Deleted, "deleted"},
    });
}

/// One record of Oura's sleep collection, which its API and its export share.
struct SleepPeriod {
    QDate day;
    SleepType type = SleepType::Unstated;
    QDateTime bedtimeStart;
    std::optional<double> asleepS;
    std::optional<double> deepS;
    std::optional<double> remS;
    std::optional<double> efficiencyPercent;
    std::optional<double> hrvMs;
    std::optional<double> lowestHeartRateBpm;
    QString fiveMinutePhases; ///< Digits: 1 deep, 2 light, 3 REM, 4 awake.
};

/// One night for each day that has a main sleep, oldest first. Heart rate and HRV are those of the longest main sleep;
/// durations add a split night and naps. Rejected and deleted periods are left out, and a nap alone is no night.
[[nodiscard]] std::vector<WellnessDay> nightsFromPeriods(std::span<const SleepPeriod> periods, Origin origin);

} // namespace debrief
