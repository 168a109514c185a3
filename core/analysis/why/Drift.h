#pragma once

#include <vector>

namespace debrief::why {

using Column = std::vector<double>;

/// A level that wanders and slowly returns (Ornstein-Uhlenbeck). Variances are multiples of the usual noise's.
struct DriftShape {
    double variance = 1;
    double memoryDays = 100;

    /// The variance of the level's change over that many days.
    [[nodiscard]] double changeVariance(double days) const;
};

/// A Kalman filter for noisy readings of such a level. It does the work of a full covariance matrix in linear time.
class DriftFilter {
public:
    /// `days` never fall. Each reading has its own noise variance.
    DriftFilter(const Column& days, const Column& noiseVariances, DriftShape shape);

    /// Each value's surprise, given those before it. Least squares on such columns is generalised least squares.
    [[nodiscard]] Column whiten(const Column& values) const;
    /// Of the covariance matrix.
    [[nodiscard]] double logDeterminant() const;

    struct Level {
        Column values;
        Column variances;
    };
    /// The level at each reading, given all of them.
    [[nodiscard]] Level smooth(const Column& values) const;

private:
    struct Step {
        double kept = 0; ///< The share of the level before that is still there.
        double priorVariance = 0;
        double gain = 0;
        double surpriseDeviation = 1;
    };

    std::vector<Step> m_steps;
};

} // namespace debrief::why
