#pragma once

#include "coach/planning/BlockWeek.h"

namespace debrief {

/// What a day would hold if nothing spoke against it.
struct IntendedDay {
    std::optional<SessionOutline> main;  ///< Nothing means rest.
    std::vector<SessionOutline> seconds; ///< Easy ones in other sports.
    DurationLabel label = DurationLabel::Standard;
    PlanReason reason = PlanReason::RestDay;
    Phase phase = Phase::Maintain;
    bool isLighterWeek = false;
    bool isInBlock = false;
};

/// From the block's week, else from the athlete's habits; then as the athlete moved, skipped or blocked it.
[[nodiscard]] IntendedDay intendedDay(const Logbook& logbook, const Situation& situation,
                                      const Progression& progression, const std::optional<BlockWeek>& block);

} // namespace debrief
