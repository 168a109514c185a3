#pragma once

#include "demo/Condition.h"
#include "demo/Dice.h"

namespace debrief::demo {

/// One second of movement, as the sensors report it.
struct Motion {
    double speedMps = 0;
    double effort = 0; ///< A share of threshold, on the running scale.
    double cadencePerMin = 0;
    std::optional<double> powerW;
    std::optional<double> groundContactMs;
    std::optional<double> verticalOscillationMm;
};

/// The athlete during one workout, second by second.
class Body {
public:
    Body(const Plan& plan, const Condition& condition, Dice& dice);

    [[nodiscard]] Motion move(double intensity, double grade);
    /// Heart rate follows the effort with a lag, and drifts up with time and heat.
    [[nodiscard]] double beat(double effort);
    void standStill(int seconds);

    [[nodiscard]] double temperatureC() const { return m_condition.temperatureC; }

private:
    Motion run(double intensity, double grade);
    Motion pedal(double intensity, double grade);

    Sport m_sport;
    Terrain m_terrain;
    Condition m_condition;
    Dice& m_dice;
    double m_strideOfTheDay;           ///< In deviations; a strap never sits the same twice.
    std::optional<double> m_fadeOverS; ///< The length of a run whose second half is too much for the legs.
    double m_movingS = 0;
    double m_speedMps = 0;
    double m_pulseBpm = 85;
    Wander m_effortNoise{0.018, 45};
    Wander m_powerNoise{0.11, 6};
    Wander m_pulseNoise{1.3, 12};
    Wander m_strideNoise{1, 20};
};

} // namespace debrief::demo
