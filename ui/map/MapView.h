#pragma once

#include "remote/TileClient.h"

#include <QRectF>

namespace debrief::ui {

/// In Web Mercator, from 0 to 1 from the north-west.
[[nodiscard]] QPointF worldPointOf(double latitudeDeg, double longitudeDeg);

/// The part of the world that a widget shows. East of the 180th meridian, x goes on beyond 1.
struct MapView {
    QSizeF size;
    QPointF centre;
    double worldPx = 256; ///< The width of the whole world.

    [[nodiscard]] static MapView fitting(const QRectF& bounds, QSizeF sizePx);

    [[nodiscard]] QPointF pixelOf(QPointF world) const
    {
        return (world - centre) * worldPx + QPointF(size.width() / 2, size.height() / 2);
    }
    [[nodiscard]] QPointF worldAt(QPointF pixel) const;
    [[nodiscard]] double metresPerPixel() const;

    void pan(QPointF byPx);
    /// What is under that pixel stays there.
    void zoom(double factor, QPointF aboutPx);

    struct PlacedTile {
        TileId id;
        QRectF box;
    };
    /// Those in view, from the middle outward.
    [[nodiscard]] std::vector<PlacedTile> tiles() const;
};

} // namespace debrief::ui
