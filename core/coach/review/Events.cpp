#include "coach/review/Events.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr int eventMemoryDays = 28;
constexpr int raceHorizonDays = 21;
constexpr double metresPerRecoveryDay = 3000;
constexpr int longestRaceRecoveryDays = 28;
constexpr int longestRaceDays = 7;

/// The run that takes about as much out of an athlete.
double runEquivalentM(const Outing& outing)
{
    constexpr double speedWithoutDistanceMps = 3;
    if (!outing.distanceM) {
        return outing.durationS * speedWithoutDistanceMps * (outing.sport == Sport::Running ? 1 : 0.4);
    }
    const double metres = outing.mainDistanceM.value_or(*outing.distanceM);
    if (outing.sport == Sport::Cycling) {
        return metres / 8;
    }
    return outing.sport == Sport::Swimming ? metres * 2 : metres;
}

template <typename Test>
std::optional<int> daysSinceLast(QDate day, Test happenedOn)
{
    for (int days = 0; days <= eventMemoryDays; ++days) {
        if (happenedOn(day.addDays(-days))) {
            return days;
        }
    }
    return std::nullopt;
}

/// In the races that finished on `day`.
double racedM(const Logbook& logbook, QDate day)
{
    double metres = 0;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day, longestRaceDays))) {
        metres += outing.is(WorkoutKind::Race) && outing.finishDay == day ? runEquivalentM(outing) : 0;
    }
    return metres;
}

} // namespace

std::optional<RaceRecovery> raceRecoveryOn(const Logbook& logbook, QDate day)
{
    // A race that is still under way in the morning counts as one that finished the day before.
    QDate lastDay = day.addDays(-1);
    for (const Outing& outing : logbook.outingsIn(daysEnding(lastDay, longestRaceDays))) {
        lastDay = std::max(lastDay, outing.is(WorkoutKind::Race) ? outing.finishDay : lastDay);
    }
    for (int dayNumber = 1; dayNumber <= longestRaceRecoveryDays; ++dayNumber) {
        const double metres = racedM(logbook, lastDay.addDays(1 - dayNumber));
        const auto totalDays = static_cast<int>(
            std::clamp(std::round(metres / metresPerRecoveryDay), 1.0, double{longestRaceRecoveryDays}));
        if (metres > 0 && dayNumber <= totalDays) {
            return RaceRecovery{.dayNumber = dayNumber, .restDays = (totalDays + 3) / 4, .totalDays = totalDays};
        }
    }
    return std::nullopt;
}

std::optional<int> daysSinceIllness(const Logbook& logbook, QDate day, QDate knownOn)
{
    return daysSinceLast(day, [&](QDate then) {
        return then <= knownOn && (logbook.profile.illDays.contains(then) ||
                                   std::ranges::any_of(logbook.outingsIn({then, then}), &Outing::wasIll));
    });
}

std::optional<int> daysSinceRace(const Logbook& logbook, QDate day)
{
    return daysSinceLast(day, [&](QDate then) { return then < day && racedM(logbook, then) > 0; });
}

std::optional<UpcomingRace> upcomingRace(const Profile& profile, QDate day)
{
    const auto race = std::ranges::lower_bound(profile.races, day, {}, &Race::day);
    if (race == profile.races.end() || day.daysTo(race->day) > raceHorizonDays) {
        return std::nullopt;
    }
    int taperDays = 5;
    if (race->distanceM > 30'000) {
        taperDays = 14;
    } else if (race->distanceM > 15'000) {
        taperDays = 8;
    }
    return UpcomingRace{*race, static_cast<int>(day.daysTo(race->day)), taperDays};
}

} // namespace debrief
