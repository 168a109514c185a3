#include "demo/Course.h"

#include "demo/Dice.h"

#include <complex>
#include <numbers>

namespace debrief::demo {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// East and north. The last point of a loop is its first.
using Loop = std::vector<std::complex<double>>;

double loopLengthM(const Plan& plan, double expectedM)
{
    // Long runs grow in smaller steps.
    const double step = std::log(plan.type.kind == WorkoutKind::Long ? 1.08 : 1.2);
    return plan.steps.front().distanceM.value_or(std::exp(step * std::round(std::log(expectedM) / step)));
}

Loop junctionsOf(Dice& dice)
{
    constexpr int count = 11;
    const double bulge = dice.between(0, fullTurn);
    const std::complex<double> heading = std::polar(1.0, dice.between(0, fullTurn));
    const double turn = dice.chance(0.5) ? fullTurn : -fullTurn;
    Loop loop;
    for (int i = 0; i < count; ++i) {
        const double angle = turn * (i + dice.between(-0.25, 0.25)) / count;
        const double radius = 1 + 0.3 * std::sin(2 * angle + bulge) + dice.between(-0.25, 0.25);
        loop.push_back(heading * std::polar(radius, angle));
    }
    loop.push_back(loop.front());
    return loop;
}

/// Bends each leg about its middle.
Loop bent(const Loop& loop, double share, Dice& dice)
{
    Loop finer{loop.front()};
    for (std::size_t i = 1; i < loop.size(); ++i) {
        const double along = dice.between(0.35, 0.65);
        const std::complex<double> bend(along, dice.between(-share, share));
        finer.insert(finer.end(), {loop[i - 1] + (loop[i] - loop[i - 1]) * bend, loop[i]});
    }
    return finer;
}

} // namespace

Course::Course(const Plan& plan, double expectedM)
    : m_lengthM(loopLengthM(plan, expectedM))
    , m_seed(QDate::fromJulianDay(std::llround(m_lengthM) * 8 + static_cast<int>(plan.terrain)))
    , m_isWinding(plan.terrain == Terrain::Trail || plan.terrain == Terrain::Hilly)
    , m_heightM(lookUp<double>(plan.terrain, {{Terrain::Flat, 2.5},
                                              {Terrain::Rolling, 13},
                                              {Terrain::Hilly, 27},
                                              {Terrain::Trail, 40},
                                              {Terrain::Indoor, 0}}))
{
    // A ride's hills are as steep, but longer.
    const double swellM = plan.type.sport == Sport::Cycling ? 7600 : 3800;
    const double swells = std::max(1.0, std::round(m_lengthM / swellM));
    m_heightM *= m_lengthM / swells / 3800;
    m_perMetre = fullTurn * swells / m_lengthM;
    m_phase = Dice(m_seed, Stage::Workout).between(0, fullTurn);
}

Course::Spot Course::at(double distanceM) const
{
    constexpr double valleyM = 120;
    constexpr double rippleHeight = 0.2;
    constexpr double ripples = 3.7;
    const double angle = m_phase + m_perMetre * distanceM;
    return {valleyM + m_heightM * (1 + std::sin(angle) + rippleHeight * std::sin(ripples * angle)),
            m_heightM * m_perMetre * (std::cos(angle) + rippleHeight * ripples * std::cos(ripples * angle))};
}

std::vector<RoutePoint> Course::fixesOf(const Samples& samples, QDate day) const
{
    // On open heath, where no street map contradicts them.
    constexpr double homeLatitudeDeg = 53.15;
    constexpr double homeLongitudeDeg = 9.95;
    constexpr double northMPerDegree = 111'195;
    constexpr double eastMPerDegree = 66'686;

    Dice land(m_seed, Stage::Course);
    Loop loop = junctionsOf(land);
    for (const double share : {0.3, m_isWinding ? 0.25 : 0.1, m_isWinding ? 0.2 : 0.04}) {
        loop = bent(loop, share, land);
    }
    std::vector<double> along{0};
    for (std::size_t i = 1; i < loop.size(); ++i) {
        along.push_back(along.back() + std::abs(loop[i] - loop[i - 1]));
    }

    Dice sky(day, Stage::Course);
    Wander eastErrorM(2.5, 40);
    Wander northErrorM(2.5, 40);
    std::vector<RoutePoint> fixes;
    std::size_t next = 1;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double reached = along.back() * samples.distanceM.raw(i) / samples.distanceM.rawValues().back();
        while (next + 1 < loop.size() && along[next] < reached) {
            ++next;
        }
        const double share = (reached - along[next - 1]) / (along[next] - along[next - 1]);
        const std::complex<double> fromHomeM =
            (loop[next - 1] + (loop[next] - loop[next - 1]) * share - loop.front()) * (m_lengthM / along.back());
        fixes.push_back(
            {static_cast<float>(samples.elapsedS[i]),
             static_cast<float>(homeLatitudeDeg + (fromHomeM.imag() + northErrorM.next(sky)) / northMPerDegree),
             static_cast<float>(homeLongitudeDeg + (fromHomeM.real() + eastErrorM.next(sky)) / eastMPerDegree)});
    }
    return fixes;
}

} // namespace debrief::demo
