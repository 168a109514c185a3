#include "ui/charts/ChartData.h"

#include <QCoreApplication>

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
    for (const Ribbon& ribbon : ribbons) {
        for (const std::optional<ValueRange>& range : ribbon.ranges) {
            if (range) {
                reached.insert(reached.end(), {range->low, range->high});
            }
        }
    }
    if (reached.empty()) {
        return {0, 1};
    }
    constexpr double marginShare = 0.08;
    const auto [low, high] = std::ranges::minmax(reached);
    // Values that differ only by rounding are one value, which would otherwise fill the axis with its decimals.
    const bool hasSpread = high - low > 1e-6 * std::abs(high);
    const double margin = marginShare * (hasSpread ? high - low : std::max(std::abs(high), 1.0));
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

std::vector<ChartData::Fact> ChartData::factsAt(std::size_t index) const
{
    std::vector<Fact> facts;
    for (const Series& one : series) {
        if (one.values[index]) {
            facts.push_back({one.name, yScale.describe(*one.values[index]), one.ink});
        }
    }
    for (const Ribbon& ribbon : ribbons) {
        if (const auto& range = ribbon.ranges[index]) {
            const QString ends = QCoreApplication::translate("Chart", "%1 to %2")
                                     .arg(yScale.describe(range->low), yScale.describe(range->high));
            facts.push_back({ribbon.name, ends, ribbon.ink, true});
        }
    }
    for (const Highlight& highlight : highlights) {
        if (!highlight.label.isEmpty() && highlight.range.contains(x[index])) {
            facts.push_back({highlight.label, {}, highlight.ink, true});
        }
    }
    return facts;
}

} // namespace debrief::ui
