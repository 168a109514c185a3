#include "coach/review/CoachContext.h"

#include "coach/planning/Targets.h"

namespace debrief {
namespace {

constexpr int contextDays = 14;
constexpr double mostShareAboveEasy = 0.30;
constexpr double leastHardS = 5 * secondsPerMinute;

ZoneVerdict judgeZone(const Entry& entry, const Outing& outing)
{
    // Zones come from land sports; a swimmer's pulse runs lower, and the wrist reads it badly in water.
    if (!outing.isTraining() || !outing.heartRateBpm || outing.sport == Sport::Swimming ||
        outing.is(WorkoutKind::Race) || outing.classification->source == KindSource::Assumed ||
        entry.figures().heartRateFollowsCadence) {
        return ZoneVerdict::NotJudged;
    }
    const int zone = zoneOf(*outing.heartRateBpm, entry.thresholds[ThresholdKind::Lthr]->value);
    const auto hardShare = outing.zones ? shareFromZone(*outing.zones, 3) : std::nullopt;
    if (!outing.wasHard()) {
        const int ceilingBpm = easyCeilingBpm(entry.thresholds, entry.easy);
        if (std::round(*outing.heartRateBpm) > ceilingBpm) {
            return ZoneVerdict::TooHard;
        }
        // Zones that call all of an athlete's easy running hard are more likely wrong than the athlete is.
        if (ceilingBpm > topOfZoneBpm(2, entry.thresholds[ThresholdKind::Lthr]->value)) {
            return zone > 2 || hardShare > mostShareAboveEasy ? ZoneVerdict::NotJudged : ZoneVerdict::Right;
        }
        return hardShare > mostShareAboveEasy ? ZoneVerdict::Borderline : ZoneVerdict::Right;
    }
    if (hardShare && *hardShare * outing.durationS >= leastHardS) {
        return ZoneVerdict::Right;
    }
    // The pulse cannot keep up with short repeats, so a low one says nothing there.
    return hardShare && outing.is(WorkoutKind::Tempo) && zone < 3 && outing.mainDurationS >= 2 * leastHardS
               ? ZoneVerdict::BelowTarget
               : ZoneVerdict::NotJudged;
}

} // namespace

Result<CoachContext> reviewWorkout(const Logbook& logbook, WorkoutId id)
{
    const Entry* asked = logbook.find(id);
    if (asked == nullptr) {
        return fail(unknownWorkout(id));
    }
    const Outing& outing = logbook.outings.at(asked->outingIndex);
    CoachContext context{.entry = *logbook.find(outing.mainId),
                         .outing = outing,
                         .comparison = compareWithSimilar(logbook, asked->outingIndex),
                         .race = reviewRace(logbook, outing),
                         .outlook = outlookAfter(logbook, outing),
                         .planned = reviewAgainstPlan(logbook, outing)};

    for (const Outing& other : logbook.outingsIn(daysEnding(outing.day, contextDays))) {
        if (&other < &outing && other.sport != Sport::Transition) {
            context.recent.push_back(other);
        }
    }
    context.zoneVerdict = judgeZone(context.entry, outing);
    return context;
}

} // namespace debrief
