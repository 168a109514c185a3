#include "analysis/statistics/Statistics.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>
#include <utility>

namespace debrief {
namespace {

/// As `std::nth_element`, which finishes the job. That alone branches on each comparison, and on noisy readings the
/// processor guesses half of them wrong; a run's gait takes dozens of medians.
void moveIntoPlace(std::vector<double>& values, std::vector<double>::iterator wanted)
{
    constexpr int mostRounds = 24; // Unlucky pivots must not make the time quadratic.
    auto first = values.begin();
    auto last = values.end();
    for (int round = 0; round < mostRounds && last - first > 3; ++round) {
        const double middle = first[(last - first) / 2];
        const double pivot = std::max(std::min(*first, middle), std::min(std::max(*first, middle), last[-1]));
        auto split = first;
        for (auto each = first; each != last; ++each) {
            const double value = std::exchange(*each, *split);
            *split = value;
            split += static_cast<int>(value < pivot);
        }
        if (split == first) {
            break;
        }
        (wanted < split ? last : first) = split;
    }
    std::nth_element(first, wanted, last);
}

} // namespace

std::vector<double> knownOf(const std::vector<std::optional<double>>& values)
{
    std::vector<double> known;
    for (const auto& value : values) {
        if (value) {
            known.push_back(*value);
        }
    }
    return known;
}

std::optional<double> mean(std::span<const double> values)
{
    if (values.empty()) {
        return std::nullopt;
    }
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> standardDeviation(std::span<const double> values)
{
    if (values.size() < 2) {
        return std::nullopt;
    }
    const double centre = *mean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - centre) * (value - centre);
    }
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

std::optional<double> quantile(std::vector<double> values, double share)
{
    if (values.empty()) {
        return std::nullopt;
    }
    const double position = share * static_cast<double>(values.size() - 1);
    const auto lower = values.begin() + static_cast<std::ptrdiff_t>(position);
    moveIntoPlace(values, lower);
    const double upper = lower + 1 == values.end() ? *lower : *std::min_element(lower + 1, values.end());
    return std::lerp(*lower, upper, position - std::floor(position));
}

std::optional<double> median(std::vector<double> values)
{
    return quantile(std::move(values), 0.5);
}

Channel logarithmsOf(const Channel& channel, double unit)
{
    std::vector<float> values(channel.rawValues().begin(), channel.rawValues().end());
    Eigen::Map<Eigen::ArrayXf> readings(values.data(), std::ssize(values));
    readings = (readings / static_cast<float>(unit)).log();
    return Channel(std::move(values));
}

std::optional<double> weightedQuantile(std::vector<Weighted> values, double share)
{
    std::ranges::sort(values, {}, &Weighted::value);
    double left = share * std::transform_reduce(values.begin(), values.end(), 0.0, std::plus{},
                                                [](const Weighted& each) { return each.weight; });
    const auto found = std::ranges::find_if(values, [&](const Weighted& each) { return (left -= each.weight) <= 0; });
    return found == values.end() ? std::nullopt : std::optional(found->value);
}

std::optional<Line> fitLine(std::span<const double> x, std::span<const double> y)
{
    const auto count = static_cast<Eigen::Index>(x.size());
    if (count < 3) {
        return std::nullopt;
    }
    const Eigen::Map<const Eigen::ArrayXd> xs(x.data(), count);
    const Eigen::Map<const Eigen::ArrayXd> ys(y.data(), count);
    const Eigen::ArrayXd centred = xs - xs.mean();
    const double spread = centred.square().sum();
    if (spread == 0) {
        return std::nullopt;
    }
    const double slope = (centred * ys).sum() / spread;
    const double residual = (ys - ys.mean() - slope * centred).square().sum();
    return Line{.intercept = ys.mean() - slope * xs.mean(),
                .slope = slope,
                .slopeError = std::sqrt(residual / static_cast<double>(count - 2) / spread)};
}

} // namespace debrief
