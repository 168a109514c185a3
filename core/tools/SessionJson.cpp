#include "tools/SessionJson.h"

#include "domain/Lengths.h"

namespace debrief {
namespace {

JsonObject describePlannedStep(const PlannedStep& step)
{
    const auto both = [](double low, double high) { return Json::array({roundedJson(low, 0), roundedJson(high, 0)}); };
    JsonObject json;
    json.add("role", step.role).add("duration_s", step.durationS, 0).add("distance_m", step.distanceM, 0);
    if (const auto& speed = step.speedMps) {
        json.put("pace_range", both(metresPerKm / speed->high, metresPerKm / speed->low));
    } else if (const auto& power = step.powerW) {
        json.put("power_range", both(power->low, power->high));
    } else if (const auto& pulse = step.heartRateBpm) {
        json.put("hr_range", both(pulse->low, pulse->high));
    }
    return json;
}

} // namespace

Json describeSteps(const std::vector<StepBlock>& blocks)
{
    Json steps = Json::array();
    for (const StepBlock& block : blocks) {
        if (block.count > 1) {
            steps.push_back(
                JsonObject().add("repeat", block.count).addList("steps", block.steps, describePlannedStep).json());
            continue;
        }
        for (const PlannedStep& step : block.steps) {
            steps.push_back(describePlannedStep(step).json());
        }
    }
    return steps;
}

JsonObject& addWorkoutType(JsonObject& json, const std::optional<WorkoutType>& type)
{
    return type ? json.add("activity_type", type->kind).add("sport", type->sport) : json.put("activity_type", "rest");
}

JsonObject& addSessionSteps(JsonObject& json, const std::vector<PlannedSession>& sessions)
{
    if (sessions.empty()) {
        return json.add("distance_m", 0).put("steps", Json::array());
    }
    json.add("distance_m", sessions.front().distanceM, 0).put("steps", describeSteps(sessions.front().blocks));
    if (sessions.size() > 1) {
        JsonObject second;
        addWorkoutType(second, sessions[1].type).add("duration_min", sessions[1].durationMin);
        json.add("second", addSessionSteps(second, {sessions[1]}));
    }
    return json;
}

} // namespace debrief
