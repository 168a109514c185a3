#include "analysis/statistics/Inference.h"

#include "analysis/statistics/Statistics.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>

namespace debrief::why {

ValueRange Estimate::interval() const
{
    const double reach = error * boost::math::quantile(boost::math::students_t(degreesOfFreedom), 0.975);
    return {value - reach, value + reach};
}

double Estimate::chanceIfZero() const
{
    if (error <= 0) {
        return value > 0 ? 0 : 1;
    }
    return boost::math::cdf(boost::math::students_t(degreesOfFreedom), -value / error);
}

double Estimate::partialCorrelation() const
{
    return value == 0 ? 0 : value / std::hypot(value, error * std::sqrt(degreesOfFreedom));
}

Estimate Estimate::times(double factor) const
{
    return {value * factor, error * std::abs(factor), degreesOfFreedom};
}

bool varies(std::span<const double> values)
{
    constexpr double rounding = 1e-9;
    return std::ranges::any_of(
        values, [&](double value) { return std::abs(value - values.front()) > rounding * (1 + std::abs(value)); });
}

std::optional<Correlation> correlate(std::span<const double> x, std::span<const double> y)
{
    const auto line = varies(x) && varies(y) ? fitLine(x, y) : std::nullopt;
    if (!line) {
        return std::nullopt;
    }
    // Testing r is testing the slope of the line through the points.
    const Estimate steepness{std::abs(line->slope), line->slopeError, static_cast<double>(x.size()) - 2};
    return Correlation{std::clamp(line->slope * *standardDeviation(x) / *standardDeviation(y), -1.0, 1.0),
                       2 * steepness.chanceIfZero()};
}

} // namespace debrief::why
