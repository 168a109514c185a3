#pragma once

#include "support/Recorder.h"

#include <QLineF>

#include <numbers>

namespace debrief::test {

/// A way round some blocks, in metres east and north of its start.
struct Way {
    std::vector<QPointF> corners{{0, 0}, {1500, 0}, {1500, 600}, {900, 600}, {900, 1500}, {0, 1500}, {0, 0}};
    double latitudeDeg = 52.52;
    double longitudeDeg = 13.405;

    [[nodiscard]] Way reversed() const { return {{corners.rbegin(), corners.rend()}, latitudeDeg, longitudeDeg}; }

    [[nodiscard]] QPointF at(double distanceM) const
    {
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const QLineF leg(corners[i - 1], corners[i]);
            if (distanceM <= leg.length()) {
                return leg.pointAt(distanceM / leg.length());
            }
            distanceM -= leg.length();
        }
        return corners.back();
    }

    /// Gives each sample the position that its distance reaches.
    [[nodiscard]] Activity taken(Activity activity) const
    {
        constexpr double metresPerDegree = 111'195;
        const double eastMPerDegree = metresPerDegree * std::cos(latitudeDeg * std::numbers::pi / 180);
        for (std::size_t i = 0; i < activity.samples.size(); ++i) {
            const QPointF placeM = at(activity.samples.distanceM.raw(i));
            activity.samples.route.push_back(
                {static_cast<float>(activity.samples.elapsedS[i]),
                 static_cast<float>(latitudeDeg + placeM.y() / metresPerDegree),
                 static_cast<float>(std::remainder(longitudeDeg + placeM.x() / eastMPerDegree, 360))});
        }
        return activity;
    }

    /// Six kilometres, which is once round the usual corners.
    [[nodiscard]] Activity runAt(int paceSPerKm) const
    {
        return taken(record({{.seconds = 6 * paceSPerKm, .speedMps = 1000.0 / paceSPerKm}}));
    }
};

} // namespace debrief::test
