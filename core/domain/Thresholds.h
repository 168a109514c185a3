#pragma once

#include "domain/Enums.h"
#include "domain/ValueRange.h"

#include <QDate>

namespace debrief {

/// Values are beats a minute, watts, seconds a kilometre (RunPace) and seconds a 100 metres (SwimPace).
enum class ThresholdKind { MaxHeartRate, RestingHeartRate, Lthr, Ftp, RunPace, SwimPace };

struct ThresholdRow {
    ThresholdKind id;
    const char* key;
    Label label;
    ValueRange plausible; ///< What a human being can have.
};

constexpr auto describe(ThresholdKind /*tag*/)
{
    using enum ThresholdKind;
    return std::to_array<ThresholdRow>({
        {MaxHeartRate, "max_hr", QT_TRANSLATE_NOOP("Names", "Maximum heart rate"), {120, 230}},
        {RestingHeartRate, "resting_hr", QT_TRANSLATE_NOOP("Names", "Resting heart rate"), {25, 110}},
        {Lthr, "lthr", QT_TRANSLATE_NOOP("Names", "Threshold heart rate"), {100, 215}},
        {Ftp, "ftp", QT_TRANSLATE_NOOP("Names", "Threshold power (FTP)"), {40, 600}},
        {RunPace, "threshold_pace", QT_TRANSLATE_NOOP("Names", "Threshold pace"), {150, 900}},
        {SwimPace, "swim_pace", QT_TRANSLATE_NOOP("Names", "Swim threshold pace"), {50, 360}},
    });
}

enum class ThresholdSource { Athlete, Device, Estimate };

constexpr auto describe(ThresholdSource /*tag*/)
{
    using enum ThresholdSource;
    return std::to_array<EnumRow<ThresholdSource>>({
        {Athlete, "athlete", QT_TRANSLATE_NOOP("Names", "Set by you")},
        {Device, "device", QT_TRANSLATE_NOOP("Names", "From your device")},
        {Estimate, "estimate", QT_TRANSLATE_NOOP("Names", "Estimate")},
    });
}

constexpr ValueRange plausibleRange(ThresholdKind kind)
{
    return rowOf(kind).plausible;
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

constexpr auto describe(EstimateEvidence /*tag*/)
{
    using enum EstimateEvidence;
    return std::to_array<EnumRow<EstimateEvidence>>({
        {None, "none"},
        {BestEffort, "best_effort"},
        {PulseAtPace, "pulse_at_pace"},
        {UsualPace, "usual_pace"},
        {PeakPulse, "peak_pulse"},
    });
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
