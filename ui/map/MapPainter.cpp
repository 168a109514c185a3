#include "ui/map/MapPainter.h"

#include "ui/map/MapTiles.h"

#include <QPainter>

namespace debrief::ui {
namespace {

constexpr int shadeCount = 17;
constexpr int unknownShade = -1;
constexpr int outsideShade = -2;
constexpr double routeWidthPx = 3.6;
constexpr double legendHeightPx = 22;
constexpr std::array routeRamp{Ink::Output, Ink::Zone2, Ink::Zone3, Ink::Zone4, Ink::Zone5};

QColor colourOfShade(int shade)
{
    if (shade < 0) {
        return colourOf(shade == unknownShade ? Ink::Muted : Ink::Outline);
    }
    const float place = static_cast<float>(shade) * (routeRamp.size() - 1) / (shadeCount - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(place), routeRamp.size() - 2);
    const QColor from = colourOf(routeRamp.at(step));
    const QColor to = colourOf(routeRamp.at(step + 1));
    const float share = place - static_cast<float>(step);
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

int shadeAt(std::size_t second, const RouteColouring& colouring, std::optional<ValueRange> stretchS)
{
    if (stretchS && !stretchS->contains(static_cast<double>(second))) {
        return outsideShade;
    }
    const std::optional<double> share = colouring.share.at(second);
    return share ? qRound(*share * (shadeCount - 1)) : unknownShade;
}

QPen routePen(const QColor& colour, double widthPx)
{
    return {colour, widthPx, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor veilOf(float opacity)
{
    QColor colour = colourOf(Ink::Surface);
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

MapPainter::MapPainter(QPainter& painter, const MapRoute& route, const MapView& view)
    : m_painter(painter)
    , m_route(route)
    , m_view(view)
{
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painter.setFont(fontOf(Type::Caption));
}

MapPainter::ScaleBar MapPainter::scaleBar() const
{
    constexpr double longestPx = 80;
    const Display& display = m_route.display;
    const double longestM = longestPx * m_view.metresPerPixel();
    const bool isLong = longestM >= display.longDistanceUnitM();
    const double unitM = isLong ? display.longDistanceUnitM() : 1 / display.heightValue(1);
    const double power = std::pow(10, std::floor(std::log10(longestM / unitM)));
    double units = power;
    for (const double factor : {2, 5}) {
        units = factor * power * unitM <= longestM ? factor * power : units;
    }
    return {units * unitM / m_view.metresPerPixel(),
            isLong ? display.wholeDistance(units * unitM) : display.height(units * unitM)};
}

void MapPainter::paintGrid()
{
    const QSizeF size = m_view.size;
    m_painter.fillRect(QRectF({}, size), colourOf(Ink::Sunken));
    const double pitchPx = scaleBar().lengthPx;
    const QPointF origin = m_view.pixelOf(m_route.bounds.center());
    for (int i = 0; (i - 1) * pitchPx < std::max(size.width(), size.height()); ++i) {
        const QPoint at =
            QPointF(std::fmod(origin.x(), pitchPx) + i * pitchPx, std::fmod(origin.y(), pitchPx) + i * pitchPx)
                .toPoint();
        m_painter.fillRect(QRectF(at.x(), 0, 1, size.height()), colourOf(Ink::Border));
        m_painter.fillRect(QRectF(0, at.y(), size.width(), 1), colourOf(Ink::Border));
    }
}

void MapPainter::paintTiles(const MapTiles& tiles)
{
    // Until a tile comes, its part of a coarser one stands in.
    constexpr int mostCoarser = 3;
    for (const auto& [id, box] : m_view.tiles()) {
        for (int coarser = 0, parts = 1; coarser <= std::min(mostCoarser, id.zoom); ++coarser, parts *= 2) {
            if (const QImage* image = tiles.find({id.zoom - coarser, id.x / parts, id.y / parts})) {
                const double sidePx = static_cast<double>(image->width()) / parts;
                m_painter.drawImage(box, *image, QRectF(id.x % parts * sidePx, id.y % parts * sidePx, sidePx, sidePx));
                // Paler, so that the route's colours are not lost among the map's.
                m_painter.fillRect(box, veilOf(0.35F));
                break;
            }
        }
    }
}

bool MapPainter::mayShow(QPointF from, QPointF to) const
{
    return std::max(from.x(), to.x()) > -routeWidthPx && std::max(from.y(), to.y()) > -routeWidthPx &&
           std::min(from.x(), to.x()) < m_view.size.width() + routeWidthPx &&
           std::min(from.y(), to.y()) < m_view.size.height() + routeWidthPx;
}

/// Coarser only where the view is crowded, as by a hundred laps of a track.
double MapPainter::finestStepPx() const
{
    constexpr double leastPx = 3;
    constexpr double mostSteps = 3000;
    double shownPx = 0;
    QPointF from = m_view.pixelOf(m_route.points.front().world);
    for (const MapRoute::Point& point : m_route.points) {
        if (const QPointF to = m_view.pixelOf(point.world); (to - from).manhattanLength() >= leastPx) {
            shownPx += !point.isAfterGap && mayShow(from, to) ? (to - from).manhattanLength() : 0;
            from = to;
        }
    }
    return std::max(leastPx, shownPx / mostSteps);
}

std::vector<MapPainter::Stroke> MapPainter::strokesOf(const RouteColouring& colouring,
                                                      std::optional<ValueRange> stretchS) const
{
    constexpr qsizetype mostPixelsInStroke = 24;
    const double stepPx = finestStepPx();
    std::vector<Stroke> strokes;
    QPointF from;
    QPointF passed;
    QPointF heading;
    for (const MapRoute::Point& point : m_route.points) {
        const QPointF step = m_view.pixelOf(point.world) - passed;
        if (!point.isAfterGap && step.manhattanLength() < stepPx) {
            continue;
        }
        passed += step;
        // The line keeps right, so that the way back does not hide the way out.
        heading = point.isAfterGap ? QPointF() : (heading + step / std::hypot(step.x(), step.y())) / 2;
        const QPointF to = passed + QPointF(-heading.y(), heading.x()) * routeWidthPx / 2;
        if (!point.isAfterGap && mayShow(from, to)) {
            const int shade = shadeAt(point.second, colouring, stretchS);
            if (strokes.empty() || strokes.back().shade != shade || strokes.back().pixels.back() != from ||
                strokes.back().pixels.size() >= mostPixelsInStroke) {
                strokes.push_back({QPolygonF{from}, shade});
            }
            strokes.back().pixels << to;
        }
        from = to;
    }
    return strokes;
}

void MapPainter::paintGaps()
{
    // Zoomed far in, a long gap would be a million dashes.
    const double longestDashedPx = 4 * (m_view.size.width() + m_view.size.height());
    for (std::size_t i = 1; i < m_route.points.size(); ++i) {
        if (m_route.points[i].isAfterGap) {
            const QLineF gap(m_view.pixelOf(m_route.points[i - 1].world), m_view.pixelOf(m_route.points[i].world));
            m_painter.setPen(
                QPen(colourOf(Ink::Faint), 1, gap.length() < longestDashedPx ? Qt::DashLine : Qt::SolidLine));
            m_painter.drawLine(gap);
        }
    }
}

void MapPainter::paintRoute(const RouteColouring& colouring, std::optional<ValueRange> stretchS)
{
    paintGaps();
    std::vector<Stroke> strokes = strokesOf(colouring, stretchS);
    std::ranges::stable_partition(strokes, [](const Stroke& stroke) { return stroke.shade == outsideShade; });
    m_painter.setPen(routePen(colourOf(Ink::Surface), routeWidthPx + 3));
    for (const Stroke& stroke : strokes) {
        m_painter.drawPolyline(stroke.pixels);
    }
    for (const Stroke& stroke : strokes) {
        m_painter.setPen(routePen(colourOfShade(stroke.shade), routeWidthPx));
        m_painter.drawPolyline(stroke.pixels);
    }
}

void MapPainter::paintMarkers()
{
    constexpr double roomPx = 30;
    constexpr double radiusPx = 8;
    const double unitPx = m_route.display.longDistanceUnitM() / m_view.metresPerPixel();
    constexpr std::array intervals{1, 2, 5, 10, 20, 50, 100};
    const auto found = std::ranges::lower_bound(intervals, 1.5 * roomPx / unitPx);
    const int every = found != intervals.end() ? *found : intervals.back();

    const QPointF start = m_view.pixelOf(m_route.points.front().world);
    const QPointF finish = m_view.pixelOf(m_route.points.back().world);
    std::vector<QPointF> taken{start, finish};
    QFont font = fontOf(Type::Overline);
    font.setPixelSize(9);
    m_painter.setFont(font);
    for (const MapRoute::Marker& marker : m_route.markers) {
        const QPointF at = m_view.pixelOf(marker.world);
        const auto crowds = [at](QPointF other) { return QLineF(at, other).length() < roomPx; };
        if (marker.number % every == 0 && mayShow(at, at) && std::ranges::none_of(taken, crowds)) {
            taken.push_back(at);
            paintDisc(at, radiusPx, Ink::Surface, Ink::Outline);
            m_painter.setPen(colourOf(Ink::Text));
            m_painter.drawText(QRectF(at - QPointF(roomPx, roomPx), at + QPointF(roomPx, roomPx)), Qt::AlignCenter,
                               QString::number(marker.number));
        }
    }
    m_painter.setFont(fontOf(Type::Caption));
    m_painter.setPen(QPen(colourOf(Ink::Surface), 1.5));
    m_painter.setBrush(colourOf(Ink::Text));
    m_painter.drawRoundedRect(QRectF(finish - QPointF(5.5, 5.5), QSizeF(11, 11)), 2, 2);
    paintDisc(start, 5.5, Ink::Good, Ink::Surface);
}

void MapPainter::paintLegend(const RouteColouring& colouring)
{
    constexpr double rampWidthPx = 36;
    if (colouring.share.empty()) {
        return;
    }
    const QFontMetricsF metrics(m_painter.font());
    const double lowestPx = metrics.horizontalAdvance(colouring.lowest);
    const QRectF pill(space::s, m_view.size.height() - space::s - legendHeightPx,
                      lowestPx + metrics.horizontalAdvance(colouring.highest) + rampWidthPx + 2 * space::m,
                      legendHeightPx);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(veilOf(0.9F));
    m_painter.drawRoundedRect(pill, controlRadius, controlRadius);

    const QRectF ramp(pill.left() + lowestPx + space::m, pill.center().y() - 2, rampWidthPx, 4);
    QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
    for (int shade = 0; shade < shadeCount; ++shade) {
        gradient.setColorAt(shade / (shadeCount - 1.0), colourOfShade(shade));
    }
    m_painter.setBrush(gradient);
    m_painter.drawRoundedRect(ramp, 2, 2);
    m_painter.setPen(colourOf(Ink::Muted));
    const QRectF words = pill.adjusted(controlRadius, 0, -controlRadius, 0);
    m_painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter, colouring.lowest);
    m_painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, colouring.highest);
}

void MapPainter::paintScaleBar()
{
    constexpr double legendRoomPx = 280;
    const ScaleBar bar = scaleBar();
    const double raisedPx = m_view.size.width() < legendRoomPx ? legendHeightPx + space::xs : 0;
    const QPointF end(m_view.size.width() - space::s - 0.5, m_view.size.height() - space::s - raisedPx - 0.5);
    const QPointF start(end.x() - std::round(bar.lengthPx), end.y());
    const QPointF tick(0, -space::xs);
    m_painter.setPen(colourOf(Ink::Muted));
    m_painter.drawPolyline(QPolygonF{start + tick, start, end, end + tick});
    m_painter.drawText(QRectF(0, end.y() - legendHeightPx, end.x() - 2, legendHeightPx - 3),
                       Qt::AlignRight | Qt::AlignBottom, bar.label);
}

void MapPainter::paintCursor(QPointF world)
{
    paintDisc(m_view.pixelOf(world), 8, Ink::Surface, Ink::Accent);
    paintDisc(m_view.pixelOf(world), 4.5, Ink::Accent, Ink::Accent);
}

void MapPainter::paintDisc(QPointF centre, double radiusPx, Ink fill, Ink rim)
{
    m_painter.setPen(QPen(colourOf(rim), 1.2));
    m_painter.setBrush(colourOf(fill));
    m_painter.drawEllipse(centre, radiusPx, radiusPx);
}

} // namespace debrief::ui
