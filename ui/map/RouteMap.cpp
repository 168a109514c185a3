#include "ui/map/RouteMap.h"

#include "ui/map/MapPainter.h"
#include "ui/map/MapTiles.h"
#include "ui/widgets/Layouts.h"

#include <QKeyEvent>
#include <QPainter>

namespace debrief::ui {

RouteMap::RouteMap(MapTiles& tiles)
    : m_tiles(tiles)
{
    named(this, "routeMap", tr("Map of the route"));
    setAccessibleDescription(tr("The arrow keys move the map, + and - zoom, and 0 shows the whole route."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setCursor(Qt::OpenHandCursor);
    connect(&tiles, &MapTiles::changed, this, &RouteMap::redraw);
}

void RouteMap::setRoute(MapRoute shown)
{
    m_route = std::move(shown);
    m_cursor.reset();
    m_stretchS.reset();
    fit();
}

void RouteMap::colourBy(RouteColouring MapRoute::*colouring)
{
    m_colouring = colouring;
    redraw();
}

void RouteMap::moveCursorTo(std::optional<std::size_t> second)
{
    if (std::exchange(m_cursor, second) != second) {
        update();
    }
}

void RouteMap::markStretch(std::optional<ValueRange> seconds)
{
    m_stretchS = seconds;
    redraw();
}

void RouteMap::fit()
{
    m_view = MapView::fitting(m_route.bounds, size());
    m_isFitted = true;
    redraw();
}

void RouteMap::zoomBy(double factor)
{
    zoomAbout(factor, m_view.pixelOf(m_view.centre));
}

void RouteMap::zoomAbout(double factor, QPointF pixel)
{
    m_view.zoom(factor, pixel);
    m_isFitted = false;
    redraw();
}

void RouteMap::panBy(QPointF pixels)
{
    m_view.pan(pixels);
    m_isFitted = false;
    redraw();
}

void RouteMap::redraw()
{
    m_picture = {};
    update();
}

void RouteMap::drawPicture()
{
    m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&m_picture);
    MapPainter map(painter, m_route, m_view);
    map.paintGrid();
    if (m_tiles.areOn()) {
        std::vector<TileId> inView;
        std::ranges::transform(m_view.tiles(), std::back_inserter(inView), &MapView::PlacedTile::id);
        m_tiles.want(std::move(inView));
        map.paintTiles(m_tiles);
    }
    map.paintRoute(m_route.*m_colouring, m_stretchS);
    map.paintMarkers();
    map.paintLegend(m_route.*m_colouring);
    map.paintScaleBar();
}

void RouteMap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_route.points.empty()) {
        return;
    }
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        drawPicture();
    }
    QPainter painter(this);
    MapPainter map(painter, m_route, m_view);
    painter.setPen(colourOf(hasFocus() ? Ink::Accent : Ink::Border));
    painter.setBrush(m_picture);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), controlRadius, controlRadius);
    if (const auto world = m_cursor ? m_route.worldAt(*m_cursor) : std::nullopt) {
        map.paintCursor(*world);
    }
}

void RouteMap::resizeEvent(QResizeEvent* /*event*/)
{
    m_view.size = size();
    m_isFitted ? fit() : redraw();
}

void RouteMap::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_grip = event->position();
        setCursor(Qt::ClosedHandCursor);
    }
}

void RouteMap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip) {
        panBy(event->position() - std::exchange(*m_grip, event->position()));
    } else {
        hover(secondNear(event->position()));
    }
}

void RouteMap::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_grip.reset();
    setCursor(Qt::OpenHandCursor);
}

void RouteMap::mouseDoubleClickEvent(QMouseEvent* event)
{
    zoomAbout(2, event->position());
}

void RouteMap::wheelEvent(QWheelEvent* event)
{
    constexpr double twoNotches = 240;
    zoomAbout(std::exp2(event->angleDelta().y() / twoNotches), event->position());
}

void RouteMap::keyPressEvent(QKeyEvent* event)
{
    constexpr double stepPx = 48;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        panBy({event->key() == Qt::Key_Left ? stepPx : -stepPx, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        panBy({0, event->key() == Qt::Key_Up ? stepPx : -stepPx});
        break;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        zoomBy(event->key() == Qt::Key_Plus ? 2 : 0.5);
        break;
    case Qt::Key_0:
    case Qt::Key_Escape:
        fit();
        break;
    default:
        event->ignore();
    }
}

void RouteMap::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

void RouteMap::hideEvent(QHideEvent* /*event*/)
{
    m_tiles.want({});
    redraw();
}

void RouteMap::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        redraw();
    }
}

void RouteMap::hover(std::optional<std::size_t> second)
{
    moveCursorTo(second);
    emit hovered(second);
}

std::optional<std::size_t> RouteMap::secondNear(QPointF pixel) const
{
    constexpr double reachPx = 24;
    // Where the way out and the way back share a road, the cursor keeps to the one that it is on.
    constexpr double loyaltyPx = 5;
    constexpr double sameWayS = 90;
    double nearestPx = reachPx;
    std::optional<std::size_t> nearest;
    for (const MapRoute::Point& point : m_route.points) {
        const auto second = static_cast<double>(point.second);
        const bool isOtherWay = m_cursor && std::abs(second - static_cast<double>(*m_cursor)) > sameWayS;
        const double awayPx = (m_view.pixelOf(point.world) - pixel).manhattanLength() + (isOtherWay ? loyaltyPx : 0);
        if (awayPx < nearestPx && (!m_stretchS || m_stretchS->contains(second))) {
            nearestPx = awayPx;
            nearest = point.second;
        }
    }
    return nearest;
}

} // namespace debrief::ui
