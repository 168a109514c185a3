#include "analysis/samples/Grade.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace debrief {
namespace {

template <typename Number>
inline Number minettiFactor(Number grade)
{
    // Minetti et al. 2002, in J/kg/m, measured up to a grade of 0.45.
    constexpr std::array costByPower{3.6, 19.5, 46.3, -43.3, -30.4, 155.4};
    constexpr auto steepestMeasured = static_cast<Number>(0.45);
    // The curve credits descents with more than runners can turn into speed.
    constexpr auto lowestFactor = static_cast<Number>(0.88);

    const auto term = [&](std::size_t power) { return static_cast<Number>(costByPower[power] / costByPower[0]); };
    const Number i = std::clamp(grade, -steepestMeasured, steepestMeasured);
    return std::max(((((term(5) * i + term(4)) * i + term(3)) * i + term(2)) * i + term(1)) * i + 1, lowestFactor);
}

} // namespace

double gradeFactor(double grade)
{
    return minettiFactor(grade);
}

std::vector<float> gradeFactorsOf(std::span<const float> grades, std::size_t size)
{
    std::vector<float> factors(size, 1);
    std::ranges::transform(grades.first(std::min(size, grades.size())), factors.begin(),
                           [](float grade) { return minettiFactor(std::isnan(grade) ? 0 : grade); });
    return factors;
}

} // namespace debrief
