#include "coach/wording/Writers.h"
#include "tools/CoachTools.h"
#include "tools/WhyJson.h"
#include "tools/WhyTools.h"

#include <algorithm>

namespace debrief {
namespace why {
namespace {

JsonObject describeOutlook(const Outlook& outlook, const ToolCall& call)
{
    return describeDayAhead(writeAdvice(outlook, Display(call.logbook.profile.preferences.units), call.today));
}

JsonObject describeReading(const WeekReading& reading)
{
    JsonObject json;
    json.add("gauge", reading.gauge).add("this_week", reading.week, 1).add("data_points", reading.count);
    if (reading.normal) {
        json.add("usual", reading.normal->usual, 1).put("usual_range", describeRange(reading.normal->range, 1));
    }
    return json.add("standing", reading.standing);
}

Result<JsonObject> runFatigueCheck(const ToolCall& call)
{
    const FatigueCheck check = checkFatigue(call.logbook, call.arguments.date("date").value_or(call.today));
    const Situation& situation = check.outlook.situation;
    const Answer answer = writeFatigue(check);
    QStringList flags;
    for (const Flag& flag : situation.flags) {
        flags << keyOf(flag.kind);
    }
    JsonObject json;
    json.add("date", check.day).add("verdict", check.verdict).add("insight", answer.text());
    if (situation.fatigue) {
        json.add("tsb", situation.fatigue->tsb, 0).add("tsb_band", situation.fatigue->band);
    }
    return json.addList("gauges", check.readings, describeReading)
        .add("flags", flags)
        .add("advice", describeOutlook(check.outlook, call))
        .add("data", JsonObject().add("workouts", situation.recentWorkoutCount).add("summary", answer.basis));
}

JsonObject describeEffort(const PastEffort& effort)
{
    JsonObject before;
    for (const auto& [factor, value] : effort.morning) {
        before.add(keyOf(factor), value, 1);
    }
    return JsonObject()
        .add("activity_id", effort.id)
        .add("date", effort.day)
        .add("distance_m", effort.distanceM, 0)
        .add("time_at_race_distance_s", effort.timeS, 0)
        .add("before", before);
}

Result<Race> raceAsked(const ToolCall& call)
{
    const std::vector<Race>& saved = call.logbook.profile.races;
    const auto day = call.arguments.date("date");
    const auto next = std::ranges::lower_bound(saved, day.value_or(call.today), {}, &Race::day);
    const bool isKnown = next != saved.end() && (!day || next->day == *day);
    const auto kilometres = call.arguments.number("distance_km");
    if (!isKnown && !(day && kilometres)) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Tools", "No such race is saved, so give date and distance_km."));
    }
    constexpr double sameRaceM = 50;
    if (isKnown && (!kilometres || std::abs(1000 * *kilometres - next->distanceM) < sameRaceM)) {
        return *next;
    }
    return Race{isKnown ? next->day : *day, 1000 * *kilometres};
}

Result<JsonObject> runRacePlan(const ToolCall& call)
{
    const auto describeDay = [&](const PlannedDay& day) {
        const auto& fatigue = day.outlook.situation.fatigue;
        return describeOutlook(day.outlook, call)
            .add("planned_tss", day.tss > 0 ? std::optional(day.tss) : std::nullopt, 0)
            .add("morning_tsb", fatigue ? std::optional(fatigue->tsb) : std::nullopt, 0);
    };
    const auto describePrecedent = [](const Precedent& precedent) {
        return JsonObject()
            .add("factor", precedent.factor)
            .put("before_best_efforts", describeRange(precedent.before, 1))
            .add("now", precedent.now, 1);
    };
    const Result<Race> asked = raceAsked(call);
    // Asking about the next race is no mistake, even where there is none.
    if (!asked && !call.arguments.date("date") && !call.arguments.number("distance_km")) {
        return JsonObject().add("insight", asked.error().message);
    }
    return asked.map([&](const Race& race) {
        const RacePlan plan = planRace(call.logbook, race, call.today);
        const Answer answer = writeRacePlan(plan, call.logbook.profile.preferences.units);
        return JsonObject()
            .add("date", race.day)
            .add("distance_m", race.distanceM, 0)
            .add("is_saved", plan.isSaved)
            .add("planned_on", plan.madeOn)
            .add("taper_from", plan.taperFrom)
            .add("predicted_time_s", plan.predicted ? std::optional(plan.predicted->timeS) : std::nullopt, 0)
            .add("insight", answer.text())
            .addList("best_efforts", plan.efforts, describeEffort)
            .addList("then_and_now", plan.precedents, describePrecedent)
            .addList("days", plan.days, describeDay)
            .add("race_day_tsb", plan.raceDayForm(), 0)
            .add("data", JsonObject().add("workouts", plan.efforts.size()).add("summary", answer.basis));
    });
}

QStringList keysOfCauses(const std::vector<Cause>& causes)
{
    QStringList keys;
    for (const Cause& cause : causes) {
        keys << keyOfCause(cause);
    }
    return keys;
}

Result<JsonObject> runPrediction(const ToolCall& call)
{
    const Arguments& given = call.arguments;
    const auto kilometres = given.number("distance_km");
    Scenario scenario{.day = given.date("date").value_or(call.logbook.lastActiveDay(call.today)),
                      .distanceM = kilometres ? std::optional(1000 * *kilometres) : std::nullopt,
                      .heartRateBpm = given.number("avg_hr"),
                      .ascentM = given.number("ascent_m"),
                      .temperatureC = given.number("temperature_c"),
                      .surface = given.choice<Surface>("surface"),
                      .isRace = given.text("effort") == "race"};
    for (const Factor factor : allOf<Factor>()) {
        if (const auto value = given.number(keyOf(factor))) {
            scenario.factors[factor] = *value;
        }
    }
    const Units units = call.logbook.profile.preferences.units;
    const Prediction found = predictPace(call.logbook, scenario);
    const Answer answer = writePrediction(found, units);
    JsonObject json;
    json.add("outcome", found.outcome);
    if (found.paceSPerKm) {
        json.add("predicted_pace", found.paceSPerKm, 0)
            .put("interval", describeRange(found.paceRange, 0))
            .add("usual_pace", found.outcome == Outcome::Race ? std::nullopt : std::optional(found.usualPaceSPerKm), 0)
            .add("distance_m", found.scenario.distanceM, 0)
            .add("duration_s", found.durationS(), 0)
            .add("avg_hr", found.scenario.heartRateBpm, 0)
            .add("ascent_m", found.scenario.ascentM, 0)
            .add("surface", found.scenario.surface);
        addParts(json, found.parts);
        json.add("no_known_effect", keysOfCauses(found.ignored)).add("beyond_experience", keysOfCauses(found.untried));
    }
    return json.add("race_time_s", found.race ? std::optional(found.race->timeS) : std::nullopt, 0)
        .add("insight", answer.text())
        .add("data", describeBasis(found.basis, answer.basis));
}

Parameter numberParameter(const char* name, const char* description, ValueRange range)
{
    return {.name = name, .type = ParameterType::Number, .description = description, .range = range};
}

Parameter distanceParameter(const char* description)
{
    return numberParameter("distance_km", description, {raceDistanceRangeM.low / 1000, raceDistanceRangeM.high / 1000});
}

} // namespace
} // namespace why

Tool checkFatigueTool()
{
    return {"check_fatigue",
            QT_TRANSLATE_NOOP("Tools", "Signs of fatigue"),
            "Is the athlete overdoing it? The week's load, sleep, HRV, stress, Body Battery and heart rate drift "
            "against their own usual, with the coach's advice for the day or, once they have trained, for the next.",
            {{"date", ParameterType::Date, "The week's last local date. By default today."}},
            why::runFatigueCheck,
            {"/advice", "/verdict", "/flags"},
            {"/insight"}};
}

Tool planRaceTool()
{
    return {"plan_race",
            QT_TRANSLATE_NOOP("Tools", "Race plan"),
            "For a running race: what preceded the athlete's best efforts at that distance, where they stand now, and "
            "from eight weeks out a plan for each of the last days with the projected form (TSB). It gives no chance "
            "of success, as none can be known.",
            {{"date", ParameterType::Date, "Race day. By default that of the next saved race."},
             why::distanceParameter("By default that of the saved race.")},
            why::runRacePlan,
            {"/days", "/race_day_tsb"},
            {"/insight"}};
}

Tool predictPaceTool()
{
    Tool tool{
        "predict_pace",
        QT_TRANSLATE_NOOP("Tools", "Expected pace"),
        "What if: the pace to expect of a run, in seconds a kilometre, with the range that holds 19 runs in 20. "
        "What is not given is as on recent easy runs. A factor counts only if it has predicted this athlete's "
        "pace.",
        {{"date", ParameterType::Date, "The day of the run. By default today, or an old log's last day."},
         why::distanceParameter("The run's length."),
         why::numberParameter("avg_hr", "The effort, as a mean heart rate.", why::plannedHeartRateBpm),
         why::numberParameter("ascent_m", "The whole run's climb.", why::plannedAscentM),
         why::numberParameter("temperature_c", "The air's temperature.", airTemperatureRangeC),
         {.name = "surface",
          .type = ParameterType::Choice,
          .description = "Indoor is a treadmill.",
          .choices = {keyOf(Surface::Road), keyOf(Surface::Trail), keyOf(Surface::Track), keyOf(Surface::Indoor)}},
         {.name = "effort",
          .type = ParameterType::Choice,
          .description = "A race gets the time of predict_race, by default over 10 km.",
          .choices = {"training", "race"}}},
        why::runPrediction};
    for (const why::Factor factor : allOf<why::Factor>()) {
        const bool isOfEve = why::traitsOf(factor).daysBefore > 0;
        tool.parameters.push_back(why::numberParameter(keyOf(factor), isOfEve ? "The day before." : "That morning.",
                                                       why::plausibleRange(factor)));
    }
    return tool;
}

} // namespace debrief
