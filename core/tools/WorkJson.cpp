#include "tools/WorkJson.h"

#include "tools/ContextJson.h"

namespace debrief {
namespace {

Json wholePair(double first, double second)
{
    return Json::array({roundedJson(first, 0), roundedJson(second, 0)});
}

} // namespace

JsonObject describePart(const WorkoutPart& part, Sport sport)
{
    return JsonObject()
        .add("kind", part.kind)
        .add("start_s", part.startS, 0)
        .add("duration_s", part.durationS, 0)
        .add("distance_m", part.distanceM, 0)
        .add("avg_pace", paceSPerKm(part.speedMps()), 0)
        .add("avg_power", sport == Sport::Cycling ? std::optional(part.output) : std::nullopt, 0)
        .add("avg_hr", part.heartRateBpm, 0);
}

JsonObject describeRace(const std::optional<RaceReview>& race)
{
    JsonObject json;
    if (!race) {
        return json;
    }
    json.add("distance_m", race->distanceM, 1).add("time_s", race->result.timeS, 0);
    if (const auto& best = race->previousBest) {
        json.add("is_best", race->isBest()).add("previous_best_s", best->timeS, 0).add("previous_best_date", best->day);
    }
    if (race->halves) {
        json.put("halves_s", wholePair(race->halves->firstS, race->halves->secondS));
    }
    if (race->slowdown) {
        json.add("pace_broke_after_m", race->slowdown->afterM, 0);
    }
    if (race->weather) {
        json.add("weather_cost_s", race->result.timeS * (1 - 1 / race->weatherCost.factor()), 0);
    }
    return json.add("expected_s", race->expectedS, 0);
}

JsonObject describeSet(const std::optional<RepeatSet>& set, Sport sport)
{
    JsonObject json;
    if (!set) {
        return json;
    }
    json.add("count", set->count)
        .add("distance_m", set->distanceM, 0)
        .put("duration_range_s", wholePair(set->durationS.low, set->durationS.high));
    if (sport == Sport::Cycling) {
        json.put("power_range", wholePair(set->rates.low, set->rates.high));
    } else if (set->rate) {
        json.put("pace_range", wholePair(metresPerKm / set->rates.high, metresPerKm / set->rates.low));
    }
    if (set->lastOverFirstShare) {
        json.add("last_over_first_percent", 100 * *set->lastOverFirstShare, 1);
    }
    return json.add("recovery_s", set->usualRecoveryS, 0);
}

} // namespace debrief
