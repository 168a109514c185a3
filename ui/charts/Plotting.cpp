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

std::vector<Points> stairsOf(const std::vector<Points>& stretches, double endX)
{
    std::vector<Points> stairs;
    for (const Points& stretch : stretches) {
        Points& corners = stairs.emplace_back();
        for (qsizetype i = 0; i < stretch.size(); ++i) {
            corners << stretch[i] << QPointF(i + 1 < stretch.size() ? stretch[i + 1].x() : endX, stretch[i].y());
        }
    }
    return stairs;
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

/// Takes what lies beyond `from` off the stretches. The point at which they part is in both.
std::vector<Points> cutProjection(std::vector<Points>& stretches, double from)
{
    std::vector<Points> projected;
    for (Points& stretch : stretches) {
        const qsizetype known = std::ranges::count_if(stretch, [from](QPointF point) { return point.x() <= from; });
        if (known < stretch.size()) {
            projected.push_back(stretch.mid(std::max<qsizetype>(known - 1, 0)));
            stretch.resize(known);
        }
    }
    std::erase(stretches, Points());
    return projected;
}

void addLines(std::vector<QAbstractSeries*>& plotted, std::vector<Points> stretches, const Series& series,
              std::optional<double> projectedFrom)
{
    constexpr qsizetype mostBoldPoints = 1000;
    const QColor colour = colourOf(series.ink);
    for (const Points& ahead : projectedFrom ? cutProjection(stretches, *projectedFrom) : std::vector<Points>()) {
        plotted.push_back(lineThrough(ahead, QPen(colour, 1.4, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin)));
    }
    if (series.mark == Mark::Area && !stretches.empty()) {
        plotted.push_back(shadeBelow(stretches, colour));
    }
    for (const Points& stretch : stretches) {
        if (stretch.size() == 1) {
            plotted.push_back(dotsAt(stretch, colour));
        } else {
            // With several points to a pixel, a bold line is a smear that hides the others.
            const double widthPx = series.mark == Mark::Line && stretch.size() > mostBoldPoints ? 1 : 1.8;
            plotted.push_back(lineThrough(stretch, QPen(colour, widthPx, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)));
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
    for (const Series& series : data.series) {
        if (series.mark == Mark::Steps) {
            addLines(plotted, stairsOf(stretchesOf(data, series, view), view.x.high), series, data.projectedFrom);
        } else if (series.mark == Mark::Line || series.mark == Mark::Area) {
            addLines(plotted, stretchesOf(data, series, view), series, data.projectedFrom);
        }
    }
    return plotted;
}

} // namespace debrief::ui
