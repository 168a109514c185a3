#pragma once

#include "domain/Gait.h"

namespace debrief {

enum class GaitCause { Elevation, Pace, Fatigue, Unexplained };

constexpr auto describe(GaitCause /*tag*/)
{
    using enum GaitCause;
    return std::to_array<EnumRow<GaitCause>>({
        {Elevation, "elevation_change", QT_TRANSLATE_NOOP("Names", "Hill")},
        {Pace, "pace_change", QT_TRANSLATE_NOOP("Names", "Pace")},
        {Fatigue, "fatigue", QT_TRANSLATE_NOOP("Names", "Fatigue")},
        {Unexplained, "unexplained", QT_TRANSLATE_NOOP("Names", "Unexplained")},
    });
}

/// Gait ought to follow hills and pace. The other two causes are what a runner may want to act on.
[[nodiscard]] constexpr bool isNatural(GaitCause cause)
{
    return cause == GaitCause::Elevation || cause == GaitCause::Pace;
}

enum class Severity { Low, Medium, High };

constexpr auto describe(Severity /*tag*/)
{
    using enum Severity;
    return std::to_array<EnumRow<Severity>>({
        {Low, "low", QT_TRANSLATE_NOOP("Names", "Small")},
        {Medium, "medium", QT_TRANSLATE_NOOP("Names", "Medium")},
        {High, "high", QT_TRANSLATE_NOOP("Names", "Large")},
    });
}

/// No episode has a lower z score.
inline constexpr double leastEpisodeZ = 2;

[[nodiscard]] constexpr Severity severityOf(double z)
{
    if (z > 3) {
        return Severity::High;
    }
    return z > 2.5 ? Severity::Medium : Severity::Low;
}

/// The half minute on one side of an episode.
struct EpisodeSide {
    std::optional<double> value;
    std::optional<double> altitudeM;
};

/// A sustained departure of one metric from the run's usual.
struct GaitEpisode {
    int id = 0; ///< From 1, over all metrics of the run.
    GaitMetric metric = GaitMetric::GroundContact;
    GaitCause cause = GaitCause::Unexplained;
    double z = 0; ///< At the peak, and never negative. In hundredths, so that what is shown is what is filtered.

    // Timer time, as on the watch and in the charts.
    double startTimerS = 0;
    double endTimerS = 0;
    double peakTimerS = 0;
    // From the start, pauses included.
    double startS = 0;
    double endS = 0;
    double peakS = 0;

    // At the peak.
    double value = 0;
    double baseline = 0; ///< The run's usual.
    double expected = 0; ///< At that pace and grade.
    std::optional<double> climbIn5sM;
    std::optional<double> paceChangeIn10sSPerKm;

    // Over the episode.
    double speedMps = 0;
    std::optional<double> grade;                 ///< Known wherever the cause is a hill.
    std::optional<double> heartRateDriftPercent; ///< Efficiency lost since the early part of the run.
    std::optional<double> correlation; ///< Pearson's, with grade, pace or heart rate as the cause is. Sides included.

    EpisodeSide before;
    EpisodeSide after;

    [[nodiscard]] double durationS() const { return endTimerS - startTimerS; }
    [[nodiscard]] double changeShare() const { return value / baseline - 1; }
    [[nodiscard]] Severity severity() const { return severityOf(z); }
};

} // namespace debrief
