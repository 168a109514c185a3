#pragma once

#include "domain/Thresholds.h"

#include <optional>
#include <span>

namespace debrief::why {

/// A figure and how far off it may be, after Student's t.
struct Estimate {
    double value = 0;
    double error = 0; ///< The standard error; never negative.
    double degreesOfFreedom = 1;

    /// Holds the truth 95 times in 100.
    [[nodiscard]] ValueRange interval() const;
    /// How often luck alone would give a figure this high or higher.
    [[nodiscard]] double chanceIfZero() const;
    /// For a slope: the correlation once the other columns are allowed for.
    [[nodiscard]] double partialCorrelation() const;
    [[nodiscard]] Estimate times(double factor) const;
};

struct Correlation {
    double r = 0;
    double p = 1; ///< Two-sided.
};

/// Pearson's. Nothing for fewer than three pairs, or where either side never varies.
[[nodiscard]] std::optional<Correlation> correlate(std::span<const double> x, std::span<const double> y);

/// Whether the values differ by more than rounding.
[[nodiscard]] bool varies(std::span<const double> values);

} // namespace debrief::why
