#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

struct ShoeUse {
    Shoe shoe;
    double loggedM = 0;
    std::optional<DateRange> worn;     ///< The days of its first and last workout.
    std::optional<QDate> defaultSince; ///< Only for the pair that new runs get.

    [[nodiscard]] double totalM() const { return shoe.earlierM + loggedM; }
    [[nodiscard]] double usedShare() const { return totalM() / shoe.limitM; }
    [[nodiscard]] bool isWornOut() const { return !shoe.isRetired && usedShare() >= 1; }
    /// Time to buy the next pair, and to run it in.
    [[nodiscard]] bool isNearlyWornOut() const { return !shoe.isRetired && usedShare() >= 0.9 && !isWornOut(); }
};

/// Every pair that the athlete described or wore, with its workouts in the range: the default first, then the last
/// worn, and the retired at the end.
[[nodiscard]] std::vector<ShoeUse> shoeUseIn(const Logbook& logbook, DateRange range = {QDate(), latestDay()});

/// The pair to remind the athlete of: past its limit by the end of `day`, and worn in the four weeks before.
[[nodiscard]] std::optional<ShoeUse> wornOutShoe(const Logbook& logbook, QDate day);

/// The limit that puts the reminder off for a while.
[[nodiscard]] double postponedLimitM(const ShoeUse& use);

} // namespace debrief
