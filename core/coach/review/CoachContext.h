#pragma once

#include "analysis/performance/Comparison.h"
#include "analysis/performance/RaceReview.h"
#include "analysis/performance/Records.h"
#include "coach/planning/Outlook.h"
#include "coach/review/SessionReview.h"
#include "domain/Result.h"

namespace debrief {

/// Whether the heart rate suited the kind of workout.
enum class ZoneVerdict {
    NotJudged, ///< The kind, or the sport, gives nothing to hold it against.
    Right,
    Borderline, ///< Easy on average, with a good part of it above.
    TooHard,
    BelowTarget,
};

constexpr auto describe(ZoneVerdict /*tag*/)
{
    using enum ZoneVerdict;
    return std::to_array<EnumRow<ZoneVerdict>>({
        {NotJudged, "not_judged"},
        {Right, "right"},
        {Borderline, "borderline"},
        {TooHard, "too_hard"},
        {BelowTarget, "below_target"},
    });
}

/// Every finding about one workout. The cards, and anything that a language model says, rest on this alone.
struct CoachContext {
    Entry entry; ///< The main recording of the outing.
    Outing outing;
    Comparison comparison;
    std::optional<RaceReview> race;
    std::optional<why::Record> record;
    std::optional<double> multisportS; ///< Of a leg: the time of all legs and transitions together.

    std::vector<Outing> recent; ///< Of any sport, in the two weeks before, oldest first.
    ZoneVerdict zoneVerdict = ZoneVerdict::NotJudged;
    Outlook outlook; ///< For the day after.
    std::optional<SessionReview> planned;
};

[[nodiscard]] Result<CoachContext> reviewWorkout(const Logbook& logbook, WorkoutId id);

} // namespace debrief
