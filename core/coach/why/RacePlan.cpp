#include "coach/why/RacePlan.h"

#include "analysis/performance/Records.h"
#include "coach/planning/Projection.h"
#include "coach/why/FatigueCheck.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr int effortMemoryDays = 3 * 365;
constexpr std::size_t mostEfforts = 3;
constexpr ValueRange similarDistanceShares{0.9, 1.12};
constexpr int shownDays = 14;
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

void addDays(RacePlan& plan, Logbook logbook, QDate firstDay)
{
    if (!plan.isSaved) {
        std::vector<Race>& races = logbook.profile.races;
        std::erase_if(races, [&](const Race& race) { return race.day == plan.race.day; });
        races.insert(std::ranges::lower_bound(races, plan.race.day, {}, &Race::day), plan.race);
    }
    for (const PlanDay& day :
         projectDays(logbook, {firstDay, plan.race.day}, plan.madeOn, targetsOn(logbook, firstDay))) {
        if (day.day.daysTo(plan.race.day) <= shownDays) {
            plan.days.push_back({day.outlook, day.race || !day.fitness ? 0 : day.fitness->tss});
        }
    }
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
    const auto saved = std::ranges::find(logbook.profile.races, race.day, &Race::day);
    const bool isSaved = saved != logbook.profile.races.end() && std::abs(saved->distanceM - race.distanceM) < 100;
    const int taperDays = upcomingRace({.races = {isSaved ? *saved : race}}, race.day)->taperDays;
    RacePlan plan{.race = isSaved ? *saved : race,
                  .isSaved = isSaved,
                  .isPast = isPast,
                  .madeOn = isPast ? race.day.addDays(-std::max(taperDays, daysPerWeek)) : today,
                  .taperFrom = race.day.addDays(-taperDays)};
    if (predictedRangeM.contains(race.distanceM)) {
        plan.predicted = predictRace(logbook, plan.madeOn, race.distanceM);
    }
    addPrecedents(plan, logbook);
    if (plan.madeOn.daysTo(race.day) <= longestPlanDays) {
        addDays(plan, logbook, isPast ? plan.madeOn : std::min(nextOpenDay(logbook, today), race.day));
    }
    return plan;
}

} // namespace debrief::why
