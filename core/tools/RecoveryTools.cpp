#include "tools/RecoveryTools.h"

namespace debrief {
namespace {

constexpr int defaultWellnessDays = 14;

std::optional<JsonObject> describeNormal(const std::optional<Normal>& normal, int decimals)
{
    if (!normal) {
        return std::nullopt;
    }
    return JsonObject()
        .add("usual", normal->usual, decimals)
        .add("low", normal->range.low, decimals)
        .add("high", normal->range.high, decimals);
}

JsonObject describeWellnessDay(const WellnessDay& day)
{
    JsonObject json;
    json.add("date", day.day).add("origin", day.origin);
    for (const WellnessField field : allOf<WellnessField>()) {
        json.add(keyOf(field), day[field], 2);
    }
    return json.add("training_readiness_level", day.readinessLevel);
}

Result<JsonObject> getWellness(const ToolCall& call)
{
    return JsonObject().addList("days", call.logbook.wellnessIn(call.arguments.range(call.today, defaultWellnessDays)),
                                describeWellnessDay);
}

Result<JsonObject> getRecovery(const ToolCall& call)
{
    const QDate day = call.arguments.date("date").value_or(call.today);
    const auto recovery = recoveryOn(call.logbook, day);
    return recovery ? describeRecovery(*recovery) : JsonObject().add("date", day);
}

} // namespace

JsonObject describeRecovery(const Recovery& recovery)
{
    return JsonObject()
        .add("date", recovery.day)
        .add("source", recovery.source)
        .add("sleep_duration_hours", recovery.sleepHours.lastNight, 2)
        .add("deep_sleep_hours", recovery.deepSleepHours, 2)
        .add("rem_sleep_hours", recovery.remSleepHours, 2)
        .add("sleep_efficiency_pct", recovery.sleepEfficiencyPercent, 0)
        .add("sleep_avg_7d", recovery.sleepHours.mean, 2)
        .add("sleep_nights_7d", recovery.sleepHours.nightCount)
        .add("sleep_need_hours", recovery.sleepNeedHours, 2)
        .add("sleep_debt_hours", recovery.sleepDebtHours, 1)
        .add("sleep_normal", describeNormal(recovery.sleepHours.normal, 2))
        .add("hrv_last_night", recovery.hrvMs.lastNight, 0)
        .add("hrv_avg_7d", recovery.hrvMs.mean, 0)
        .add("hrv_trend_direction", recovery.hrvTrend)
        .add("hrv_declining_days", recovery.hrvDecliningDays)
        .add("hrv_normal", describeNormal(recovery.hrvMs.normal, 0))
        .add("resting_hr", recovery.restingBpm.lastNight, 0)
        .add("resting_hr_avg_7d", recovery.restingBpm.mean, 0)
        .add("resting_hr_trend", recovery.restingTrend)
        .add("resting_hr_normal", describeNormal(recovery.restingBpm.normal, 0));
}

Tool wellnessTool()
{
    return {"get_wellness",
            QT_TRANSLATE_NOOP("Tools", "Sleep and wellness"),
            "Sleep, HRV, resting heart rate, stress and Body Battery as recorded: one row for each date and origin. A "
            "night belongs to the date on which it ended.",
            {fromParameter("The first local date, included. By default two weeks before the last."), toParameter()},
            getWellness};
}

Tool recoveryTool()
{
    return {
        "get_recovery",
        QT_TRANSLATE_NOOP("Tools", "Recovery"),
        "Last night's sleep, HRV and resting heart rate against the week and the athlete's own normal range, from one "
        "device. Holds only the date where that week has no night.",
        {{"date", ParameterType::Date, "The local date on which the night ended. By default today."}},
        getRecovery};
}

} // namespace debrief
