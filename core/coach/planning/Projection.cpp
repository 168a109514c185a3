#include "coach/planning/Projection.h"

#include "coach/planning/BlockWeek.h"
#include "coach/planning/SessionLibrary.h"

namespace debrief {
namespace {

/// As much of the log before `day` as the coach's rules read. Copying ten years would take longer than planning one.
Logbook recentLogBefore(const Logbook& logbook, QDate day, QDate knownOn)
{
    constexpr int readDays = 26 * daysPerWeek;
    const auto copyOf = []<typename Item>(std::span<const Item> items) {
        return std::vector(items.begin(), items.end());
    };
    const QDate eve = day.addDays(-1);
    // A break counts from the workouts before it, however long ago.
    const std::span<const Outing> before = logbook.outingsIn({QDate(), eve});
    const QDate lastActive = before.empty() ? eve : before.back().day;
    Logbook recent{.profile = logbook.profile,
                   .entries = copyOf(logbook.entriesIn(daysEnding(eve, daysPerWeek))),
                   .outings = copyOf(logbook.outingsIn(daysEnding(lastActive, readDays))),
                   .wellness = copyOf(logbook.wellnessIn(daysEnding(knownOn, readDays))),
                   .fitness = logbook.fitness,
                   .forecast = logbook.forecast};
    recent.fitness.cutFrom(day);
    recent.profile.illDays.erase(recent.profile.illDays.upper_bound(knownOn), recent.profile.illDays.end());
    recent.profile.checkIns.erase(recent.profile.checkIns.upper_bound(knownOn), recent.profile.checkIns.end());
    return recent;
}

Outing imaginedOuting(const PlannedSession& session, QDate day, const TrainingTargets& targets)
{
    const double durationS = session.durationMin * secondsPerMinute;
    return {.day = day,
            .finishDay = day,
            .sport = session.type.sport,
            .classification = Classification{session.type.kind, KindSource::Athlete},
            .durationS = durationS,
            .tss = expectedTss(session, targets),
            .distanceM = session.distanceM,
            .speedMps = session.distanceM ? std::optional(*session.distanceM / durationS) : std::nullopt};
}

} // namespace

std::vector<PlanDay> projectDays(const Logbook& logbook, DateRange days, QDate knownOn, const TrainingTargets& targets)
{
    Logbook imagined = recentLogBefore(logbook, days.first, knownOn);
    std::vector<PlanDay> planned;
    planned.reserve(std::max<qint64>(0, days.first.daysTo(days.last) + 1));
    std::optional<BlockWeek> block;
    for (QDate day = days.first; day <= days.last; day = day.addDays(1)) {
        // The latest night speaks for the morrow, as on the Tomorrow card, and for no later day.
        if (knownOn.daysTo(day) > 1) {
            imagined.wellness.clear();
        }
        const Logbook& known = day == days.first ? logbook : imagined;
        Situation situation = situationOn(known, day, knownOn);
        // A week toward a race stands from its Monday.
        const bool stands = block && day != mondayOf(day) && situation.goalRace &&
                            situation.goalRace == planned.back().outlook.situation.goalRace;
        if (!stands) {
            block = blockWeekOf(known, situation, targets);
        }
        PlanDay& next = planned.emplace_back(PlanDay{day, outlookIn(std::move(situation), known, targets, block)});
        if (const auto& race = next.outlook.situation.race; race && race->daysToGo == 0) {
            next.race = race->race;
        }
        double tss = 0;
        for (const PlannedSession& session : next.sessions()) {
            tss += imagined.outings.emplace_back(imaginedOuting(session, day, targets)).tss;
        }
        if (tss > 0) {
            imagined.fitness.append(day, tss);
        }
        next.fitness = imagined.fitness.on(day);
    }
    return planned;
}

} // namespace debrief
