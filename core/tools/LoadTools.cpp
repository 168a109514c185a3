#include "tools/LoadTools.h"

#include "analysis/performance/Trends.h"

namespace debrief {
namespace {

constexpr int defaultLoadDays = 42;

Result<JsonObject> getTrainingLoad(const ToolCall& call)
{
    const auto describe = [&](const FitnessDay& day) {
        return JsonObject()
            .add("date", day.day)
            .add("tss", day.tss, 1)
            .add("ctl", day.ctl, 1)
            .add("atl", day.atl, 1)
            .add("tsb", day.tsb, 1)
            .add("cumulative_7day_tss", day.sevenDayTss, 1)
            .add("cumulative_14day_tss", day.fourteenDayTss, 1)
            .add("cumulative_30day_tss", day.thirtyDayTss, 1)
            .add("recovery_time_deficit_hours", recoveryDeficitHours(call.logbook, day.day), 0)
            .add("recovery_time_is_estimate", !statedRecoveryHours(call.logbook, day.day))
            .add("training_load_status", statusOf(day.sevenDayTss));
    };
    return JsonObject().addList("days", call.logbook.fitness.over(call.arguments.range(call.today, defaultLoadDays)),
                                describe);
}

} // namespace

Tool trainingLoadTool()
{
    return {
        "get_training_load",
        QT_TRANSLATE_NOOP("Tools", "Training load"),
        "Load (TSS), fitness (CTL), fatigue (ATL) and form (TSB) at the end of each day, with 7, 14 and 30-day sums. "
        "TSB is absent in the first 14 days of training. A day without a workout, past or future, counts as rest.",
        {fromParameter("The first local date, included. By default six weeks before the last."), toParameter()},
        getTrainingLoad};
}

} // namespace debrief
