#pragma once

#include "analysis/why/Explanation.h"

namespace debrief::why {

inline constexpr int fewestForCorrelation = 10;

enum class Strength { Negligible, Weak, Moderate, Strong };

constexpr auto describe(Strength /*tag*/)
{
    using enum Strength;
    return std::to_array<EnumRow<Strength>>(
        {{Negligible, "negligible"}, {Weak, "weak"}, {Moderate, "moderate"}, {Strong, "strong"}});
}

[[nodiscard]] Strength strengthOf(double r);

struct LinkPoint {
    double factor = 0;
    double metric = 0;
};

/// One factor beside one metric: as the raw figures show it, and as the predictor judges it.
struct Link {
    Factor factor = Factor::SleepHours;
    std::optional<NightSource> source;
    std::vector<LinkPoint> points;          ///< Of the period that was asked about, by rising factor.
    std::optional<Correlation> correlation; ///< Of those points, if they are enough and vary.
    Trial trial;                            ///< Over the year.
    /// The year's workouts by rising factor: each in percent of what was to be expected of it at an average factor.
    std::vector<LinkPoint> adjusted;
    std::optional<double> factorMean; ///< Of the adjusted points.

    [[nodiscard]] bool isSignificant() const { return correlation && correlation->p < 0.05; }
    /// What the factor adds at that value, against its mean. Zero unless it holds.
    [[nodiscard]] double effectAt(double value) const;
};

struct Links {
    Sport sport = Sport::Running;
    Metric metric = Metric::Pace;
    DateRange period;
    Basis basis;
    std::vector<Link> links; ///< One for each factor: those that hold first, then by the strength of the evidence.
};

/// The raw figures cover `period`; the predictor, the year that ends with it.
[[nodiscard]] Links findLinks(const Logbook& logbook, Sport sport, Metric metric, DateRange period);

/// The links that are significant as they stand, or that hold: the five with the largest correlation.
[[nodiscard]] std::vector<Link> topCorrelations(const Links& links);

} // namespace debrief::why
