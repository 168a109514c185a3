#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"
#include "tools/ContextJson.h"
#include "tools/WhyJson.h"
#include "tools/WhyTools.h"

namespace debrief {
namespace why {
namespace {

constexpr int defaultProgressDays = 91;

JsonObject describeTrend(const MetricTrend& trend, Units units)
{
    const Answer answer = writeTrend(trend, units);
    JsonObject json;
    json.add("sport", trend.sport).add("metric", trend.metric).add("trend", trend.course);
    if (trend.course) {
        json.add("adjusted_start", trend.points.front().fitted, 2)
            .add("adjusted_end", trend.points.back().fitted, 2)
            .put("change_unit", unitOfChange(trend.metric))
            .add("change_percent", trend.changePercent, 1)
            .put("interval_percent", describeRange(trend.interval, 1));
    }
    return json.add("insight", answer.text()).add("data", describeBasis(trend.basis, answer.basis));
}

Result<JsonObject> getTrends(const ToolCall& call)
{
    const DateRange period = call.arguments.range(call.logbook.lastActiveDay(call.today), defaultProgressDays);
    const auto asked = call.arguments.choice<Metric>("metric");
    const Sport sport =
        call.arguments.choice<Sport>("sport").value_or(asked == Metric::Power ? Sport::Cycling : Sport::Running);
    const MetricTrend trend = trendOf(call.logbook, sport, asked.value_or(Metric::Pace), period);
    return describeTrend(trend, call.logbook.profile.preferences.units)
        .addList(trend.isByWeek ? "weeks" : "months", trend.means, [](const PeriodMean& one) {
            return JsonObject().add("from", one.first).add("workouts", one.workoutCount).add("mean", one.mean, 2);
        });
}

JsonObject describeCompared(const Outing& outing)
{
    const bool isRide = outing.sport == Sport::Cycling;
    const auto output = comparedOutput(outing);
    return JsonObject()
        .add("activity_id", outing.mainId)
        .add("date", outing.day)
        .add("duration_s", outing.durationS, 0)
        .add("distance_m", outing.distanceM, 0)
        .add("avg_pace", paceSPerKm(outing.speedMps), 0)
        .add(isRide ? "compared_power" : "compared_pace", isRide ? output : paceSPerKm(output), 0)
        .add("avg_hr", outing.heartRateBpm, 0)
        .add("efficiency", outing.efficiency(), 2)
        .add("temperature_c", outing.temperatureC, 0);
}

Result<JsonObject> compareSimilar(const ToolCall& call)
{
    const auto describe = [&](const CoachContext& context) {
        const Comparison& comparison = context.comparison;
        const Display display(call.logbook.profile.preferences.units);
        const bool isRide = context.outing.sport == Sport::Cycling;
        const auto usualOf = [](const std::optional<Delta>& delta) {
            return delta ? std::optional(delta->usual) : std::nullopt;
        };
        const auto usual = usualOf(comparison.output);
        const HeartRateCard pulse = writeHeartRate(context, display);
        return JsonObject()
            .add("sport", context.outing.sport)
            .add("kind", knownKind(context.outing.classification))
            .add("surface", knownSurface(context.outing.sport, context.outing.surface))
            .add("workout", describeCompared(context.outing))
            .addList("similar", comparison.similar, describeCompared)
            .add("on_same_route", comparison.isOnSameRoute)
            .add("median_of_similar",
                 JsonObject()
                     .add(isRide ? "compared_power" : "compared_pace", isRide ? usual : paceSPerKm(usual), 0)
                     .add("avg_hr", usualOf(comparison.heartRateBpm), 0))
            .add("trend", comparison.trend())
            .add("hr_trend", pulse.trend)
            .add("insight", paragraph({writePerformance(context, display).insight, pulse.efficiencyTrend}));
    };
    return call.entry()
        .and_then([&](const Entry* entry) { return reviewWorkout(call.logbook, entry->workout.id); })
        .map(describe);
}

Result<JsonObject> extractInsights(const ToolCall& call)
{
    const Units units = call.logbook.profile.preferences.units;
    const DateRange period = call.arguments.range(call.logbook.lastActiveDay(call.today), defaultProgressDays);
    std::vector<Record> records;
    std::vector<Record> efforts;
    for (const Record& record : recordsOf(call.logbook, period)) {
        (record.kind == RecordKind::BestEffort ? efforts : records).push_back(record);
    }
    const auto describe = [units](const Record& record) { return describeRecord(record, units); };
    return JsonObject()
        .add("from", period.first)
        .add("to", period.last)
        .add("workouts", call.logbook.outingsIn(period).size())
        .addList("improvements", improvementsIn(call.logbook, period),
                 [units](const MetricTrend& trend) { return describeTrend(trend, units); })
        .addList("records", records, describe)
        .addList("best_efforts", efforts, describe);
}

Parameter progressToParameter()
{
    return {"to", ParameterType::Date,
            "The last local date, included. By default today or, if the log ends over four weeks ago, its last day."};
}

Parameter progressFromParameter()
{
    return fromParameter("The first local date, included. By default three months before the last.");
}

} // namespace

JsonObject describeRecord(const Record& record, Units units)
{
    const bool isPace = record.kind == RecordKind::BestEffort && record.sport == Sport::Running;
    const auto* unit = lookUp<const char*>(record.kind, {{RecordKind::FastestRun, "s"},
                                                         {RecordKind::BestEffort, isPace ? "graded_s_per_km" : "w"},
                                                         {RecordKind::Farthest, "m"}});
    const RecordText text = writeRecord(record, units);
    JsonObject json;
    json.add("kind", record.kind).add("sport", record.sport).add("title", text.title);
    if (record.kind != RecordKind::Farthest) {
        json.add(record.kind == RecordKind::FastestRun ? "distance_m" : "duration_s", record.extent, 0);
    }
    return json.add("value", isPace ? paceSPerKm(record.value) : record.value, 0)
        .put("unit", unit)
        .add("text", text.value)
        .add("activity_id", record.id)
        .add("date", record.day)
        .add("is_new", record.previous.has_value())
        .add("previous", isPace ? paceSPerKm(record.previous) : record.previous, 0);
}

} // namespace why

Tool performanceTrendsTool()
{
    return {"get_performance_trends",
            QT_TRANSLATE_NOOP("Tools", "Trends"),
            "Whether a metric really changed over a period, at equal effort, hills, heat and duration, with its plain "
            "means by week or month. Pace is in seconds a kilometre.",
            {why::metricParameter("metric", "By default pace."),
             why::coachedSportParameter("By default running, or cycling for power."), why::progressFromParameter(),
             why::progressToParameter()},
            why::getTrends};
}

Tool similarWorkoutsTool()
{
    return {"compare_similar_workouts",
            QT_TRANSLATE_NOOP("Tools", "Similar workouts"),
            "A workout beside the last five of the same sport, kind and surface. They are compared by pace with the "
            "hills allowed for, in seconds a kilometre, or by power; intervals by their repeats alone.",
            {activityParameter()},
            why::compareSimilar};
}

Tool insightsTool()
{
    return {"extract_insights",
            QT_TRANSLATE_NOOP("Tools", "Improvements and records"),
            "The improvements in a period that are beyond noise, and the athlete's records and best efforts as they "
            "stood at its end. A new one beat the record from before the period.",
            {why::progressFromParameter(), why::progressToParameter()},
            why::extractInsights};
}

} // namespace debrief
