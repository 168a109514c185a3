#include "tools/InjuryTool.h"

#include "coach/review/Setbacks.h"

namespace debrief {
namespace {

JsonObject describeSetback(const Setback& setback)
{
    JsonObject json;
    json.put("kind", setback.pain ? "pain" : "ill").add("from", setback.days.first).add("to", setback.days.last);
    if (const auto& pain = setback.pain) {
        json.add("where", pain->place)
            .add("worst_pain", pain->worst)
            .add("latest_pain", pain->latest)
            .add("eased_on", pain->clearedOn.isValid() ? std::optional(pain->clearedOn) : std::nullopt);
    }
    if (const auto& week = setback.weekBefore) {
        json.add("week_before", JsonObject()
                                    .add("runs", week->outingCount)
                                    .add("hard_runs", week->hardCount)
                                    .add("distance_m", week->distanceM, 0)
                                    .add("longest_run_m", setback.longestRunM, 0));
    }
    return json.add("usual_week_m", setback.usualWeeklyM, 0);
}

Result<JsonObject> getInjuryHistory(const ToolCall& call)
{
    return JsonObject().addList("spells", setbacksIn(call.logbook, call.today), describeSetback);
}

} // namespace

Tool injuryHistoryTool()
{
    return {"get_injury_history",
            QT_TRANSLATE_NOOP("Tools", "Injury history"),
            "Reported spells of pain (0 to 10) and illness, newest first, each with the running of the week before and "
            "the mean of the four before that. It shows no cause, and is no diagnosis.",
            {},
            getInjuryHistory};
}

} // namespace debrief
