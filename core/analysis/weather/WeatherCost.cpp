#include "analysis/weather/WeatherCost.h"

#include <algorithm>
#include <cmath>

namespace debrief {
namespace {

/// By Magnus's formula, in units that cancel.
double vapourPressureAt(double celsius)
{
    return std::exp(17.625 * celsius / (243.04 + celsius));
}

double humidityPercentOf(const Weather& weather)
{
    constexpr double ordinaryPercent = 60;
    if (weather.humidityPercent || !weather.dewPointC) {
        return weather.humidityPercent.value_or(ordinaryPercent);
    }
    return 100 * std::min(vapourPressureAt(*weather.dewPointC) / vapourPressureAt(weather.temperatureC), 1.0);
}

WeatherExposure exposureTo(const std::optional<Weather>& weather)
{
    return weather ? WeatherExposure{heatExcessC(*weather), windCostPercent(*weather)} : WeatherExposure{};
}

/// Efficiency changes with the season, the ground and the effort, so only like runs of one fortnight are compared.
bool areLikeRuns(const Entry& earlier, const Entry& later)
{
    constexpr int farthestApartDays = 14;
    constexpr double mostSpeedShare = 0.2;
    return earlier.day.daysTo(later.day) <= farthestApartDays && earlier.summary().surface == later.summary().surface &&
           std::abs(later.ownEasy->output / earlier.ownEasy->output - 1) <= mostSpeedShare;
}

} // namespace

double wetBulbGlobeC(const Weather& weather)
{
    constexpr double strongestSunKw = 0.836; // The fit turns back beyond it.
    const double airC = weather.temperatureC;
    const double humidity = humidityPercentOf(weather);
    const double sunKw = std::min(weather.sunWPerM2.value_or(200) / 1000, strongestSunKw);
    return 0.735 * airC + 0.0374 * humidity + 0.00292 * airC * humidity + 7.619 * sunKw - 4.557 * sunKw * sunKw -
           0.0572 * weather.windMps.value_or(2) - 4.064;
}

double heatExcessC(const Weather& weather)
{
    constexpr double bestUpToC = 15;
    return std::max(wetBulbGlobeC(weather) - bestUpToC, 0.0);
}

double windCostPercent(const Weather& weather)
{
    // Drag goes with the square of the airspeed, so a tailwind gives back less than a headwind took. At chest height
    // the wind is about half that at 10 m.
    constexpr double percentPerSquare = 0.025;
    constexpr double breezeMps = 4;
    constexpr double galeMps = 17;
    const double windMps = std::clamp(weather.windMps.value_or(0), breezeMps, galeMps);
    return percentPerSquare * (windMps * windMps - breezeMps * breezeMps);
}

std::optional<Weather> airOf(const Workout& workout)
{
    std::optional<Weather> air = workout.weather;
    if (const auto typedC = workout.edits.temperatureC; air && typedC) {
        // The air holds the same water, whatever its temperature.
        air->temperatureC = *typedC;
        if (air->dewPointC) {
            air->dewPointC = std::min(*air->dewPointC, *typedC);
            air->humidityPercent.reset();
        }
    }
    return air;
}

why::Estimate revisedCost(const why::Estimate& published, const std::optional<why::Estimate>& own)
{
    if (!own) {
        return published;
    }
    // However many they are, everyday runs are no experiment: the published figure keeps a fifth of the say.
    const double publishedVariance = published.error * published.error;
    const double ownVariance = std::max(own->error * own->error, publishedVariance / 4);
    const double ownShare = publishedVariance / (publishedVariance + ownVariance);
    // Nobody is helped by heat or wind.
    return {std::clamp(std::lerp(published.value, own->value, ownShare), published.value / 4, 3 * published.value),
            std::sqrt(ownShare * ownVariance), published.degreesOfFreedom};
}

WeatherExposure exposureOf(const Entry& entry)
{
    return entry.summary().sport == Sport::Running ? exposureTo(airOf(entry.workout)) : WeatherExposure{};
}

HeatEvidence::HeatEvidence(std::span<const Entry> entries)
{
    for (const Entry& entry : entries) {
        add(entry);
    }
}

void HeatEvidence::add(const Entry& entry)
{
    constexpr double mostSurprisePercent = 10; // Beyond it, something other than heat was at work.
    const auto& easy = entry.ownEasy;
    if (!entry.workout.weather || !easy || !easy->heartRateBpm || !entry.output || entry.workout.edits.wasIll ||
        entry.figures().heartRateFollowsCadence) {
        return;
    }
    const WeatherExposure exposure = exposureOf(entry);
    const Witness later{&entry, exposure.heatExcessC,
                        100 * std::log(*easy->heartRateBpm / easy->output) - exposure.windCostPercent};
    if (m_last && areLikeRuns(*m_last->run, entry) && later.excessC != m_last->excessC) {
        const double warmerC = later.excessC - m_last->excessC;
        m_pairs.push_back({m_last->run->day, warmerC,
                           std::clamp(later.strainPercent - m_last->strainPercent - publishedHeatCost.value * warmerC,
                                      -mostSurprisePercent, mostSurprisePercent)});
    }
    m_last = later;
}

void HeatEvidence::dropBefore(QDate day)
{
    while (!m_pairs.empty() && m_pairs.front().earlierDay < day) {
        m_pairs.pop_front();
    }
}

std::optional<why::Estimate> HeatEvidence::ownCost() const
{
    constexpr std::size_t fewestPairs = 10;
    constexpr double overlapFactor = 1.5; // Each run is in two pairs.
    if (m_pairs.size() < fewestPairs) {
        return std::nullopt;
    }
    double heatSquares = 0;
    double products = 0;
    double surpriseSquares = 0;
    for (const Pair& pair : m_pairs) {
        heatSquares += pair.warmerC * pair.warmerC;
        products += pair.warmerC * pair.surprisePercent;
        surpriseSquares += pair.surprisePercent * pair.surprisePercent;
    }
    const auto degreesOfFreedom = static_cast<double>(m_pairs.size() - 1);
    const double variance = std::max(surpriseSquares - products * products / heatSquares, 0.0) / degreesOfFreedom;
    return why::Estimate{publishedHeatCost.value + products / heatSquares,
                         std::sqrt(overlapFactor * variance / heatSquares), degreesOfFreedom};
}

WeatherTolerance::WeatherTolerance(const HeatEvidence& evidence)
    : m_percentPerC(revisedCost(publishedHeatCost, evidence.ownCost()).value)
{
}

WeatherTolerance::WeatherTolerance(std::span<const Entry> entries)
    : WeatherTolerance(HeatEvidence(entries))
{
}

WeatherTolerance::WeatherTolerance(const Logbook& logbook, QDate day)
    : WeatherTolerance(logbook.entriesIn({day.addYears(-1), day}))
{
}

WeatherCost WeatherTolerance::costOf(const std::optional<Weather>& weather) const
{
    return costOf(exposureTo(weather));
}

WeatherCost WeatherTolerance::costOf(const Entry& entry) const
{
    return costOf(exposureOf(entry));
}

WeatherCost WeatherTolerance::costOf(const Outing& outing) const
{
    return outing.sport == Sport::Running ? costOf(outing.weather) : WeatherCost{};
}

std::optional<double> WeatherTolerance::coolEfficiencyOf(const Outing& outing) const
{
    const auto efficiency = outing.efficiency();
    return efficiency ? std::optional(*efficiency * costOf(outing).factor()) : std::nullopt;
}

} // namespace debrief
