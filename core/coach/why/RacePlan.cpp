#include "coach/why/RacePlan.h"

#include "analysis/performance/Records.h"
#include "analysis/statistics/Statistics.h"
#include "coach/why/FatigueCheck.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr int effortMemoryDays = 3 * 365;
constexpr std::size_t mostEfforts = 3;
constexpr ValueRange similarDistanceShares{0.9, 1.12};
constexpr int shownDays = 14;
constexpr int habitDays = 56;
constexpr std::array precedingFactors{Factor::Form,       Factor::WeekLoad,  Factor::DayLoad,
                                      Factor::SleepHours, Factor::SleepDebt, Factor::SleepScore,
                                      Factor::Hrv,        Factor::Stress,    Factor::BodyBattery};

void addPrecedents(RacePlan& plan, const Logbook& logbook)
{
    for (const Outing& outing : logbook.outingsIn(daysEnding(plan.madeOn, effortMemoryDays))) {
        if (const auto timeS = timeFor(outing, plan.race.distanceM, similarDistanceShares)) {
            plan.efforts.push_back({outing.mainId, outing.day, *outing.mainDistanceM, *timeS});
        }
    }
    std::ranges::stable_sort(plan.efforts, {}, &PastEffort::timeS);
    plan.efforts.resize(std::min(plan.efforts.size(), mostEfforts));

    const FactorReader reader(logbook, daysEnding(plan.madeOn, effortMemoryDays));
    for (const Factor factor : precedingFactors) {
        std::vector<double> values;
        for (PastEffort& effort : plan.efforts) {
            if (const auto value = reader.valueOn(factor, effort.day)) {
                values.push_back(effort.morning[factor] = *value);
            }
        }
        if (!values.empty()) {
            const auto [low, high] = std::ranges::minmax(values);
            plan.precedents.push_back({factor, {low, high}, reader.valueOn(factor, plan.madeOn)});
        }
    }
}

/// A prescription as the athlete usually carries out that type of workout.
Outing imagine(const Logbook& logbook, const Prescription& prescription, QDate day)
{
    constexpr double easyTssPerHour = 60;
    constexpr double hardTssPerHour = 85;
    const WorkoutType type = *prescription.type;
    std::vector<double> rates;
    std::vector<double> speedsMps;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day, habitDays))) {
        if (outing.sport == type.sport && outing.is(type.kind) && outing.isTraining()) {
            rates.push_back(outing.tss / outing.durationS * secondsPerHour);
            if (outing.speedMps) {
                speedsMps.push_back(*outing.speedMps);
            }
        }
    }
    const double durationS = prescription.durationMin * secondsPerMinute;
    const double rate = median(std::move(rates)).value_or(isHard(type.kind) ? hardTssPerHour : easyTssPerHour);
    // The distance matters: the longest of 30 days limits every later run.
    const std::optional<double> speedMps = median(std::move(speedsMps));
    return {.day = day,
            .finishDay = day,
            .sport = type.sport,
            .classification = Classification{type.kind, KindSource::Athlete},
            .durationS = durationS,
            .tss = rate * durationS / secondsPerHour,
            .distanceM = speedMps ? std::optional(*speedMps * durationS) : std::nullopt,
            .speedMps = speedMps};
}

/// The logbook as it stood before the training of `firstDay`, with the race saved.
Logbook logbookBefore(Logbook logbook, const RacePlan& plan, QDate firstDay)
{
    std::erase_if(logbook.entries, [&](const Entry& entry) { return entry.day >= firstDay; });
    std::erase_if(logbook.outings, [&](const Outing& outing) { return outing.day >= firstDay; });
    std::erase_if(logbook.wellness, [&](const WellnessDay& day) { return day.day > plan.madeOn; });
    std::erase_if(logbook.profile.illDays, [&](QDate day) { return day > plan.madeOn; });
    std::vector<Race>& races = logbook.profile.races;
    std::erase_if(races, [&](const Race& race) { return race.day == plan.race.day; });
    races.insert(std::ranges::lower_bound(races, plan.race.day, {}, &Race::day), plan.race);
    return logbook;
}

void addDays(RacePlan& plan, const Logbook& known, QDate firstDay)
{
    Logbook logbook = logbookBefore(known, plan, firstDay);
    std::map<QDate, double> dailyTss;
    for (const Entry& entry : logbook.entries) {
        dailyTss[entry.day] += entry.load.tss;
    }
    for (QDate day = firstDay; day <= plan.race.day; day = day.addDays(1)) {
        logbook.fitness = FitnessSeries(dailyTss, logbook.profile.preferences.startingFitness);
        PlannedDay& planned =
            plan.days.emplace_back(PlannedDay{outlookFor(logbook, day, day == firstDay ? plan.madeOn : day)});
        if (planned.outlook.prescription.type && day < plan.race.day) {
            logbook.outings.push_back(imagine(logbook, planned.outlook.prescription, day));
            dailyTss[day] = planned.tss = logbook.outings.back().tss;
        }
    }
    std::erase_if(plan.days,
                  [&](const PlannedDay& day) { return day.outlook.situation.day.daysTo(plan.race.day) > shownDays; });
}

} // namespace

std::optional<double> RacePlan::raceDayForm() const
{
    if (days.empty() || !days.back().outlook.situation.fatigue) {
        return std::nullopt;
    }
    return days.back().outlook.situation.fatigue->tsb;
}

RacePlan planRace(const Logbook& logbook, const Race& race, QDate today)
{
    const bool isPast = race.day < today;
    const int taperDays = upcomingRace({.races = {race}}, race.day)->taperDays;
    RacePlan plan{.race = race,
                  .isSaved = std::ranges::count(logbook.profile.races, race) > 0,
                  .isPast = isPast,
                  .madeOn = isPast ? race.day.addDays(-std::max(taperDays, daysPerWeek)) : today,
                  .taperFrom = race.day.addDays(-taperDays)};
    addPrecedents(plan, logbook);
    if (plan.madeOn.daysTo(race.day) <= longestPlanDays) {
        addDays(plan, logbook, isPast ? plan.madeOn : std::min(nextOpenDay(logbook, today), race.day));
    }
    return plan;
}

} // namespace debrief::why
