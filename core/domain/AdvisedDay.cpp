#include "domain/AdvisedDay.h"

namespace debrief {
namespace {

constexpr ValueRange advisedCountRange{1, 1000};
constexpr ValueRange advisedAmountRange{0, 1e6};
constexpr ValueRange advisedOutputRange{0.01, 10'000};

double numberWithin(const InputJson& json, ValueRange range)
{
    const auto value = json.get<double>();
    if (!range.contains(value)) {
        throwUnknownJsonValue(QString::number(value));
    }
    return value;
}

std::optional<double> advisedAmountIn(const InputJson& object, const char* key)
{
    const InputJson& value = member(object, key);
    return value.is_null() ? std::nullopt : std::optional(numberWithin(value, advisedAmountRange));
}

std::optional<ValueRange> advisedTargetIn(const InputJson& object, const char* key, ValueRange possible)
{
    const InputJson& pair = member(object, key);
    if (pair.is_null()) {
        return std::nullopt;
    }
    const double low = numberWithin(pair.at(0), possible);
    return ValueRange{low, numberWithin(pair.at(1), {low, possible.high})};
}

} // namespace

void to_json(Json& json, const PlannedStep& step)
{
    json = {{"role", step.role}};
    for (const auto& [key, amount] : {std::pair("duration_s", step.durationS), {"distance_m", step.distanceM}}) {
        if (amount) {
            json[key] = *amount;
        }
    }
    for (const auto& [key, target] :
         {std::pair("speed_mps", step.speedMps), {"heart_rate_bpm", step.heartRateBpm}, {"power_w", step.powerW}}) {
        if (target) {
            json[key] = {target->low, target->high};
        }
    }
}

void from_json(const InputJson& json, PlannedStep& step)
{
    step = {.role = json.at("role").get<StepRole>(),
            .durationS = advisedAmountIn(json, "duration_s"),
            .distanceM = advisedAmountIn(json, "distance_m"),
            .speedMps = advisedTargetIn(json, "speed_mps", advisedOutputRange),
            .heartRateBpm = advisedTargetIn(json, "heart_rate_bpm", advisedAmountRange),
            .powerW = advisedTargetIn(json, "power_w", advisedAmountRange)};
    if (step.durationS.value_or(step.distanceM.value_or(0)) <= 0 || (step.durationS && step.distanceM)) {
        throwUnknownJsonValue(QStringLiteral("the length of a step"));
    }
}

void to_json(Json& json, const StepBlock& block)
{
    json = {{"count", block.count}, {"steps", block.steps}};
}

void from_json(const InputJson& json, StepBlock& block)
{
    block = {static_cast<int>(numberWithin(json.at("count"), advisedCountRange)),
             json.at("steps").get<std::vector<PlannedStep>>()};
}

void to_json(Json& json, const PlannedSession& session)
{
    json = {{"sport", session.type.sport},    {"kind", session.type.kind},       {"shape", session.shape},
            {"minutes", session.durationMin}, {"distance_m", session.distanceM}, {"blocks", session.blocks}};
}

void from_json(const InputJson& json, PlannedSession& session)
{
    session = {{{json.at("sport").get<Sport>(), json.at("kind").get<WorkoutKind>()},
                json.at("shape").get<SessionShape>(),
                static_cast<int>(numberWithin(json.at("minutes"), advisedAmountRange))},
               advisedAmountIn(json, "distance_m"),
               json.at("blocks").get<std::vector<StepBlock>>()};
}

void to_json(Json& json, const AdvisedDay& advice)
{
    json = {{"sessions", advice.sessions}, {"rests_on_oura_api", advice.restsOnOuraApi}};
}

void from_json(const InputJson& json, AdvisedDay& advice)
{
    advice = {json.at("sessions").get<std::vector<PlannedSession>>(), json.at("rests_on_oura_api").get<bool>()};
}

} // namespace debrief
