#pragma once

#include "ui/charts/ChartData.h"

#include <QRectF>

class QAbstractSeries;

namespace debrief::ui {

/// The part of the data that is in view, and where on the widget it lies.
struct Viewport {
    QRectF area;
    ValueRange x;
    ValueRange y;
    bool isReversed = false;

    /// From 0 at the bottom to 1 at the top.
    [[nodiscard]] double heightShare(double value) const;
    [[nodiscard]] double pixelX(double value) const;
    [[nodiscard]] double pixelY(double value) const;
    [[nodiscard]] double valueAtX(double pixel) const;
};

/// The lines and areas in view as Qt Charts' series, in the present theme, with heightShare as y. The caller owns them.
[[nodiscard]] std::vector<QAbstractSeries*> plot(const ChartData& data, const Viewport& view);

} // namespace debrief::ui
