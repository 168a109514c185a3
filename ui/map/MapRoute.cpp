#include "ui/map/MapRoute.h"

#include "analysis/route/RouteLines.h"
#include "analysis/statistics/Statistics.h"
#include "ui/map/MapView.h"

#include <QPolygonF>

namespace debrief::ui {
namespace {

/// Stops and sprints fall off the ends of the scale, and an even run is not made a rainbow of its noise.
RouteColouring colouringOf(const Channel& channel, const std::function<QString(double)>& describe)
{
    constexpr double narrowestHalfShare = 0.07;
    constexpr double lowestShareOfMedian = 0.5;
    std::vector<double> readings;
    std::ranges::copy_if(channel.rawValues(), std::back_inserter(readings), [](float value) { return value > 0; });
    const std::optional<double> middle = median(readings);
    if (!middle) {
        return {};
    }
    const double low = std::clamp(quantile(readings, 0.05).value_or(0), *middle * lowestShareOfMedian,
                                  *middle * (1 - narrowestHalfShare));
    const double high = std::max(quantile(readings, 0.95).value_or(0), *middle * (1 + narrowestHalfShare));
    return {
        Channel::generate(channel.rawValues().size(),
                          [&](std::size_t i) { return std::clamp((channel.raw(i) - low) / (high - low), 0.0, 1.0); }),
        describe(low), describe(high)};
}

} // namespace

MapRoute MapRoute::of(const Ruler& ruler, Sport sport, Display display)
{
    const Timeline& timeline = ruler.timeline();
    MapRoute route{.display = display};
    QPolygonF outline;
    for (const RouteLine& line : routeLinesOf(timeline)) {
        for (const RoutePoint& fix : line) {
            QPointF world = worldPointOf(fix.latitudeDeg, fix.longitudeDeg);
            // On across the 180th meridian, not back round the world.
            world.rx() += outline.isEmpty() ? 0 : std::round(outline.back().x() - world.x());
            route.points.push_back({world, ruler.secondOf(std::floor(fix.elapsedS)), &fix == line.data()});
            outline << world;
        }
    }
    if (outline.isEmpty()) {
        return route;
    }
    route.bounds = outline.boundingRect();
    const double unitM = display.longDistanceUnitM();
    for (int number = 1; ruler.hasDistance() && number * unitM < ruler.wholeM(); ++number) {
        if (const auto world = route.worldAt(static_cast<std::size_t>(ruler.timeAtS(number * unitM)))) {
            route.markers.push_back({*world, number});
        }
    }
    const std::size_t halfWindowS = 8 + timeline.size() / 400;
    route.bySpeed = colouringOf(smoothed(timeline.speedMps, timeline.size(), halfWindowS),
                                [&](double speedMps) { return display.paceOrSpeed(speedMps, sport); });
    route.byHeartRate = colouringOf(timeline.heartRateBpm, Display::heartRate);
    return route;
}

std::optional<QPointF> MapRoute::worldAt(std::size_t second) const
{
    constexpr std::size_t longestGuessS = 10;
    const auto after = std::ranges::lower_bound(points, second, {}, &Point::second);
    const bool hasBefore = after != points.begin();
    if (after != points.end() && !after->isAfterGap && hasBefore) {
        const Point& before = *(after - 1);
        const double share =
            static_cast<double>(second - before.second) / static_cast<double>(after->second - before.second);
        return before.world + (after->world - before.world) * share;
    }
    if (after != points.end() && after->second <= second + longestGuessS) {
        return after->world;
    }
    return hasBefore && second <= (after - 1)->second + longestGuessS ? std::optional((after - 1)->world)
                                                                      : std::nullopt;
}

} // namespace debrief::ui
