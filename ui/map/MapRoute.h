#pragma once

#include "analysis/samples/Ruler.h"
#include "coach/wording/Display.h"

#include <QRectF>

namespace debrief::ui {

/// One way to colour a route.
struct RouteColouring {
    Channel share; ///< For each second, from 0 for the lowest value to 1 for the highest. Empty without readings.
    QString lowest;
    QString highest;
};

/// A workout's route as a map draws it, in plain values that a worker can prepare.
struct MapRoute {
    struct Point {
        QPointF world;
        std::size_t second = 0; ///< Of the timeline.
        bool isAfterGap = false;
    };
    struct Marker {
        QPointF world;
        int number = 0;
    };

    std::vector<Point> points;   ///< In order of time.
    std::vector<Marker> markers; ///< Each whole kilometre or mile.
    QRectF bounds;
    RouteColouring bySpeed;
    RouteColouring byHeartRate;
    Display display{Units::Metric};

    [[nodiscard]] static MapRoute of(const Ruler& ruler, Sport sport, Display display);
    /// Nothing where there was no fix about then.
    [[nodiscard]] std::optional<QPointF> worldAt(std::size_t second) const;
};

} // namespace debrief::ui
