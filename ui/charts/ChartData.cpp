#include "ui/charts/ChartData.h"

#include <algorithm>

namespace debrief::ui {

bool ChartData::hasValues() const
{
    return std::ranges::any_of(series, [](const Series& one) {
        return std::ranges::any_of(one.values, [](const auto& value) { return value.has_value(); });
    });
}

ValueRange ChartData::wholeX() const
{
    const bool hasBars = std::ranges::find(series, Mark::Bars, &Series::mark) != series.end();
    const double margin = hasBars ? barPitch / 2 : 0;
    const ValueRange range =
        xRange.value_or(x.empty() ? ValueRange{} : ValueRange{x.front() - margin, x.back() + margin});
    return range.high > range.low ? range : ValueRange{range.low - 1, range.low + 1};
}

ValueRange ChartData::wholeY() const
{
    if (yRange && yRange->high > yRange->low) {
        return *yRange;
    }
    std::vector<double> reached = yIncludes;
    std::vector<double> stack(x.size());
    for (const Series& one : series) {
        for (std::size_t i = 0; i < one.values.size(); ++i) {
            if (one.values[i]) {
                reached.push_back(one.mark == Mark::Bars ? stack[i] += *one.values[i] : *one.values[i]);
            }
        }
        if (one.mark == Mark::Bars) {
            reached.push_back(0);
        }
    }
    if (reached.empty()) {
        return {0, 1};
    }
    constexpr double marginShare = 0.08;
    const auto [low, high] = std::ranges::minmax(reached);
    const double margin = marginShare * (high > low ? high - low : std::max(std::abs(high), 1.0));
    return {low == 0 ? 0 : low - margin, high + margin};
}

std::size_t ChartData::indexNearest(double position) const
{
    auto found = std::ranges::lower_bound(x, position);
    if (found == x.end() || (found != x.begin() && position - *(found - 1) < *found - position)) {
        --found;
    }
    return static_cast<std::size_t>(found - x.begin());
}

} // namespace debrief::ui
