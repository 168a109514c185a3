#include "tools/PlanTools.h"

#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "tools/SessionJson.h"

namespace debrief {
namespace {

/// Purposes repeat, and would be a quarter of a long plan's size.
constexpr int daysWithPurpose = 14;
constexpr int defaultCheckInDays = 28;

JsonObject describeSavedRace(const Race& race, QDate today)
{
    return JsonObject()
        .add("date", race.day)
        .add("name", race.name)
        .add("distance_m", race.distanceM, 0)
        .add("priority", race.priority)
        .add("goal_s", race.goalS, 0)
        .add("days_to_go", race.day >= today ? std::optional(today.daysTo(race.day)) : std::nullopt);
}

JsonObject describePlanDay(const PlanDay& day, QDate firstListed, const Display& display)
{
    const Prescription& prescription = day.outlook.prescription;
    JsonObject json;
    addWorkoutType(json.add("date", day.day), prescription.type)
        .add("duration_min", prescription.durationMin)
        .add("phase", prescription.phase);
    if (!day.sessions().empty()) {
        const SessionWords words = writeSession(day.sessions().front(), display);
        json.add("title", words.title)
            .add("purpose", firstListed.daysTo(day.day) < daysWithPurpose ? words.purpose : QString());
    }
    addSessionSteps(json, day.sessions()).add("note", writeDayNote(day, display));
    return json;
}

JsonObject describePlanWeek(const PlanWeek& week, const TrainingPlan& plan)
{
    JsonObject json;
    json.add("start", week.days.first)
        .add("phase", week.phase)
        .add("is_lighter", week.isLighter)
        .add("run_distance_m", week.runM, 0)
        .add("duration_s", week.durationS, 0)
        .add("already_run_m", week.doneRunM > 0 ? std::optional(week.doneRunM) : std::nullopt, 0);
    if (const PlanDay* last = plan.on(week.days.last); last != nullptr && last->fitness) {
        json.add("ctl_at_end", last->fitness->ctl, 0).add("tsb_at_end", last->fitness->tsb, 0);
    }
    return json;
}

Result<JsonObject> getTrainingPlan(const ToolCall& call)
{
    const QDate morning = call.arguments.date("date").value_or(call.today);
    const DateRange listed{std::max(morning, call.arguments.date("from").value_or(morning)),
                           call.arguments.date("to").value_or(latestDay())};
    const Display display(call.logbook.profile.preferences.units);
    const TrainingPlan plan =
        call.arguments.date("date") ? makePlan(call.logbook, morning) : currentPlan(call.logbook, morning);
    JsonObject json;
    json.add("date", morning)
        .add("basis", writePlanBasis(plan, display))
        .add("warning", paragraph(writePlanWarnings(plan, display)));
    if (plan.goalRace) {
        json.add("race", describeSavedRace(*plan.goalRace, morning));
    }
    json.add("changes", writePlanChanges(changesIn(plan, call.logbook), display))
        .addList("weeks", plan.weeks, [&](const PlanWeek& week) { return describePlanWeek(week, plan); })
        .addList("days", plan.days | std::views::filter([&](const PlanDay& day) { return listed.contains(day.day); }),
                 [&](const PlanDay& day) { return describePlanDay(day, listed.first, display); });
    return json;
}

Result<JsonObject> getSavedRaces(const ToolCall& call)
{
    return JsonObject().addList("races", call.logbook.profile.races,
                                [&](const Race& race) { return describeSavedRace(race, call.today); });
}

Result<JsonObject> getCheckIns(const ToolCall& call)
{
    const Profile& profile = call.logbook.profile;
    const DateRange range = call.arguments.range(call.today, defaultCheckInDays);
    std::map<QDate, CheckIn> days = profile.checkIns;
    for (const QDate day : profile.illDays) {
        days.try_emplace(day);
    }
    std::erase_if(days, [&](const auto& each) { return !range.contains(each.first); });
    return JsonObject().addList("days", days, [&](const std::pair<const QDate, CheckIn>& each) {
        return JsonObject()
            .add("date", each.first)
            .add("feel", each.second.feel)
            .add("pain", each.second.pain)
            .add("pain_place", each.second.painPlace)
            .add("is_ill", profile.illDays.contains(each.first));
    });
}

} // namespace

Tool planTool()
{
    return {"get_plan",
            QT_TRANSLATE_NOOP("Tools", "Training plan"),
            "The training plan up to the next main race, or for four weeks: its basis, any warning, what has changed "
            "and why, every week's volume, and each day's session in steps. pace_range is in seconds a kilometre, the "
            "faster first. The first 14 days that are listed give their purpose. A whole plan is long, so list only "
            "the days that you need.",
            {{"date", ParameterType::Date,
              "The plan as it stood on this morning, its first day. By default as it stands now."},
             fromParameter("The first day to list. By default the plan's first."),
             {"to", ParameterType::Date, "The last day to list. By default the plan's last."}},
            getTrainingPlan,
            {""}};
}

Tool racesTool()
{
    return {"get_races",
            QT_TRANSLATE_NOOP("Tools", "Saved races"),
            "The races that the athlete has saved, past ones too, oldest first. Priority a is a main race; b and c are "
            "tune-ups. goal_s is the athlete's wish, not a prediction.",
            {},
            getSavedRaces};
}

Tool checkInsTool()
{
    return {"get_check_ins",
            QT_TRANSLATE_NOOP("Tools", "Check-ins"),
            "How the athlete said they were, on each morning that they did: feel from 1 to 5 (the best), pain from 0 "
            "to 10 with its place, and illness.",
            {fromParameter("The first local date, included. By default four weeks before the last."), toParameter()},
            getCheckIns};
}

} // namespace debrief
