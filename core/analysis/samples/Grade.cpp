#include "analysis/samples/Grade.h"

#include <algorithm>

namespace debrief {

double gradeFactor(double grade)
{
    // Minetti et al. 2002, in J/kg/m, measured up to a grade of 0.45.
    constexpr double steepestMeasured = 0.45;
    constexpr double flatCost = 3.6;
    // The curve credits descents with more than runners can turn into speed.
    constexpr double lowestFactor = 0.88;

    const double i = std::clamp(grade, -steepestMeasured, steepestMeasured);
    const double cost = ((((155.4 * i - 30.4) * i - 43.3) * i + 46.3) * i + 19.5) * i + flatCost;
    return std::max(cost / flatCost, lowestFactor);
}

} // namespace debrief
