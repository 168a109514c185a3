#pragma once

#include "domain/EnumKeys.h"

#include <QDate>

namespace debrief {

/// Values are beats a minute, watts, seconds a kilometre (RunPace) and seconds a 100 metres (SwimPace).
enum class ThresholdKind { MaxHeartRate, RestingHeartRate, Lthr, Ftp, RunPace, SwimPace };

constexpr auto keysOf(ThresholdKind /*tag*/)
{
    return std::array{"max_hr", "resting_hr", "lthr", "ftp", "threshold_pace", "swim_pace"};
}

enum class ThresholdSource { Athlete, Device, Estimate };

constexpr auto keysOf(ThresholdSource /*tag*/)
{
    return std::array{"athlete", "device", "estimate"};
}

struct ValueRange {
    double low = 0;
    double high = 0;

    [[nodiscard]] constexpr bool contains(double value) const { return low <= value && value <= high; }
};

/// What a human being can have.
constexpr ValueRange plausibleRange(ThresholdKind kind)
{
    constexpr std::array<ValueRange, 6> ranges{{{120, 230}, {25, 110}, {100, 215}, {40, 600}, {150, 900}, {50, 360}}};
    return ranges.at(static_cast<std::size_t>(kind));
}

/// A value that the athlete set. It holds until the next of its kind; the earliest also applies backwards.
struct DatedThreshold {
    ThresholdKind kind = ThresholdKind::MaxHeartRate;
    QDate from;
    double value = 0;

    bool operator==(const DatedThreshold&) const = default;
};

enum class EstimateEvidence {
    None,        ///< A value typical of adults, or one that follows from another threshold.
    BestEffort,  ///< One effort, on `day`.
    PulseAtPace, ///< The pace or power of `workoutCount` workouts, held against their heart rate.
    UsualPace,   ///< The everyday pace or power of `workoutCount` workouts.
    PeakPulse,   ///< The highest heart rates of `workoutCount` workouts.
};

constexpr auto keysOf(EstimateEvidence /*tag*/)
{
    return std::array{"none", "best_effort", "pulse_at_pace", "usual_pace", "peak_pulse"};
}

/// What an estimate rests on.
struct EstimateBasis {
    EstimateEvidence evidence = EstimateEvidence::None;
    int workoutCount = 0;
    QDate day;
    float durationS = 0; ///< Of the best effort.
    float output = 0;    ///< Of the best effort: m/s, or watts for a ride.
};

struct Threshold {
    double value = 0;
    ThresholdSource source = ThresholdSource::Estimate;
    EstimateBasis basis;
};

/// The thresholds in force on one day. The heart rates always have a value, in rising order: rest, LTHR, maximum.
class Thresholds {
public:
    std::optional<Threshold>& operator[](ThresholdKind kind) { return m_values.at(static_cast<std::size_t>(kind)); }
    const std::optional<Threshold>& operator[](ThresholdKind kind) const
    {
        return m_values.at(static_cast<std::size_t>(kind));
    }

    [[nodiscard]] bool isFrom(ThresholdKind kind, ThresholdSource source) const
    {
        return (*this)[kind] && (*this)[kind]->source == source;
    }

private:
    std::array<std::optional<Threshold>, allOf<ThresholdKind>().size()> m_values;
};

} // namespace debrief
