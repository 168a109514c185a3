#include "coach/review/Events.h"

#include "coach/planning/RaceDemands.h"
#include "coach/planning/Schedule.h"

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

std::optional<int> daysSince(QDate then, QDate day)
{
    const auto days = static_cast<int>(then.daysTo(day));
    return then.isValid() && days <= eventMemoryDays ? std::optional(days) : std::nullopt;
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
    if (!daysSinceRace(logbook, lastDay.addDays(1))) {
        return std::nullopt;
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
    const QDate lastKnown = std::min(day, knownOn);
    const std::set<QDate>& illDays = logbook.profile.illDays;
    const auto later = illDays.upper_bound(lastKnown);
    QDate last = later == illDays.begin() ? QDate() : *std::prev(later);
    for (const Outing& outing : logbook.outingsIn(daysEnding(lastKnown, eventMemoryDays + 1))) {
        last = outing.wasIll ? std::max(last, outing.day) : last;
    }
    return daysSince(last, day);
}

std::optional<int> daysSinceRace(const Logbook& logbook, QDate day)
{
    QDate last;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day, eventMemoryDays + longestRaceDays))) {
        if (outing.is(WorkoutKind::Race) && outing.finishDay < day && runEquivalentM(outing) > 0) {
            last = std::max(last, outing.finishDay);
        }
    }
    return daysSince(last, day);
}

std::optional<UpcomingRace> upcomingRace(const Profile& profile, QDate day)
{
    std::optional<UpcomingRace> nearest;
    for (const Race& race : profile.races) {
        if (race.day < day || day.daysTo(race.day) > raceHorizonDays) {
            continue;
        }
        const int taperDays = lookUp<int>(
            race.priority,
            {{RacePriority::A, demandsOf(race.distanceM).taperDays()}, {RacePriority::B, 3}, {RacePriority::C, 1}});
        const UpcomingRace upcoming{race, static_cast<int>(day.daysTo(race.day)), taperDays};
        if (upcoming.isTapering()) {
            return upcoming;
        }
        nearest = nearest.value_or(upcoming);
    }
    return nearest;
}

std::optional<Race> nextMainRace(const Profile& profile, QDate day)
{
    const auto next = std::ranges::find_if(
        profile.races, [&](const Race& race) { return race.day >= day && race.priority == RacePriority::A; });
    return next == profile.races.end() ? std::nullopt : std::optional(*next);
}

std::optional<Comeback> comebackOn(const Logbook& logbook, QDate day)
{
    constexpr int longestComebackDays = 28;
    constexpr int fewestRunsBeforeABreak = 6; // In four weeks. With fewer, a week without one is the habit.
    QDate next = day;
    for (const Outing& outing : std::views::reverse(logbook.outingsIn({QDate(), day.addDays(-1)}))) {
        if (!isTrainingRun(outing)) {
            continue;
        }
        const auto breakDays = static_cast<int>(outing.finishDay.daysTo(next)) - 1;
        const Comeback comeback{outing.day, breakDays, static_cast<int>(next.daysTo(day)),
                                std::min(breakDays, longestComebackDays)};
        if (comeback.daysBack >= longestComebackDays) {
            break;
        }
        if (breakDays >= daysOffThatAreABreak && comeback.daysBack < comeback.totalDays &&
            std::ranges::count_if(logbook.outingsIn(daysEnding(outing.day, eventMemoryDays)), isTrainingRun) >=
                fewestRunsBeforeABreak) {
            return comeback;
        }
        next = outing.day;
    }
    return std::nullopt;
}

} // namespace debrief
