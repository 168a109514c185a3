#include "coach/review/CoachContext.h"

#include "coach/planning/Targets.h"

namespace debrief {
namespace {

constexpr int contextDays = 14;
constexpr double mostShareAboveEasy = 0.30;
constexpr double leastHardS = 5 * secondsPerMinute;

/// From the start of the first piece of work to the end of the last.
double workSpanS(const Entry& entry, const Outing& outing)
{
    if (entry.parts.empty()) {
        return outing.durationS;
    }
    return totalS(entry.parts) - totalS(partsOfKind(entry.parts, PartKind::WarmUp)) -
           totalS(partsOfKind(entry.parts, PartKind::CoolDown));
}

ZoneVerdict judgeHardDay(const Entry& entry, const Outing& outing, int zone)
{
    const auto hardShare = outing.zones ? shareFromZone(*outing.zones, 3) : std::nullopt;
    if (!hardShare) {
        return ZoneVerdict::NotJudged;
    }
    if (*hardShare * outing.durationS >= leastHardS) {
        // Zones that count the warm-up as hard too say nothing of the work.
        return *hardShare * outing.durationS <= workSpanS(entry, outing) + leastHardS ? ZoneVerdict::Right
                                                                                      : ZoneVerdict::NotJudged;
    }
    // The pulse cannot keep up with short repeats, so a low one says nothing there.
    return outing.is(WorkoutKind::Tempo) && zone < 3 && outing.mainDurationS >= 2 * leastHardS
               ? ZoneVerdict::BelowTarget
               : ZoneVerdict::NotJudged;
}

ZoneVerdict judgeZone(const Entry& entry, const Outing& outing, const Comparison& comparison)
{
    // Zones come from land sports; a swimmer's pulse runs lower, and the wrist reads it badly in water.
    if (!outing.isTraining() || !outing.heartRateBpm || outing.sport == Sport::Swimming ||
        outing.is(WorkoutKind::Race) || outing.classification->source == KindSource::Assumed ||
        entry.figures().heartRateFollowsCadence || comparison.isPulseDoubtful()) {
        return ZoneVerdict::NotJudged;
    }
    const int zone = zoneOf(*outing.heartRateBpm, entry.thresholds[ThresholdKind::Lthr]->value);
    // Zones that fault all of an athlete's workouts of one kind are more likely wrong than the athlete is.
    const auto unlessAsEver = [&](ZoneVerdict fault, Direction departure) {
        const bool isAsEver = comparison.heartRateBpm && comparison.heartRateBpm->direction != departure;
        return isAsEver && !entry.thresholds.isFrom(ThresholdKind::Lthr, ThresholdSource::Athlete)
                   ? ZoneVerdict::NotJudged
                   : fault;
    };
    if (outing.wasHard()) {
        const ZoneVerdict verdict = judgeHardDay(entry, outing, zone);
        return verdict == ZoneVerdict::BelowTarget ? unlessAsEver(verdict, Direction::Lower) : verdict;
    }
    const auto hardShare = outing.zones ? shareFromZone(*outing.zones, 3) : std::nullopt;
    const int ceilingBpm = easyCeilingBpm(entry.thresholds, entry.easy);
    if (std::round(*outing.heartRateBpm) > ceilingBpm) {
        // Without a pace or a power, only the athlete can say that it was meant to be easy.
        return outing.output || outing.classification->source == KindSource::Athlete
                   ? unlessAsEver(ZoneVerdict::TooHard, Direction::Higher)
                   : ZoneVerdict::NotJudged;
    }
    if (ceilingBpm > topOfZoneBpm(2, entry.thresholds[ThresholdKind::Lthr]->value)) {
        return zone > 2 || hardShare > mostShareAboveEasy ? ZoneVerdict::NotJudged : ZoneVerdict::Right;
    }
    return hardShare > mostShareAboveEasy ? ZoneVerdict::Borderline : ZoneVerdict::Right;
}

std::optional<double> multisportTimeS(const Logbook& logbook, const Entry& leg)
{
    if (!leg.summary().isMultisportLeg) {
        return std::nullopt;
    }
    double seconds = 0;
    for (const Entry& entry : logbook.entriesIn({leg.day, leg.day})) {
        seconds += entry.summary().isMultisportLeg ? entry.summary().elapsedS : 0;
    }
    return seconds;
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
                         .record = why::recordSetIn(logbook, outing),
                         .multisportS = multisportTimeS(logbook, *asked),
                         .outlook = outlookAfter(logbook, outing),
                         .planned = reviewAgainstPlan(logbook, outing)};

    for (const Outing& other : logbook.outingsIn(daysEnding(outing.day, contextDays))) {
        if (&other < &outing && other.sport != Sport::Transition) {
            context.recent.push_back(other);
        }
    }
    context.zoneVerdict = judgeZone(context.entry, outing, context.comparison);
    return context;
}

} // namespace debrief
