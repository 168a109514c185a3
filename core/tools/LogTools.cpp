#include "tools/LogTools.h"

#include "coach/wording/LogWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/WeekWords.h"
#include "tools/ContextJson.h"
#include "tools/WhyJson.h"

namespace debrief {
namespace {

JsonObject withVolume(JsonObject json, const Volume& volume)
{
    return json.add("count", volume.workoutCount)
        .add("outings", volume.outingCount)
        .add("distance_m", volume.distanceM, 0)
        .add("duration_s", volume.durationS, 0)
        .add("ascent_m", volume.ascentM, 0)
        .add("tss", volume.tss, 0);
}

JsonObject withSports(JsonObject json, const std::map<Sport, Volume>& bySport)
{
    return json.addList("sports", bySport, [](const auto& each) {
        return withVolume(JsonObject().add("sport", each.first), each.second);
    });
}

JsonObject describeShoe(const ShoeUse& use, const std::vector<ShoeUse>& inRange)
{
    const auto same = std::ranges::find_if(
        inRange, [&](const ShoeUse& each) { return each.shoe.name.compare(use.shoe.name, Qt::CaseInsensitive) == 0; });
    return JsonObject()
        .add("name", use.shoe.name)
        .add("distance_m", same == inRange.end() ? 0 : same->loggedM, 0)
        .add("total_distance_m", use.totalM(), 0)
        .add("limit_m", use.shoe.limitM, 0)
        .add("is_default", use.defaultSince.has_value())
        .add("is_retired", use.shoe.isRetired);
}

Result<JsonObject> getTotals(const ToolCall& call)
{
    constexpr int defaultPeriodCount = 12;
    const Logbook& logbook = call.logbook;
    const CalendarUnit unit = call.arguments.choice<CalendarUnit>("period").value_or(CalendarUnit::Week);
    const std::optional<Sport> sport = call.arguments.choice<Sport>("sport");
    DateRange range = call.arguments.range(logbook.lastActiveDay(call.today), 1);
    if (!call.arguments.date("from")) {
        range = lastPeriods(range.last, unit, defaultPeriodCount);
    }
    const QDate lastKnown = logbook.entries.empty() ? call.today : std::max(call.today, logbook.entries.back().day);
    const std::vector<ShoeUse> inRange = shoeUseIn(logbook, range);
    const Volume total = volumeIn(logbook, range, sport);
    return JsonObject()
        .add("from", range.first)
        .add("to", range.last)
        .add("total", sport ? withVolume({}, total) : withSports(withVolume({}, total), volumeBySport(logbook, range)))
        .addList("periods", volumeByPeriod(logbook, {range.first, std::min(range.last, lastKnown)}, unit, sport),
                 [](const PeriodVolume& period) {
                     return withVolume(JsonObject().add("start", period.start), period.volume);
                 })
        .addList("shoes", shoeUseIn(logbook), [&](const ShoeUse& use) { return describeShoe(use, inRange); });
}

JsonObject describeWeekVolume(const WeekVolume& volume)
{
    return withVolume({}, volume.all)
        .add("hard_outings", volume.all.hardCount)
        .add("main_sport_distance_m", volume.mainSport.distanceM, 0);
}

Result<JsonObject> getWeekReview(const ToolCall& call)
{
    return reviewWeek(call.logbook, call.arguments.date("date"), call.today).map([&](const WeekReview& review) {
        const WeekCard card = writeWeek(review, call.logbook.profile.preferences.units);
        JsonObject json;
        json.add("from", review.week.first)
            .add("to", review.week.last)
            .add("is_over", review.isOver())
            .add("headline", paragraph({card.headline, card.remark}))
            .add("size", review.size)
            .add("main_sport", review.sport)
            .add("done", withSports(describeWeekVolume(review.done), review.bySport));
        if (review.usual) {
            json.add(review.isOver() ? "usual" : "usual_by_now", describeWeekVolume(*review.usual));
        }
        if (review.best) {
            json.add("best_moment", JsonObject()
                                        .add("activity_id", review.best->outing.mainId)
                                        .add("date", review.best->outing.day)
                                        .add("title", card.bestTitle)
                                        .add("text", card.best));
        }
        return json.add(
            "watch", JsonObject().add("flag", card.watchedFlag).add("title", card.watchTitle).add("text", card.watch));
    });
}

Result<JsonObject> getRecords(const ToolCall& call)
{
    constexpr std::size_t mostEarlierBests = 10;
    const Units units = call.logbook.profile.preferences.units;
    const QDate last = call.arguments.date("to").value_or(call.logbook.lastActiveDay(call.today));
    std::vector<why::Record> records = why::recordsOf(call.logbook, daysEnding(last, seasonDays));
    std::erase_if(records, [](const why::Record& record) { return record.kind == why::RecordKind::BestEffort; });
    return JsonObject().addList("records", records, [&](const why::Record& record) {
        const std::vector<why::Record> history = why::historyOf(call.logbook, record);
        return why::describeRecord(record, units)
            .addList(
                "earlier", history | std::views::reverse | std::views::drop(1) | std::views::take(mostEarlierBests),
                [](const why::Record& each) {
                    return JsonObject().add("date", each.day).add("value", each.value, 0).add("activity_id", each.id);
                });
    });
}

JsonObject describeCurve(const DurationCurve& curve, Sport sport)
{
    const bool isRun = sport == Sport::Running;
    const auto withOutput = [isRun](JsonObject json, double output) {
        return isRun ? json.add("pace", paceSPerKm(output), 0) : json.add("power_w", output, 0);
    };
    JsonObject json;
    if (curve.critical) {
        json.add(
            isRun ? "critical_speed" : "critical_power",
            withOutput({}, curve.critical->output).add(isRun ? "reserve_m" : "reserve_j", curve.critical->reserve, 0));
    }
    return json.addList("points", curve.bests, [&](const CurveBest& best) {
        return withOutput(JsonObject().add("duration_s", best.durationS, 0), best.output)
            .add("date", best.day)
            .add("activity_id", best.id);
    });
}

Result<JsonObject> getDurationCurve(const ToolCall& call)
{
    const Sport sport = call.arguments.choice<Sport>("sport").value_or(Sport::Running);
    const DateRange season = call.arguments.range(call.logbook.lastActiveDay(call.today), seasonDays);
    const DurationCurve curve = durationCurveOf(call.logbook, sport, season);
    return JsonObject()
        .add("sport", sport)
        .add("from", season.first)
        .add("to", season.last)
        .add("insight", LogWords::critical(curve, sport, Display(call.logbook.profile.preferences.units)))
        .add("season", describeCurve(curve, sport))
        .add("best_ever", describeCurve(durationCurveOf(call.logbook, sport, {QDate(), season.last}), sport));
}

Parameter logToParameter()
{
    return {"to", ParameterType::Date,
            "The last local date, included. By default today or, if the log ends over four weeks ago, its last day."};
}

} // namespace

Tool totalsTool()
{
    return {"get_totals",
            QT_TRANSLATE_NOOP("Tools", "Totals"),
            "Distance, time, ascent and load by week (from Monday), month or year, from the log's first workout on. "
            "Only days in the range count. `count` is of workouts as listed; `outings` takes a warm-up, race and "
            "cool-down as one. Each pair of shoes has its distance in the range, and its total.",
            {fromParameter("The first local date, included. By default the start of twelve periods."),
             logToParameter(),
             {.name = "period",
              .type = ParameterType::Choice,
              .description = "By default week.",
              .choices = allKeys<CalendarUnit>()},
             {.name = "sport",
              .type = ParameterType::Choice,
              .description = "Only this sport. By default all are added up.",
              .choices = allKeys<Sport>()}},
            getTotals};
}

Tool weekReviewTool()
{
    return {"get_week_review",
            QT_TRANSLATE_NOOP("Tools", "The week in review"),
            "One week from Monday to Sunday: what was done against the usual (the median of the six weeks before), the "
            "best moment and the one thing to watch. A week that is not over is held against the same weekdays.",
            {{"date", ParameterType::Date, "Any local date of the week. By default that of the newest workout."}},
            getWeekReview,
            {"/watch"}};
}

Tool recordsTool()
{
    return {"get_records",
            QT_TRANSLATE_NOOP("Tools", "Records"),
            "The fastest time for each race distance and the longest run, ride and swim, each with up to ten earlier "
            "bests, newest first. A new one was set in the last three months.",
            {logToParameter()},
            getRecords};
}

Tool durationCurveTool()
{
    return {"get_duration_curve",
            QT_TRANSLATE_NOOP("Tools", "Pace and power curves"),
            "The best pace (seconds a kilometre) or power held for each duration, in a season and ever, with critical "
            "speed or power where the efforts allow. Only believed efforts count.",
            {{.name = "sport",
              .type = ParameterType::Choice,
              .description = "By default running.",
              .choices = {keyOf(Sport::Running), keyOf(Sport::Cycling)}},
             fromParameter("The season's first local date, included. By default three months before the last."),
             logToParameter()},
            getDurationCurve};
}

} // namespace debrief
