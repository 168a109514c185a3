#include "tools/SessionReviewJson.h"

#include "tools/ContextJson.h"

namespace debrief {
namespace {

void addExecution(JsonObject& json, const Execution& execution, Sport sport)
{
    const bool isRide = sport == Sport::Cycling;
    if (const auto& length = execution.length) {
        json.add(length->isDistance ? "planned_distance_m" : "planned_duration_s", length->planned, 0)
            .add(length->isDistance ? "done_distance_m" : "done_duration_s", length->done, 0)
            .add("length", length->fit);
    } else {
        json.add("planned_repeats", execution.plannedCount)
            .add("repeat_distance_m", execution.step.distanceM, 0)
            .add("repeat_duration_s", execution.step.durationS, 0);
    }
    if (const auto& target = execution.target) {
        json.put(isRide ? "power_range" : "pace_range",
                 Json::array({roundedJson(isRide ? target->low : metresPerKm / target->high, 0),
                              roundedJson(isRide ? target->high : metresPerKm / target->low, 0)}));
    }
    const char* paceKey = execution.isGraded ? "graded_pace" : "avg_pace";
    json.addList("efforts", execution.efforts, [&](const JudgedEffort& effort) {
        const auto rate = effort.rate > 0 ? std::optional(effort.rate) : std::nullopt;
        return JsonObject()
            .add("duration_s", effort.part.durationS, 0)
            .add(isRide ? "avg_power" : paceKey, isRide ? rate : paceSPerKm(rate), 0)
            .add("target", effort.fit);
    });
}

} // namespace

JsonObject describeSessionReview(const SessionReview& review)
{
    JsonObject json;
    json.add("match", review.match);
    if (const auto& session = review.session) {
        json.add("sport", session->type.sport)
            .add("kind", session->type.kind)
            .add("shape", session->shape)
            .add("duration_min", session->durationMin);
        if (review.execution) {
            addExecution(json, *review.execution, session->type.sport);
        }
    }
    return json;
}

} // namespace debrief
