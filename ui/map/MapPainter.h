#pragma once

#include "ui/map/MapRoute.h"
#include "ui/map/MapView.h"
#include "ui/theme/Theme.h"

#include <QPolygonF>

class QPainter;

namespace debrief::ui {

class MapTiles;

class MapPainter {
public:
    MapPainter(QPainter& painter, const MapRoute& route, const MapView& view);

    /// Squares as wide as the scale bar, which stand in for streets.
    void paintGrid();
    void paintTiles(const MapTiles& tiles);
    /// Outside `stretchS`, the route is grey.
    void paintRoute(const RouteColouring& colouring, std::optional<ValueRange> stretchS);
    void paintMarkers();
    void paintLegend(const RouteColouring& colouring);
    void paintScaleBar();
    void paintCursor(QPointF world);

private:
    /// A short run of the route in one colour. Qt strokes many short lines far faster than one long one.
    struct Stroke {
        QPolygonF pixels;
        int shade = 0;
    };

    struct ScaleBar {
        double lengthPx = 0;
        QString label;
    };

    [[nodiscard]] std::vector<Stroke> strokesOf(const RouteColouring& colouring,
                                                std::optional<ValueRange> stretchS) const;
    [[nodiscard]] double finestStepPx() const;
    [[nodiscard]] bool mayShow(QPointF from, QPointF to) const;
    [[nodiscard]] ScaleBar scaleBar() const;
    void paintGaps();
    void paintDisc(QPointF centre, double radiusPx, Ink fill, Ink rim);

    QPainter& m_painter;
    const MapRoute& m_route;
    const MapView& m_view;
};

} // namespace debrief::ui
