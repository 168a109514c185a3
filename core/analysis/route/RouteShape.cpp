#include "analysis/route/RouteShape.h"

#include "analysis/route/RouteLines.h"

namespace debrief {
namespace {

constexpr std::size_t shapePointCount = 48;

RoutePoint pointBetween(const RoutePoint& from, const RoutePoint& to, float share)
{
    const float eastDeg = std::remainder(to.longitudeDeg - from.longitudeDeg, 360.0F);
    return {std::lerp(from.elapsedS, to.elapsedS, share), std::lerp(from.latitudeDeg, to.latitudeDeg, share),
            std::remainder(from.longitudeDeg + share * eastDeg, 360.0F)};
}

double metresFromLeg(const RoutePoint& point, const RoutePoint& legStart, const RoutePoint& legEnd)
{
    const GroundOffset start = offsetBetween(point, legStart);
    const GroundOffset end = offsetBetween(point, legEnd);
    const GroundOffset leg{end.eastM - start.eastM, end.northM - start.northM};
    const double squared = std::max(leg.eastM * leg.eastM + leg.northM * leg.northM, 1.0);
    const double share = std::clamp(-(start.eastM * leg.eastM + start.northM * leg.northM) / squared, 0.0, 1.0);
    return GroundOffset{start.eastM + share * leg.eastM, start.northM + share * leg.northM}.lengthM();
}

/// Each point must lie by the other's way at about the same share of it, which a loop run backwards does not.
bool keepsTo(std::span<const RoutePoint> shape, std::span<const RoutePoint> way, double stepM)
{
    constexpr std::size_t slackSteps = 3;
    constexpr int mostStrays = 4;
    constexpr double leastToleranceM = 45;
    // A leg cuts a corner by up to half its length.
    const double toleranceM = std::max(leastToleranceM, 0.5 * stepM);
    int strays = 0;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        double nearestM = offsetBetween(shape[i], way[i]).lengthM();
        const std::size_t end = std::min(i + slackSteps, way.size() - 1);
        for (std::size_t leg = i - std::min(i, slackSteps); leg < end && nearestM > toleranceM; ++leg) {
            nearestM = std::min(nearestM, metresFromLeg(shape[i], way[leg], way[leg + 1]));
        }
        strays += nearestM > toleranceM ? 1 : 0;
        if (strays > mostStrays || nearestM > toleranceM + slackSteps * stepM) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<RoutePoint> routeShapeOf(const Timeline& timeline)
{
    constexpr double intervalS = 8;
    constexpr double shortestM = 500;
    // Shorter steps would add up the receiver's wandering at a red light.
    constexpr double shortestStepM = 25;
    RouteLine corners;
    std::vector<double> alongM;
    for (const RouteLine& line : routeLinesOf(timeline, intervalS)) {
        for (const RoutePoint& fix : line) {
            const double stepM = corners.empty() ? 0 : offsetBetween(corners.back(), fix).lengthM();
            if (corners.empty() || stepM >= shortestStepM) {
                alongM.push_back(corners.empty() ? 0 : alongM.back() + stepM);
                corners.push_back(fix);
            }
        }
    }
    std::vector<RoutePoint> shape;
    if (corners.empty() || alongM.back() < shortestM) {
        return shape;
    }
    std::size_t next = 1;
    for (std::size_t i = 0; i < shapePointCount; ++i) {
        const double atM = alongM.back() * static_cast<double>(i) / (shapePointCount - 1);
        while (next + 1 < corners.size() && alongM[next] < atM) {
            ++next;
        }
        const double share = (atM - alongM[next - 1]) / (alongM[next] - alongM[next - 1]);
        shape.push_back(pointBetween(corners[next - 1], corners[next], static_cast<float>(share)));
    }
    return shape;
}

bool isSameShape(std::span<const RoutePoint> one, std::span<const RoutePoint> other, double lengthM)
{
    const double stepM = lengthM / (shapePointCount - 1);
    return one.size() == shapePointCount && other.size() == shapePointCount && keepsTo(one, other, stepM) &&
           keepsTo(other, one, stepM);
}

} // namespace debrief
