#include "tools/CoachTools.h"

#include "services/llm/ModelSetup.h"
#include "tools/CardBriefs.h"
#include "tools/ContextJson.h"
#include "tools/SessionJson.h"

namespace debrief {
namespace {

JsonObject describeAdvice(const AdviceCard& card)
{
    JsonObject json = describeDayAhead(card);
    if (const auto& pace = card.paceSPerKm) {
        json.put("pace_range", Json::array({roundedJson(pace->low, 0), roundedJson(pace->high, 0)}));
    }
    return addSessionSteps(json, card.sessions)
        .add("purpose", card.purpose)
        .add("lead", card.lead)
        .add("target", card.target)
        .add("confidence", card.confidence)
        .add("confidence_reason", card.confidenceReason);
}

JsonObject describeStatus(const StatusCard& card)
{
    JsonObject json;
    if (card.fatigue) {
        json.add("tsb", card.fatigue->tsb, 0).add("tsb_band", card.fatigue->band).add("tsb_trend", card.fatigue->trend);
    }
    return json.add("form", card.form)
        .add("top_flags", card.flags)
        .add("adherence", card.adherence)
        .add("progression", card.progression);
}

JsonObject describeEyesOn(const EyesOnItem& item)
{
    return JsonObject()
        .add("flag", item.flag)
        .add("priority", item.priority)
        .add("title", item.title)
        .add("current_value", item.currentValue)
        .add("threshold", item.target)
        .add("action", item.action)
        .add("why_it_matters", item.whyItMatters);
}

JsonObject describeCards(WorkoutId id, const CoachCards& cards)
{
    const PerformanceCard& performance = cards.performance;
    const HeartRateCard& pulse = cards.heartRate;
    return JsonObject()
        .add("activity_id", id)
        .put("written_by", "rules")
        .add("tone", cards.tone)
        .add("title", cards.title)
        .add("headline", cards.headline)
        .add("performance", JsonObject()
                                .add("trend", performance.trend)
                                .add("insight", performance.insight)
                                .add("against_plan", performance.planned)
                                .add("last_three", performance.lastThree)
                                .add("set_aside", performance.setAside))
        .add("hr_efficiency", JsonObject()
                                  .add("hr_trend", pulse.trend)
                                  .add("hr_assessment", pulse.assessment)
                                  .add("efficiency_trend", pulse.efficiencyTrend))
        .add("training_status", describeStatus(cards.status))
        .add("tomorrow", describeAdvice(cards.tomorrow))
        .add("eyes_on", JsonObject().addList("priorities", cards.eyesOn, describeEyesOn));
}

Result<CoachContext> contextOf(const ToolCall& call)
{
    return call.entry().and_then([&](const Entry* entry) { return reviewWorkout(call.logbook, entry->workout.id); });
}

Result<JsonObject> getCoachContext(const ToolCall& call)
{
    return contextOf(call).map(
        [&](const CoachContext& context) { return describeContext(context, call.logbook.profile.preferences); });
}

Result<WordedCards> wordedCardsOf(Database& database, const CardBrief& brief)
{
    return cachedWording(database, brief).and_then([&](const std::optional<WordedCards>& cached) {
        return cached ? Result<WordedCards>(*cached) : wordCards(database, brief, modelEndpoint(database), {});
    });
}

Result<JsonObject> getWordedCards(const ToolCall& call, WorkoutId id)
{
    return briefForCards(call.database, call.logbook, id, call.today)
        .and_then([&](const CardBrief& brief) { return wordedCardsOf(call.database, brief); })
        .map([&](const WordedCards& worded) {
            QStringList byModel;
            for (const check::CardKind card : worded.byModel) {
                byModel << keyOf(card);
            }
            return describeCards(id, worded.cards)
                .put("written_by", byModel.isEmpty() ? "rules" : "model")
                .add("cards_by_model", byModel)
                .add("wording_note", worded.note);
        });
}

Result<JsonObject> getCoachCards(const ToolCall& call)
{
    if (call.arguments.text("writer").value_or(QString()).toLower() == "model") {
        return contextOf(call).and_then(
            [&](const CoachContext& context) { return getWordedCards(call, context.outing.mainId); });
    }
    return contextOf(call).map([&](const CoachContext& context) {
        return describeCards(context.outing.mainId,
                             writeCards(context, call.logbook.profile.preferences.units, call.today));
    });
}

Result<JsonObject> getToday(const ToolCall& call)
{
    const TodayCards cards = writeToday(call.logbook, call.arguments.date("date").value_or(call.today), call.today);
    return describeAdvice(cards.advice);
}

} // namespace

JsonObject describeDayAhead(const AdviceCard& card)
{
    JsonObject json;
    return addWorkoutType(json.add("date", card.day), card.type)
        .add("duration_min", card.durationMin)
        .add("duration_label", card.label)
        .add("action", card.action)
        .add("rationale", card.rationale);
}

Tool coachContextTool()
{
    return {
        "get_coach_context",
        QT_TRANSLATE_NOOP("Tools", "The coach's findings"),
        "Every finding behind a workout's Coach Cards: similar workouts, form, flags, the plan for the next day, and "
        "the thresholds below which a difference is noise. Pace is in seconds a kilometre.",
        {activityParameter()},
        getCoachContext,
        {"/flags", "/prescription_context", "/allowed_durations", "/progression_summary"}};
}

Tool coachCardsTool()
{
    return {
        "get_coach_cards",
        QT_TRANSLATE_NOOP("Tools", "Coach cards"),
        "The coach's verdict on a workout, in words: performance, heart rate, training status, what to do the next "
        "day, and what to keep an eye on.",
        {activityParameter(),
         {.name = "writer",
          .type = ParameterType::Choice,
          .description = "Who words the cards. By default Debrief's rules.",
          .choices = {QStringLiteral("rules"), QStringLiteral("model")}}},
        getCoachCards,
        {"/tomorrow", "/eyes_on", "/headline", "/tone", "/training_status/top_flags", "/training_status/progression"}};
}

Tool todayTool()
{
    return {"get_today",
            QT_TRANSLATE_NOOP("Tools", "The day's advice"),
            "What to do on a day, step by step, and why, from what was known on its morning. pace_range is in seconds "
            "a kilometre, "
            "the faster first.",
            {{"date", ParameterType::Date, "A local date. By default today."}},
            getToday,
            {""}};
}

} // namespace debrief
