#include "tools/SplitsTool.h"

#include "coach/planning/RaceDay.h"
#include "coach/wording/SplitWords.h"

namespace debrief {
namespace {

JsonObject describeRaceSplits(const RaceSplits& plan, Units units)
{
    const SplitWords words(plan, Display(units));
    JsonObject json;
    if (plan.race.day.isValid()) {
        json.add("race_date", plan.race.day);
    }
    return json.add("distance_m", plan.race.distanceM, 0)
        .add("time_s", plan.timeS, 0)
        .add("is_goal", plan.race.goalS.has_value())
        .add("pace", plan.timeS / plan.race.distanceM * metresPerKm, 0)
        .add("insight", words.advice())
        .addList("splits", plan.splits, [](const RaceSplit& split) {
            return JsonObject()
                .add("distance_m", split.endM, 0)
                .add("duration_s", split.durationS, 0)
                .add("elapsed_s", split.elapsedS, 0);
        });
}

Result<JsonObject> getRaceSplits(const ToolCall& call)
{
    const Arguments& given = call.arguments;
    const QDate day = given.date("date").value_or(call.today);
    const auto kilometres = given.number("distance_km");
    auto race = kilometres ? Race{.distanceM = *kilometres * metresPerKm} : nextSavedRace(call.logbook.profile, day);
    if (!race) {
        return JsonObject().add("insight",
                                QCoreApplication::translate("Tools", "No race is saved, so give distance_km."));
    }
    if (const auto goalS = given.number("time_s")) {
        race->goalS = goalS;
    }
    const Units units = given.choice<Units>("units").value_or(call.logbook.profile.preferences.units);
    const auto plan = planRaceDay(call.logbook, day, {.race = *race, .units = units});
    if (!plan && plan.error().code == ErrorCode::NotFound) {
        return JsonObject().add("insight", plan.error().message);
    }
    return plan.map([&](const RaceSplits& found) { return describeRaceSplits(found, units); });
}

} // namespace

Tool raceSplitsTool()
{
    return {"race_splits",
            QT_TRANSLATE_NOOP("Tools", "Race splits"),
            "Even splits on a flat course, for a goal or else the predicted time. Each gives the distance and time "
            "from the start. For a hilly course, the athlete opens its GPX file under Plan, Race day.",
            {{.name = "distance_km",
              .type = ParameterType::Number,
              .description = "By default the next saved race, with its goal.",
              .range = {raceDistanceRangeM.low / metresPerKm, raceDistanceRangeM.high / metresPerKm}},
             {"time_s", ParameterType::Number, "A goal for the finish."},
             {.name = "units",
              .type = ParameterType::Choice,
              .description = "Splits by the kilometre or the mile. By default as the athlete has set.",
              .choices = {keyOf(Units::Metric), keyOf(Units::Imperial)}},
             {"date", ParameterType::Date, "Uses what was known by the end of this day. By default today."}},
            getRaceSplits};
}

} // namespace debrief
