#include "ui/charts/Plotting.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QScatterSeries>

namespace debrief::ui {
namespace {

using Points = QList<QPointF>;

/// More points than this look no different, and paint more slowly.
constexpr std::size_t mostLinePoints = 2000;
/// Each stretch of a line is a series of its own, so a gap too narrow to see is bridged until a zoom widens it.
constexpr double narrowestGapShare = 1.0 / 400;

/// The unbroken stretches of a series.
std::vector<Points> stretchesOf(const ChartData& data, const Series& series, const Viewport& view)
{
    const std::size_t first = std::max<std::size_t>(data.indexNearest(view.x.low), 1) - 1;
    const std::size_t end = std::min(data.indexNearest(view.x.high) + 2, series.values.size());
    const std::size_t stride = 1 + (end - first) / mostLinePoints;
    const double narrowestGap = narrowestGapShare * (view.x.high - view.x.low);

    std::vector<Points> stretches;
    bool isAfterGap = false;
    for (std::size_t i = first; i < end; i += stride) {
        if (!series.values[i]) {
            isAfterGap = true;
            continue;
        }
        const std::optional<double> longestJoin = isAfterGap ? narrowestGap : data.longestJoin;
        if (stretches.empty() || (longestJoin && data.x[i] - stretches.back().back().x() > *longestJoin)) {
            stretches.emplace_back();
        }
        isAfterGap = false;
        stretches.back().append({data.x[i], view.heightShare(*series.values[i])});
    }
    return stretches;
}

QLineSeries* lineThrough(const Points& points, const QPen& pen = Qt::NoPen)
{
    auto* line = new QLineSeries;
    line->setPen(pen);
    line->replace(points);
    return line;
}

QAreaSeries* areaBetween(const Points& upper, const Points& lower, const QColor& colour)
{
    auto* area = new QAreaSeries(lineThrough(upper), lineThrough(lower));
    area->upperSeries()->setParent(area);
    area->lowerSeries()->setParent(area);
    area->setPen(Qt::NoPen);
    area->setBrush(colour);
    return area;
}

QAreaSeries* shadeBelow(const std::vector<Points>& stretches, QColor colour)
{
    Points outline;
    for (const Points& stretch : stretches) {
        outline << QPointF(stretch.front().x(), 0) << stretch << QPointF(stretch.back().x(), 0);
    }
    colour.setAlphaF(0.14F);
    return areaBetween(outline, {outline.front(), outline.back()}, colour);
}

QScatterSeries* dotsAt(const Points& points, QColor colour)
{
    constexpr double diameterPx = 7;
    auto* dots = new QScatterSeries;
    colour.setAlphaF(0.6F);
    dots->setPen(Qt::NoPen);
    dots->setBrush(colour);
    dots->setMarkerSize(diameterPx);
    dots->replace(points);
    return dots;
}

Points pointsOf(const ChartData& data, const Series& series, const Viewport& view)
{
    Points points;
    for (std::size_t i = 0; i < series.values.size(); ++i) {
        if (series.values[i] && view.x.contains(data.x[i])) {
            points.append({data.x[i], view.heightShare(*series.values[i])});
        }
    }
    return points;
}

/// QBarSeries needs an axis of categories. One stepped area draws the same on an axis of dates, at any number of bars.
QAreaSeries* barsOn(std::vector<double>& stack, const ChartData& data, const Series& series, const Viewport& view)
{
    const double halfWidth = 0.36 * data.barPitch;
    const double floor = view.heightShare(0);
    Points upper;
    Points lower;
    const auto addBar = [&](Points& outline, double x, double value) {
        const double top = view.heightShare(value);
        outline << QPointF(x - halfWidth, floor) << QPointF(x - halfWidth, top) << QPointF(x + halfWidth, top)
                << QPointF(x + halfWidth, floor);
    };
    for (std::size_t i = 0; i < series.values.size(); ++i) {
        addBar(lower, data.x[i], stack[i]);
        stack[i] += series.values[i].value_or(0);
        addBar(upper, data.x[i], stack[i]);
    }
    return areaBetween(upper, lower, colourOf(series.ink));
}

void addLines(std::vector<QAbstractSeries*>& plotted, const std::vector<Points>& stretches, const Series& series)
{
    constexpr double lineWidthPx = 1.8;
    const QColor colour = colourOf(series.ink);
    if (series.mark == Mark::Area && !stretches.empty()) {
        plotted.push_back(shadeBelow(stretches, colour));
    }
    for (const Points& stretch : stretches) {
        if (stretch.size() == 1) {
            plotted.push_back(dotsAt(stretch, colour));
        } else {
            plotted.push_back(
                lineThrough(stretch, QPen(colour, lineWidthPx, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)));
        }
    }
}

} // namespace

double Viewport::heightShare(double value) const
{
    const double share = std::clamp((value - y.low) / (y.high - y.low), 0.0, 1.0);
    return isReversed ? 1 - share : share;
}

double Viewport::pixelX(double value) const
{
    return area.left() + area.width() * (value - x.low) / (x.high - x.low);
}

double Viewport::pixelY(double value) const
{
    return area.bottom() - area.height() * heightShare(value);
}

double Viewport::valueAtX(double pixel) const
{
    return std::lerp(x.low, x.high, std::clamp((pixel - area.left()) / area.width(), 0.0, 1.0));
}

std::vector<QAbstractSeries*> plot(const ChartData& data, const Viewport& view)
{
    std::vector<QAbstractSeries*> plotted;
    if (data.x.empty()) {
        return plotted;
    }
    std::vector<double> stack(data.x.size());
    for (const Series& series : data.series) {
        if (series.mark == Mark::Bars) {
            plotted.push_back(barsOn(stack, data, series, view));
        } else if (series.mark == Mark::Points) {
            plotted.push_back(dotsAt(pointsOf(data, series, view), colourOf(series.ink)));
        } else {
            addLines(plotted, stretchesOf(data, series, view), series);
        }
    }
    return plotted;
}

} // namespace debrief::ui
