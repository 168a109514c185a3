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

/// The next saved race, if it is within three weeks.
[[nodiscard]] std::optional<UpcomingRace> upcomingRace(const Profile& profile, QDate day);

/// A rest day, then three short easy ones.
inline constexpr int daysToReturnFromIllness = 4;

} // namespace debrief
