#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

inline constexpr double mostSleepDebtHours = 3;

/// The one device that recovery reads on `day`: the athlete's choice, else the ring if it has four of the last seven
/// nights, else whichever has most of them. With none in that week, the one that has the latest night before.
[[nodiscard]] std::optional<NightSource> nightSourceOn(const Logbook& logbook, QDate day);

/// What that device recorded for `day`, or null. Where Oura's API and its file both have the night, the API wins.
[[nodiscard]] const WellnessDay* wellnessOn(const Logbook& logbook, NightSource source, QDate day);

/// The mean and one standard deviation of the nights 8 to 67 days ago, 21 at least. For HRV, of their logarithms.
struct Normal {
    double usual = 0;
    ValueRange range;
};

[[nodiscard]] std::optional<Normal> normalOn(const Logbook& logbook, NightSource source, WellnessField field,
                                             QDate day);

enum class HrvTrend { Declining, Stable, Improving };

constexpr auto describe(HrvTrend /*tag*/)
{
    using enum HrvTrend;
    return std::to_array<EnumRow<HrvTrend>>({{Declining, "declining"}, {Stable, "stable"}, {Improving, "improving"}});
}

enum class PulseTrend { Up, Stable, Down };

constexpr auto describe(PulseTrend /*tag*/)
{
    using enum PulseTrend;
    return std::to_array<EnumRow<PulseTrend>>({{Up, "up"}, {Stable, "stable"}, {Down, "down"}});
}

enum class Standing { Below, Within, Above };

/// One measure over the seven nights that end on a day.
struct WeekOfNights {
    std::optional<double> lastNight;
    std::optional<double> mean;
    int nightCount = 0;
    std::optional<Normal> normal;

    /// Last night against the normal, in the whole numbers that are shown.
    [[nodiscard]] std::optional<Standing> standing() const;
};

/// The state of recovery on a morning. "Last night" is the night that ended on that day, or nothing.
struct Recovery {
    QDate day;
    NightSource source = NightSource::Oura;
    WeekOfNights sleepHours;
    WeekOfNights hrvMs;
    WeekOfNights restingBpm;
    std::optional<double> deepSleepHours;
    std::optional<double> remSleepHours;
    std::optional<double> sleepEfficiencyPercent;

    double sleepNeedHours = 0;
    std::optional<double> sleepDebtHours; ///< Over the week's recorded nights; a long one pays back a short one.
    bool wasShortNight = false;
    bool isShortOfSleep = false;
    bool isDebtUsual = false; ///< A week that would be short, but for the athlete always sleeping that little.

    std::optional<HrvTrend> hrvTrend;
    std::optional<int> hrvDecliningDays;
    std::optional<double> hrvThreeNightMs;
    bool isHrvDeclining = false;

    std::optional<PulseTrend> restingTrend;
    std::optional<double> restingLimitBpm; ///< From here up, it is raised.
};

/// Nothing where the seven days up to `day` hold no night.
[[nodiscard]] std::optional<Recovery> recoveryOn(const Logbook& logbook, QDate day);

/// The same, from a given device.
[[nodiscard]] std::optional<Recovery> recoveryOn(const Logbook& logbook, NightSource source, QDate day);

/// One for each day of the range. A day with no night in its week has no figures.
[[nodiscard]] std::vector<Recovery> recoveryOver(const Logbook& logbook, NightSource source, DateRange range);

/// That device's last night up to `day`, or null.
[[nodiscard]] const WellnessDay* latestNight(const Logbook& logbook, NightSource source, QDate day);

/// The time that a night spent in a stage.
[[nodiscard]] double secondsIn(const Hypnogram& hypnogram, SleepStage stage);

} // namespace debrief
