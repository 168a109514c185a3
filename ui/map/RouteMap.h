#pragma once

#include "ui/map/MapRoute.h"
#include "ui/map/MapView.h"

#include <QPixmap>
#include <QWidget>

namespace debrief::ui {

class MapTiles;

/// A route, over streets or a plain grid. Dragging or the arrow keys move it; the wheel, a double click, + and - zoom;
/// 0 or Escape shows the whole. Its cursor and stretch are seconds of the workout's timeline.
class RouteMap : public QWidget {
    Q_OBJECT

public:
    explicit RouteMap(MapTiles& tiles);

    void setRoute(MapRoute shown);
    [[nodiscard]] const MapRoute& route() const { return m_route; }
    [[nodiscard]] const MapView& view() const { return m_view; }
    [[nodiscard]] std::optional<std::size_t> cursorSecond() const { return m_cursor; }

    void colourBy(RouteColouring MapRoute::*colouring);
    void moveCursorTo(std::optional<std::size_t> second);
    /// Greys out the rest of the route.
    void markStretch(std::optional<ValueRange> seconds);
    void zoomBy(double factor);
    void fit();

signals:
    /// By the athlete, not by moveCursorTo.
    void hovered(std::optional<std::size_t> second);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void panBy(QPointF pixels);
    void zoomAbout(double factor, QPointF pixel);
    void hover(std::optional<std::size_t> second);
    [[nodiscard]] std::optional<std::size_t> secondNear(QPointF pixel) const;
    void redraw();
    void drawPicture();

    MapTiles& m_tiles;
    MapRoute m_route;
    RouteColouring MapRoute::*m_colouring = &MapRoute::bySpeed;
    MapView m_view;
    bool m_isFitted = true;
    std::optional<std::size_t> m_cursor;
    std::optional<ValueRange> m_stretchS;
    std::optional<QPointF> m_grip;
    QPixmap m_picture; ///< All but the cursor. Null once it is out of date.
};

} // namespace debrief::ui
