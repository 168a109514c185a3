#include "ui/map/MapView.h"

#include <QtMath>

#include <numbers>

namespace debrief::ui {
namespace {

constexpr double tileSidePx = 256;
constexpr int deepestTileZoom = 19;

} // namespace

QPointF worldPointOf(double latitudeDeg, double longitudeDeg)
{
    constexpr double edgeDeg = 85.0511;
    const double latitude = qDegreesToRadians(std::clamp(latitudeDeg, -edgeDeg, edgeDeg));
    return {(longitudeDeg + 180) / 360, (1 - std::asinh(std::tan(latitude)) / std::numbers::pi) / 2};
}

MapView MapView::fitting(const QRectF& bounds, QSizeF sizePx)
{
    // Room for the buttons above and on the right, and the legend below.
    const QSizeF room = (sizePx - QSizeF(64, 96)).expandedTo({32, 32});
    const double fittingPx =
        1 / std::max({bounds.width() / room.width(), bounds.height() / room.height(), 1 / std::ldexp(tileSidePx, 17)});
    MapView view{sizePx, bounds.center(), std::max(fittingPx, tileSidePx)};
    view.pan({-12, 0});
    return view;
}

QPointF MapView::worldAt(QPointF pixel) const
{
    return centre + (pixel - QPointF(size.width() / 2, size.height() / 2)) / worldPx;
}

double MapView::metresPerPixel() const
{
    constexpr double equatorM = 40'075'017;
    return equatorM / worldPx / std::cosh(std::numbers::pi * (1 - 2 * centre.y()));
}

void MapView::pan(QPointF byPx)
{
    centre -= byPx / worldPx;
    centre.setY(std::clamp(centre.y(), 0.0, 1.0));
}

void MapView::zoom(double factor, QPointF aboutPx)
{
    const QPointF held = worldAt(aboutPx);
    worldPx = std::clamp(worldPx * factor, 2 * tileSidePx, std::ldexp(tileSidePx, deepestTileZoom));
    pan(aboutPx - pixelOf(held));
}

std::vector<MapView::PlacedTile> MapView::tiles() const
{
    const int level = std::clamp(qRound(std::log2(worldPx / tileSidePx)), 0, deepestTileZoom);
    const int count = static_cast<int>(std::ldexp(1, level));
    const QPointF first = worldAt({0, 0}) * count;
    const QPointF last = worldAt({size.width(), size.height()}) * count;
    std::vector<PlacedTile> placed;
    for (int y = std::max(qFloor(first.y()), 0); y <= std::min(qFloor(last.y()), count - 1); ++y) {
        for (int x = qFloor(first.x()); x <= qFloor(last.x()); ++x) {
            // Whole pixels leave no seams.
            const QPointF from = pixelOf(QPointF(x, y) / count).toPoint();
            const QPointF to = pixelOf(QPointF(x + 1, y + 1) / count).toPoint();
            placed.push_back({{level, (x % count + count) % count, y}, QRectF(from, to)});
        }
    }
    std::ranges::sort(placed, {}, [middle = pixelOf(centre)](const PlacedTile& tile) {
        return (tile.box.center() - middle).manhattanLength();
    });
    return placed;
}

} // namespace debrief::ui
