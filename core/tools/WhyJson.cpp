#include "tools/WhyJson.h"

#include <algorithm>

namespace debrief::why {

Json describeRange(ValueRange range, int decimals)
{
    return Json::array({roundedJson(range.low, decimals), roundedJson(range.high, decimals)});
}

const char* keyOfCause(Cause cause)
{
    return std::visit([](auto one) { return keyOf(one); }, cause);
}

JsonObject describeBasis(const Basis& basis, const QString& sentence)
{
    return JsonObject()
        .add("workouts", basis.workoutCount)
        .add("from", basis.period.first)
        .add("to", basis.period.last)
        .add("workouts_with_wellness", basis.withWellnessCount)
        .add("workouts_set_aside", basis.farOffCount)
        .add("workouts_in_baseline", basis.usualCount)
        .add("effort_from", basis.gauge)
        .add("summary", sentence);
}

void addParts(JsonObject& json, const std::vector<Part>& parts,
              const std::function<void(JsonObject&, const Part&)>& complete)
{
    const auto describe = [&](const Part& part) {
        JsonObject described;
        described.put(std::holds_alternative<Factor>(part.cause) ? "factor" : "condition", keyOfCause(part.cause))
            .add("value", part.value, 2)
            .add("usual", part.usual, 2)
            .add("deviation", part.value && part.usual ? std::optional(*part.value - *part.usual) : std::nullopt, 2)
            .add("estimated_impact_percent", part.percent, 2);
        if (part.interval) {
            described.put("interval_percent", describeRange(*part.interval, 2));
        }
        if (complete) {
            complete(described, part);
        }
        return described;
    };
    const auto firstFactor =
        std::ranges::find_if(parts, [](const Part& part) { return std::holds_alternative<Factor>(part.cause); });
    json.addList("conditions", std::span(parts.begin(), firstFactor), describe)
        .addList("contributing_factors", std::span(firstFactor, parts.end()), describe);
}

const char* unitOfChange(Metric metric)
{
    return isInPoints(metric) ? "percentage_points" : "percent";
}

Parameter metricParameter(const char* name, const char* description)
{
    return {.name = name, .type = ParameterType::Choice, .description = description, .choices = allKeys<Metric>()};
}

Parameter coachedSportParameter(const char* description)
{
    return {.name = "sport",
            .type = ParameterType::Choice,
            .description = description,
            .choices = {keyOf(Sport::Running), keyOf(Sport::Cycling), keyOf(Sport::Swimming)}};
}

} // namespace debrief::why
