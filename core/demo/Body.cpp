#include "demo/Body.h"

#include "analysis/samples/Grade.h"

#include <algorithm>

namespace debrief::demo {

Body::Body(const Plan& plan, const Condition& condition, Dice& dice)
    : m_sport(plan.type.sport)
    , m_terrain(plan.terrain)
    , m_condition(condition)
    , m_dice(dice)
    , m_strideOfTheDay(dice.scatter(1))
{
    constexpr double roomTemperatureC = 19;
    if (m_terrain == Terrain::Indoor) {
        m_condition.temperatureC = roomTemperatureC;
    }
    // A long run that starts on heavy legs, as about one in three does, ends in a fade.
    constexpr double heavyLegs = 0.45;
    if (plan.type == WorkoutType{Sport::Running, WorkoutKind::Long} && m_strideOfTheDay > heavyLegs) {
        m_fadeOverS = plan.steps.front().durationS;
    }
}

Motion Body::move(double intensity, double grade)
{
    ++m_movingS;
    const double steadiness = m_terrain == Terrain::Indoor ? 0.2 : 1;
    intensity *= m_condition.eagerness * (1 + steadiness * m_effortNoise.next(m_dice));
    return m_sport == Sport::Cycling ? pedal(intensity, grade) : run(intensity, grade);
}

Motion Body::run(double intensity, double grade)
{
    // Runners slow on a climb, but not by enough to keep the effort even.
    constexpr double shareOfHillAsEffort = 0.2;
    constexpr double paceLagS = 4;
    const double cost = gradeFactor(grade);
    const double effort = intensity * (1 + shareOfHillAsEffort * (cost - 1));
    const double footing = m_terrain == Terrain::Trail ? 0.96 : 1;
    const double wantedMps = m_condition.ability.thresholdSpeedMps * m_condition.form * footing * effort / cost;
    m_speedMps += (wantedMps - m_speedMps) / paceLagS;

    constexpr double easyMps = 2.8;
    const double fasterMps = m_speedMps - easyMps;
    const double tiredness = m_movingS / secondsPerHour;
    const double fade = m_fadeOverS ? std::max(0.0, 2 * m_movingS / *m_fadeOverS - 1) * (4 + m_strideOfTheDay) : 0;
    // Fitter legs are quicker off the ground at any pace.
    const double unfitMps = 3.55 - m_condition.ability.thresholdSpeedMps;
    // A slower stride is also longer on the ground and bouncier.
    const double slowness = m_strideNoise.next(m_dice) + 0.7 * m_strideOfTheDay + 0.8 * tiredness + fade + 8 * unfitMps;
    return {
        .speedMps = std::max(0.0, m_speedMps + m_dice.scatter(0.03)),
        .effort = effort,
        .cadencePerMin = 168 + 9 * fasterMps + 15 * grade - slowness + m_dice.scatter(0.7),
        .groundContactMs =
            262 - 36 * fasterMps + 40 * grade + 2.5 * slowness + fade + 20 * unfitMps + m_dice.scatter(3),
        .verticalOscillationMm = 86 + 4 * fasterMps - 70 * grade + 0.9 * slowness + m_dice.scatter(1.5),
    };
}

Motion Body::pedal(double intensity, double grade)
{
    constexpr double massKg = 82;
    constexpr double gravityMps2 = 9.81;
    constexpr double rollingResistance = 0.005;
    constexpr double dragKgPerM = 0.22;
    constexpr double coastingGrade = -0.035;
    const bool isCoasting = grade < coastingGrade;
    const double surge = (m_terrain == Terrain::Indoor ? 0.3 : 1) * m_powerNoise.next(m_dice);
    const double share = isCoasting ? 0 : std::max(0.0, intensity * (1 + 6 * grade + surge));
    const double powerW = share * m_condition.ability.ftpW * m_condition.form;
    const double pushN = powerW / std::max(m_speedMps, 2.0);
    const double resistanceN =
        massKg * gravityMps2 * (rollingResistance + grade) + dragKgPerM * m_speedMps * m_speedMps;
    m_speedMps = std::max(1.0, m_speedMps + (pushN - resistanceN) / massKg);
    return {
        .speedMps = m_speedMps,
        // Two thirds of FTP feels like an easy run.
        .effort = 0.3 + 0.68 * share,
        .cadencePerMin = isCoasting ? 0 : std::round(87 - 150 * grade + 2.5 * m_strideNoise.next(m_dice)),
        .powerW = std::round(powerW),
    };
}

double Body::beat(double effort)
{
    constexpr double pulsePerEffort = 0.9;
    constexpr double standingBpm = 95;
    constexpr double riseLagS = 28;
    constexpr double fallLagS = 45;
    const double heatC = std::max(0.0, m_condition.temperatureC - 12);
    const double driftBpm = (4 + 0.25 * heatC) * m_movingS / secondsPerHour;
    const double steadyBpm =
        thresholdBpm * (1 - pulsePerEffort * (1 - effort)) + m_condition.pulseOffsetBpm + driftBpm - 2;
    const double wantedBpm = std::clamp(steadyBpm, standingBpm, maximumBpm);
    m_pulseBpm += (wantedBpm - m_pulseBpm) / (wantedBpm > m_pulseBpm ? riseLagS : fallLagS);
    return std::min(maximumBpm, std::round(m_pulseBpm + m_pulseNoise.next(m_dice)));
}

void Body::standStill(int seconds)
{
    m_speedMps /= 2;
    for (int i = 0; i < seconds; ++i) {
        std::ignore = beat(0);
    }
}

} // namespace debrief::demo
