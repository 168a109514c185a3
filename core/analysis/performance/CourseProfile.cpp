#include "analysis/performance/CourseProfile.h"

#include "analysis/classification/RaceCourse.h"
#include "analysis/samples/Grade.h"
#include "analysis/statistics/Statistics.h"

#include <QCoreApplication>

namespace debrief {
namespace {

constexpr double profileStepM = 20;

bool showsItsHills(const Terrain& terrain)
{
    constexpr double longestBridgedM = 1000;
    constexpr double leastKnownShare = 0.8;
    double knownM = 0;
    for (std::size_t i = 1; i < terrain.points.size(); ++i) {
        const double gapM = terrain.points[i].distanceM - terrain.points[i - 1].distanceM;
        knownM += gapM <= longestBridgedM ? gapM : 0;
    }
    // Planners without a height map write zero throughout.
    return knownM >= leastKnownShare * terrain.lengthM &&
           std::ranges::any_of(terrain.points, [](const TerrainPoint& point) { return point.altitudeM != 0; });
}

double rawAltitudeM(const Terrain& terrain, double alongM)
{
    const auto after = std::ranges::upper_bound(terrain.points, alongM, {}, &TerrainPoint::distanceM);
    if (after == terrain.points.begin()) {
        return after->altitudeM;
    }
    const TerrainPoint& before = *std::prev(after);
    return after == terrain.points.end()
               ? before.altitudeM
               : std::lerp(before.altitudeM, after->altitudeM,
                           (alongM - before.distanceM) / (after->distanceM - before.distanceM));
}

/// The window narrows toward the ends, so that a slope keeps its grade there.
template <typename Reduce>
std::vector<double> overNeighbours(std::span<const double> values, Reduce reduce)
{
    constexpr std::size_t halfWindow = 5;
    std::vector<double> reduced(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t reach = std::min({halfWindow, i, values.size() - 1 - i});
        reduced[i] = *reduce(values.subspan(i - reach, 2 * reach + 1));
    }
    return reduced;
}

double betweenSteps(const std::vector<double>& values, double steps)
{
    const std::size_t before = std::min(static_cast<std::size_t>(steps), values.size() - 2);
    return std::lerp(values[before], values[before + 1], steps - static_cast<double>(before));
}

} // namespace

double CourseProfile::altitudeAtM(double alongM) const
{
    return betweenSteps(altitudesM, alongM / stepM());
}

double CourseProfile::timeShareAt(double alongM) const
{
    return betweenSteps(pacedM, alongM / stepM()) / pacedM.back();
}

double raceDistanceOf(const Terrain& terrain)
{
    const auto usualM = courseDistanceM(terrain.lengthM);
    return usualM && lapsToCover(terrain, *usualM) ? *usualM : terrain.lengthM;
}

std::optional<int> lapsToCover(const Terrain& terrain, double distanceM)
{
    constexpr double mostMisfitShare = 0.04;
    constexpr double mostLaps = 1000;
    const double laps = terrain.isLoop ? std::clamp(std::round(distanceM / terrain.lengthM), 1.0, mostLaps) : 1;
    return std::abs(laps * terrain.lengthM / distanceM - 1) <= mostMisfitShare ? std::optional(static_cast<int>(laps))
                                                                               : std::nullopt;
}

Result<CourseProfile> profileOf(const Terrain& terrain, double distanceM, int lapCount)
{
    if (!showsItsHills(terrain)) {
        return fail(ErrorCode::Unsupported,
                    QCoreApplication::translate("Course", "The course has no altitude, or too little to show its "
                                                          "hills. Export it as a track with elevation."));
    }
    const double stepCount = std::ceil(distanceM / profileStepM);
    std::vector<double> rawM(static_cast<std::size_t>(stepCount) + 1);
    for (std::size_t i = 0; i < rawM.size(); ++i) {
        const double laps = static_cast<double>(i) * lapCount / stepCount;
        rawM[i] = rawAltitudeM(terrain, (laps - std::min<double>(std::floor(laps), lapCount - 1)) * terrain.lengthM);
    }
    // The median drops what a height map makes of a bridge or a building, and the mean its steps.
    const std::vector<double> withoutSpikesM = overNeighbours(rawM, [](std::span<const double> around) {
        return median({around.begin(), around.end()});
    });
    CourseProfile profile{.distanceM = distanceM,
                          .lapCount = lapCount,
                          .altitudesM = overNeighbours(withoutSpikesM, mean),
                          .pacedM = {0}};
    RunningMean energy;
    for (std::size_t i = 1; i < rawM.size(); ++i) {
        const double riseM = profile.altitudesM[i] - profile.altitudesM[i - 1];
        (riseM > 0 ? profile.ascentM : profile.descentM) += std::abs(riseM);
        const double factor = gradeFactor(riseM / profile.stepM());
        energy.add(factor);
        // At an even pulse, real runners change pace by no more than half as much as the energy would have it.
        profile.pacedM.push_back(profile.pacedM.back() + profile.stepM() * std::sqrt(factor));
    }
    profile.hillFactor = *energy.value();
    return profile;
}

} // namespace debrief
