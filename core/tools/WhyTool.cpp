#include "tools/WhyJson.h"
#include "tools/WhyTools.h"
#include "tools/WorkJson.h"

#include <algorithm>

namespace debrief {
namespace why {
namespace {

enum class AnalysisType { Multivariate, SingleFactor, TopCorrelations };

constexpr auto describe(AnalysisType /*tag*/)
{
    using enum AnalysisType;
    return std::to_array<EnumRow<AnalysisType>>(
        {{Multivariate, "multivariate"}, {SingleFactor, "single_factor"}, {TopCorrelations, "top_correlations"}});
}

enum class Period { Month, TwoMonths, Quarter, HalfYear, Year };

struct PeriodRow {
    Period id;
    const char* key;
    int days;
};

constexpr auto describe(Period /*tag*/)
{
    using enum Period;
    return std::to_array<PeriodRow>({
        {Month, "1M", 30},
        {TwoMonths, "2M", 61},
        {Quarter, "3M", 91},
        {HalfYear, "6M", 182},
        {Year, "1Y", longestHistoryDays},
    });
}

int daysOf(const ToolCall& call, Period otherwise)
{
    return rowOf(call.arguments.choice<Period>("period").value_or(otherwise)).days;
}

/// The one that `activity_id` names. Else, in the sport and on the date or its last day, the longest with the metric.
Result<const Outing*> outingAsked(const ToolCall& call, std::optional<Metric> metric)
{
    const auto day = call.arguments.date("date");
    auto sport = call.arguments.choice<Sport>("sport");
    if (!sport && !day && metric == Metric::Power) {
        sport = Sport::Cycling;
    }
    if (call.arguments.integer("activity_id") || (!day && !sport)) {
        return call.entry().map([&](const Entry* entry) { return &call.logbook.outings.at(entry->outingIndex); });
    }
    std::vector<const Outing*> outings;
    for (const Outing& outing : call.logbook.outingsIn({day.value_or(QDate()), day.value_or(latestDay())})) {
        if (!sport || outing.sport == sport) {
            outings.push_back(&outing);
        }
    }
    if (outings.empty()) {
        return fail(
            ErrorCode::NotFound,
            sport ? QCoreApplication::translate("Tools", "There is no such workout in the sport %1.").arg(keyOf(*sport))
                  : QCoreApplication::translate("Tools", "There is no workout on %1.").arg(day->toString(Qt::ISODate)));
    }
    // On a day with a run and a ride, a question about pace means the run.
    return std::ranges::max(outings, {}, [&](const Outing* outing) {
        const bool hasMetric = metric ? metricOf(call.logbook, *outing, *metric).has_value() : outing->isTraining();
        return std::tuple(outing->day, hasMetric, outing->sport == Sport::Running, outing->durationS);
    });
}

JsonObject describeExplanation(const ToolCall& call, const Outing& outing, Metric metric)
{
    const Units units = call.logbook.profile.preferences.units;
    const Explanation found = explain(call.logbook, outing, metric, daysOf(call, Period::Year));
    const Answer answer = writeExplanation(found, units);
    JsonObject json;
    json.add("date", found.day)
        .add("activity_id", found.id)
        .add("sport", found.sport)
        .add("performance_metric", metric)
        .add("outcome", found.outcome)
        .add("actual_value", found.actual, 2)
        .add("baseline_avg", found.usual, 2)
        .put("change_unit", unitOfChange(metric))
        .add("change_percent", found.changePercent, 2);
    double ofFactors = 0;
    addParts(json, found.parts, [&](JsonObject& described, const Part& part) {
        const auto* factor = std::get_if<Factor>(&part.cause);
        if (factor != nullptr) {
            const Trial& trial = found.trials.at(*factor);
            described.add("correlation", trial.slope->partialCorrelation(), 3).add("data_points", trial.workoutCount);
            ofFactors += part.percent;
        }
        if (factor != nullptr || part.isNotable()) {
            described.add("interpretation", writePart(part, Terms(metric, found.sport, units)));
        }
    });
    return json.add("total_estimated_impact_percent", ofFactors, 2)
        .add("unexplained_percent", found.unexplainedPercent, 2)
        .add("normal_spread_percent", found.spreadPercent, 2)
        .add("race", describeRace(found.race))
        .add("repeats", describeSet(found.repeats, found.sport))
        .add("insight", answer.text())
        .add("advice", writeAdviceLine(outlookAfter(call.logbook, outing), units, call.today))
        .add("data", describeBasis(found.basis, answer.basis));
}

JsonObject describeLink(const Link& link, const Terms& terms)
{
    JsonObject json;
    json.add("wellness_metric", link.factor).add("source", link.source).add("data_points", link.points.size());
    if (const auto& raw = link.correlation) {
        const char* direction = raw->r > 0 ? "positive" : "negative";
        json.add("correlation_coefficient", raw->r, 3)
            .add("p_value", raw->p, 4)
            .add("is_significant", link.isSignificant())
            .put("direction", raw->r == 0 ? "none" : direction)
            .add("strength", strengthOf(raw->r));
    } else {
        json.add("no_correlation_because",
                 std::ssize(link.points) < fewestForCorrelation
                     ? QCoreApplication::translate("Tools", "A correlation takes %1 workouts in the period.")
                           .arg(fewestForCorrelation)
                     : QCoreApplication::translate("Tools", "One of the two never varied in the period."));
    }
    return json.add("survives_adjustment", link.trial.evidence == Evidence::Holds)
        .add("evidence", link.trial.evidence)
        .add("interpretation", writeLink(link, terms));
}

Result<JsonObject> correlateFactors(const ToolCall& call, AnalysisType type)
{
    const auto factor = call.arguments.choice<Factor>("wellness_metric");
    if (type == AnalysisType::SingleFactor && !factor) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Tools", "single_factor needs a wellness_metric."));
    }
    const Metric metric = call.arguments.choice<Metric>("performance_metric").value_or(Metric::Pace);
    QDate day = call.arguments.date("date").value_or(call.logbook.lastActiveDay(call.today));
    Sport sport =
        call.arguments.choice<Sport>("sport").value_or(metric == Metric::Power ? Sport::Cycling : Sport::Running);
    if (call.arguments.integer("activity_id")) {
        const auto entry = call.entry();
        if (!entry) {
            return fail(entry.error());
        }
        day = (*entry)->day;
        sport = (*entry)->summary().sport;
    }
    const Units units = call.logbook.profile.preferences.units;
    const Terms terms(metric, sport, units);
    const Links links = findLinks(call.logbook, sport, metric, daysEnding(day, daysOf(call, Period::Month) + 1));
    const Answer answer = writeLinks(links, units);
    JsonObject json;
    if (type == AnalysisType::SingleFactor) {
        const Link& link = *std::ranges::find(links.links, *factor, &Link::factor);
        Json scatter = Json::array();
        for (const LinkPoint& point : link.points) {
            scatter.push_back(describeRange({point.factor, point.metric}, 2));
        }
        json = describeLink(link, terms).put("scatter_data", std::move(scatter));
    } else {
        json.addList("correlations", topCorrelations(links),
                     [&](const Link& link) { return describeLink(link, terms); })
            .add("insight", answer.text());
    }
    return json.add("performance_metric", metric)
        .add("sport", sport)
        .add("from", links.period.first)
        .add("to", links.period.last)
        .add("data", describeBasis(links.basis, answer.basis));
}

Result<JsonObject> analyzePerformanceWhy(const ToolCall& call)
{
    const auto type = call.arguments.choice<AnalysisType>("analysis_type").value_or(AnalysisType::Multivariate);
    if (type != AnalysisType::Multivariate) {
        return correlateFactors(call, type);
    }
    const auto metric = call.arguments.choice<Metric>("performance_metric");
    return outingAsked(call, metric).map([&](const Outing* outing) {
        return describeExplanation(call, *outing, metric.value_or(mainMetricOf(call.logbook, *outing)));
    });
}

} // namespace
} // namespace why

Tool performanceWhyTool()
{
    return {"analyze_performance_why",
            QT_TRANSLATE_NOOP("Tools", "Causes of a performance"),
            "Why a workout was faster, slower or harder than usual. multivariate splits the change into conditions, "
            "wellness and load factors that passed a strict test, and an unexplained rest; a positive impact raises "
            "the metric, and pace is in seconds a kilometre. No factor means that none has predicted this athlete's "
            "performance: do not suggest one. single_factor and top_correlations give Pearson's r, which shows a "
            "cause only where survives_adjustment is true. A race is held against the best before it, and repeats "
            "against similar ones.",
            {why::metricParameter("performance_metric", "By default pace, or power for a ride that has it."),
             {"date", ParameterType::Date, "The workout's local date; for correlations, the period's last day."},
             activityParameter(),
             {.name = "analysis_type",
              .type = ParameterType::Choice,
              .description = "By default multivariate.",
              .choices = allKeys<why::AnalysisType>()},
             {.name = "wellness_metric",
              .type = ParameterType::Choice,
              .description = "For single_factor. A whole day's figure, such as stress, is that of the day before.",
              .choices = allKeys<why::Factor>()},
             {.name = "period",
              .type = ParameterType::Choice,
              .description = "How far back to look. By default 1Y for multivariate, and 1M for Pearson's r.",
              .choices = allKeys<why::Period>()},
             why::coachedSportParameter("Where no activity_id says. By default running, or cycling for power.")},
            why::analyzePerformanceWhy,
            {"/advice"}};
}

} // namespace debrief
