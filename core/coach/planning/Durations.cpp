#include "coach/planning/Durations.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int usualWindowDays = 56;
constexpr int longestWindowDays = 30;
constexpr double shortShare = 0.7;
constexpr double longShare = 1.2;
constexpr int stepMin = 5;
constexpr int shortestMin = 15;

int stepBelow(double minutes)
{
    return std::max(shortestMin, static_cast<int>(minutes / stepMin) * stepMin);
}

/// A modest easy workout, for an athlete whose own is not known yet.
double starterMin(Sport sport)
{
    if (sport == Sport::Cycling) {
        return 60;
    }
    return sport == Sport::Swimming ? 30 : 35;
}

template <typename Read>
std::vector<double> recentValues(const Logbook& logbook, WorkoutType type, QDate day, Read read)
{
    std::vector<double> values;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day.addDays(-1), usualWindowDays))) {
        if (outing.sport == type.sport && outing.is(type.kind) && outing.isTraining()) {
            if (const std::optional<double> value = std::invoke(read, outing)) {
                values.push_back(*value);
            }
        }
    }
    return values;
}

double standardMinutes(const Logbook& logbook, WorkoutType type, QDate day)
{
    if (type.kind == WorkoutKind::Easy) {
        // One or two workouts are no habit, and may have been special.
        const std::vector<double> durationsS = recentValues(logbook, type, day, &Outing::durationS);
        const double usual = median(durationsS).value_or(starterMin(type.sport) * secondsPerMinute) / secondsPerMinute;
        return durationsS.size() >= 3 ? usual : std::min(usual, 1.3 * starterMin(type.sport));
    }
    if (const auto usual = usualDurationMin(logbook, type, day)) {
        return *usual;
    }
    const double easyMin = standardMinutes(logbook, {type.sport, WorkoutKind::Easy}, day);
    if (type.kind == WorkoutKind::Long) {
        return 1.4 * easyMin;
    }
    return type.kind == WorkoutKind::Recovery ? shortShare * easyMin : easyMin;
}

/// Stays within a tenth of the longest of 30 days, in time and in distance, so that our advice never trips our flag.
/// A race is no base to build on.
std::optional<double> safeLimitMin(const Logbook& logbook, WorkoutType type, QDate day)
{
    double longestS = 0;
    double farthestM = 0;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day.addDays(-1), longestWindowDays))) {
        if (outing.sport == type.sport && outing.isTraining() && !outing.is(WorkoutKind::Race)) {
            longestS = std::max(longestS, outing.durationS);
            farthestM = std::max(farthestM, outing.distanceM.value_or(0));
        }
    }
    const auto speedMps = median(recentValues(logbook, type, day, &Outing::speedMps));
    if (type.sport == Sport::Running && speedMps && farthestM > 0) {
        longestS = std::min(longestS, farthestM / *speedMps);
    }
    return longestS > 0 ? std::optional(longRunJumpFactor * longestS / secondsPerMinute) : std::nullopt;
}

} // namespace

int nearestFiveMin(double minutes)
{
    return std::max(shortestMin, static_cast<int>(std::lround(minutes / stepMin)) * stepMin);
}

int ceilingMin(const Profile& profile, WorkoutType type)
{
    if (const auto set = profile.ceilingsMin.find(type); set != profile.ceilingsMin.end()) {
        return set->second;
    }
    const bool isLong = type.kind == WorkoutKind::Long;
    if (type.sport == Sport::Cycling) {
        return isLong ? 300 : 150;
    }
    return isLong && type.sport == Sport::Running ? 150 : 90;
}

std::optional<double> usualDurationMin(const Logbook& logbook, WorkoutType type, QDate day)
{
    const auto seconds = median(recentValues(logbook, type, day, &Outing::durationS));
    return seconds ? std::optional(*seconds / secondsPerMinute) : std::nullopt;
}

AllowedDurations allowedDurations(const Logbook& logbook, WorkoutType type, QDate day)
{
    const double usualMin = standardMinutes(logbook, type, day);
    const int ceiling = ceilingMin(logbook.profile, type);
    const auto safeMin = safeLimitMin(logbook, type, day);

    int standardMin = nearestFiveMin(usualMin);
    if (safeMin) {
        standardMin = std::min(standardMin, stepBelow(*safeMin));
    }
    // A default ceiling stops growth, but only the athlete's own cuts what they already do.
    if (logbook.profile.ceilingsMin.contains(type)) {
        standardMin = std::min(standardMin, ceiling);
    }
    const int longMin = std::min({nearestFiveMin(longShare * usualMin), stepBelow(safeMin.value_or(0)), ceiling});
    return {.shortMin = std::min(standardMin, nearestFiveMin(shortShare * standardMin)),
            .standardMin = standardMin,
            .longMin = longMin > standardMin ? std::optional(longMin) : std::nullopt};
}

} // namespace debrief
