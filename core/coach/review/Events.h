#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

// Races and illness: the things that overrule an ordinary week. Each looks at what is known by the morning of `day`.

struct RaceRecovery {
    int dayNumber = 1; ///< 1 on the day after the finish.
    int restDays = 0;
    int totalDays = 0;
};

[[nodiscard]] std::optional<RaceRecovery> raceRecoveryOn(const Logbook& logbook, QDate day);

/// Since the last day or workout marked ill up to `knownOn`, if that was within four weeks.
[[nodiscard]] std::optional<int> daysSinceIllness(const Logbook& logbook, QDate day, QDate knownOn);

/// Since the last race, if that was within four weeks.
[[nodiscard]] std::optional<int> daysSinceRace(const Logbook& logbook, QDate day);

struct UpcomingRace {
    Race race;
    int daysToGo = 0;
    int taperDays = 0;

    [[nodiscard]] bool isTapering() const { return daysToGo <= taperDays; }
};

/// Of the saved races within three weeks, the nearest that calls for easing off; else the nearest.
[[nodiscard]] std::optional<UpcomingRace> upcomingRace(const Profile& profile, QDate day);

/// A main race that is farther off is not planned for yet.
inline constexpr int farthestRaceDays = 52 * daysPerWeek;

/// The next main race from `day` on, however far off.
[[nodiscard]] std::optional<Race> nextMainRace(const Profile& profile, QDate day);

inline constexpr int daysOffThatAreABreak = 7;

/// The easy days after a break from running. They last as long as the break did, four weeks at most.
struct Comeback {
    QDate lastRunBefore;
    int breakDays = 0;
    int daysBack = 0; ///< 0 until the first run.
    int totalDays = 0;
};

[[nodiscard]] std::optional<Comeback> comebackOn(const Logbook& logbook, QDate day);

/// A rest day, then three short easy ones.
inline constexpr int daysToReturnFromIllness = 4;

} // namespace debrief
