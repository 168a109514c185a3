#include "formats/apple/HealthUnits.h"

#include "domain/Lengths.h"
#include "domain/Time.h"
#include "formats/xml/XmlValues.h"

namespace debrief::formats::apple {
namespace {

struct HealthUnit {
    std::string_view name;
    std::string_view base;
    double inBase;
};

constexpr std::array<HealthUnit, 15> healthUnits{{
    {"count/min", "count/min", 1},
    {"count/s", "count/min", secondsPerMinute},
    {"m", "m", 1},
    {"km", "m", metresPerKm},
    {"cm", "m", 0.01},
    {"mm", "m", 0.001},
    {"mi", "m", metresPerMile},
    {"yd", "m", metresPerYard},
    {"ft", "m", metresPerFoot},
    {"in", "m", metresPerFoot / 12},
    {"s", "s", 1},
    {"sec", "s", 1},
    {"ms", "s", 0.001},
    {"min", "s", secondsPerMinute},
    {"hr", "s", secondsPerHour},
}};

} // namespace

std::optional<double> amountIn(std::string_view wantedUnit, std::string_view number, std::string_view unit)
{
    const auto value = xml::numberOf(number);
    if (!value || unit == wantedUnit) {
        return value;
    }
    const auto from = std::ranges::find(healthUnits, unit, &HealthUnit::name);
    const auto to = std::ranges::find(healthUnits, wantedUnit, &HealthUnit::name);
    const bool areAlike = from != healthUnits.end() && to != healthUnits.end() && from->base == to->base;
    return areAlike ? std::optional(*value * from->inBase / to->inBase) : std::nullopt;
}

} // namespace debrief::formats::apple
