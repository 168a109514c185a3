#pragma once

#include "domain/Samples.h"

#include <optional>
#include <span>
#include <vector>

namespace debrief {

[[nodiscard]] std::vector<double> knownOf(const std::vector<std::optional<double>>& values);

/// The natural logarithm of each reading over `unit`, several at a time.
[[nodiscard]] Channel logarithmsOf(const Channel& channel, double unit = 1);

// Each returns nothing where there are too few values.

[[nodiscard]] std::optional<double> mean(std::span<const double> values);
[[nodiscard]] std::optional<double> standardDeviation(std::span<const double> values);
/// Interpolates between neighbours. `share` runs from 0 to 1.
[[nodiscard]] std::optional<double> quantile(std::vector<double> values, double share);
[[nodiscard]] std::optional<double> median(std::vector<double> values);

struct Weighted {
    double value = 0;
    double weight = 1;
};

/// The lowest value with `share` of the weight at or below it.
[[nodiscard]] std::optional<double> weightedQuantile(std::vector<Weighted> values, double share);

struct Line {
    double intercept = 0;
    double slope = 0;
    double slopeError = 0; ///< The standard error.

    [[nodiscard]] double at(double x) const { return intercept + slope * x; }
};

/// Least squares. Needs three points, and more than one x.
[[nodiscard]] std::optional<Line> fitLine(std::span<const double> x, std::span<const double> y);

/// A mean that is built up value by value, and ignores those that are missing.
class RunningMean {
public:
    void add(std::optional<double> value, double weight = 1)
    {
        if (value) {
            m_sum += *value * weight;
            m_weight += weight;
        }
    }

    [[nodiscard]] double weight() const { return m_weight; }
    [[nodiscard]] std::optional<double> value() const
    {
        return m_weight > 0 ? std::optional(m_sum / m_weight) : std::nullopt;
    }

private:
    double m_sum = 0;
    double m_weight = 0;
};

} // namespace debrief
