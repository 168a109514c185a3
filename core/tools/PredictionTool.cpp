#include "tools/PredictionTool.h"

#include "coach/wording/PredictionWords.h"

namespace debrief {
namespace {

Result<JsonObject> getRacePrediction(const ToolCall& call)
{
    const QDate day = call.arguments.date("date").value_or(lastRunningDay(call.logbook, call.today));
    const double distanceM = *call.arguments.number("distance_km") * metresPerKm;
    JsonObject json;
    json.add("date", day).add("distance_m", distanceM, 0);
    const auto prediction = predictRace(call.logbook, day, distanceM);
    if (!prediction) {
        return json.add("basis", PredictionWords::tooLittleRunning());
    }
    return json.add("time_s", prediction->timeS, 0)
        .put("range_s", {roundedJson(prediction->rangeS.low, 0), roundedJson(prediction->rangeS.high, 0)})
        .add("pace", prediction->timeS / distanceM * metresPerKm, 0)
        .add("basis", PredictionWords(Display(call.logbook.profile.preferences.units)).basis(*prediction))
        .add("weekly_distance_m", prediction->weeklyM, 0)
        .add("longest_run_m", prediction->longestRunM, 0)
        .add("fitness_gain_percent", 100 * prediction->sinceBest.gain, 1)
        .addList("efforts", prediction->efforts, [](const PastEffort& effort) {
            return JsonObject()
                .add("activity_id", effort.id)
                .add("date", effort.day)
                .add("distance_m", effort.distanceM, 0)
                .add("time_s", effort.timeS, 0)
                .add("was_race", effort.wasRace);
        });
}

} // namespace

Tool predictRaceTool()
{
    return {
        "predict_race",
        QT_TRANSLATE_NOOP("Tools", "Race prediction"),
        "The time that the athlete could run on a flat course on a cool day, with a range and what it rests on. "
        "With too little recent running there is no time, and `basis` says why.",
        {{.name = "distance_km",
          .type = ParameterType::Number,
          .description = "From 1500 m to the marathon.",
          .isRequired = true,
          .range = {predictedRangeM.low / metresPerKm, predictedRangeM.high / metresPerKm}},
         {"date", ParameterType::Date,
          "Uses what was known by the end of this day. By default today, or after a long break the last run's day."}},
        getRacePrediction};
}

} // namespace debrief
