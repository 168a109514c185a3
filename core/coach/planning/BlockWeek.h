#pragma once

#include "coach/planning/Outlook.h"
#include "coach/planning/Targets.h"

namespace debrief {

/// The runs of one calendar week in a block of training. They follow from the log before its Monday, so that they do
/// not shift as the week goes by, and nothing that was missed is made up.
struct BlockWeek {
    std::array<std::optional<SessionOutline>, daysPerWeek> runs; ///< Monday first.
    std::vector<TrainingWeek> otherSports;
    Phase phase = Phase::Base; ///< Of its days before the taper.
    bool isLighter = false;
    bool isGrowing = false;
};

/// The week of the situation's day. Nothing where the athlete's habits are the plan: with too little history, or with
/// no main race, no aim to build, no limits of their own and no lost volume to regain.
[[nodiscard]] std::optional<BlockWeek> blockWeekOf(const Logbook& logbook, const Situation& situation,
                                                   const TrainingTargets& targets);

/// The longest that a long run may take in a block.
[[nodiscard]] int longRunCeilingMin(const Profile& profile, const std::optional<Race>& goalRace);

} // namespace debrief
