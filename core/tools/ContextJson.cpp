#include "tools/ContextJson.h"

#include "coach/wording/GaitWords.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/Writers.h"
#include "tools/RecoveryTools.h"
#include "tools/WeatherJson.h"
#include "tools/WorkJson.h"

namespace debrief {
namespace {

/// A sport's output under the key of its unit: watts for a ride, else seconds a kilometre.
JsonObject& addOutput(JsonObject& json, Sport sport, const char* powerKey, const char* paceKey,
                      std::optional<double> output)
{
    return sport == Sport::Cycling ? json.add(powerKey, output, 0) : json.add(paceKey, paceSPerKm(output), 0);
}

JsonObject describeOuting(const Outing& outing)
{
    JsonObject json;
    json.add("activity_id", outing.mainId)
        .add("date", outing.day)
        .add("sport", outing.sport)
        .add("kind", knownKind(outing.classification))
        .add("duration_s", outing.durationS, 0)
        .add("distance_m", outing.distanceM, 0)
        .add("tss", outing.tss, 1)
        .add("avg_pace", paceSPerKm(outing.speedMps), 0);
    addOutput(json, outing.sport, outing.isPowerNormalized ? "normalized_power" : "avg_power", "graded_pace",
              outing.output);
    if (const auto& repeats = outing.repeats) {
        JsonObject work;
        work.add("count", repeats->count).add("mean_duration_s", repeats->meanDurationS, 0);
        json.add("repeats", addOutput(work, outing.sport, "power", "graded_pace", repeats->workOutput));
    }
    return json.add("avg_hr", outing.heartRateBpm, 0)
        .add("efficiency", outing.efficiency(), 3)
        .add("temperature_c", outing.temperatureC, 0);
}

JsonObject describeReviewed(const CoachContext& context)
{
    const Outing& outing = context.outing;
    const std::optional<GaitFigures>& gait = context.entry.figures().gait;
    return describeOuting(outing)
        .add("surface", knownSurface(outing.sport, outing.surface))
        .add("weather", describeWeather(outing.weather))
        .add("recordings_reviewed", outing.recordingCount)
        .add("race", describeRace(context.race))
        .add("main_set", describeSet(outing.repeats, outing.sport))
        .add("tss_method", context.entry.load.method)
        .add("zone_seconds", describeZones(outing.zones))
        .add("zone_verdict", context.zoneVerdict)
        .add("hr_drift", outing.heartRateBpm ? context.entry.figures().heartRateDriftPercent : std::nullopt, 1)
        .add("late_form_fade", gait ? GaitWords::fadeOf(*gait) : QString())
        .add("marked_ill", outing.wasIll);
}

JsonObject describeComparison(const Comparison& comparison, Sport sport)
{
    JsonObject json;
    json.add("trend", comparison.trend());
    if (comparison.isOnSameRoute) {
        json.add("on_same_route", true);
    }
    if (comparison.output) {
        addOutput(json, sport, "usual_power", "usual_pace", comparison.output->usual);
    }
    if (const auto& pulse = comparison.heartRateBpm) {
        json.add("hr_trend", pulse->direction).add("usual_hr", pulse->usual, 0);
    }
    if (const auto& temperature = comparison.temperatureC) {
        json.add("temperature_trend", temperature->direction).add("usual_temperature_c", temperature->usual, 0);
    }
    if (const auto& weather = comparison.weather) {
        json.add("weather_cost_share", weather->costShare, 3)
            .add("pace_in_usual_weather", paceSPerKm(weather->output), 0);
    }
    return json.add("efficiency_change", comparison.efficiencyTrendShare, 3);
}

JsonObject describeFatigue(const std::optional<Fatigue>& fatigue)
{
    if (!fatigue) {
        return {};
    }
    return JsonObject()
        .add("ctl", fatigue->ctl, 1)
        .add("atl", fatigue->atl, 1)
        .add("tsb", fatigue->tsb, 1)
        .add("tsb_band", fatigue->band)
        .add("tsb_trend", fatigue->trend)
        .add("tsb_3d_ago", fatigue->tsbThreeDaysAgo, 1)
        .add("tsb_7d_ago", fatigue->tsbSevenDaysAgo, 1);
}

JsonObject describeSchedule(const Situation& situation)
{
    const Schedule& schedule = situation.schedule;
    JsonObject json;
    json.add("source", schedule.source);
    if (schedule.source != WeekSource::Irregular) {
        json.addList("week_from_monday", schedule.week, [](const std::optional<WorkoutType>& day) {
            return day ? JsonObject().add("sport", day->sport).add("kind", day->kind)
                       : JsonObject().put("kind", "rest");
        });
    }
    json.add("workouts_in_7_days", schedule.doneInSevenDays)
        .add("workouts_planned", schedule.plannedPerWeek)
        .add("adherence", schedule.adherence(), 2);
    if (const std::optional<Race> race = situation.race ? situation.race->race : situation.goalRace) {
        json.add("race", JsonObject()
                             .add("date", race->day)
                             .add("distance_m", race->distanceM, 0)
                             .add("priority", race->priority)
                             .add("days_to_go", situation.day.daysTo(race->day)));
    }
    return json;
}

std::optional<JsonObject> describeActivePain(const std::optional<ActivePain>& pain)
{
    if (!pain) {
        return std::nullopt;
    }
    return JsonObject()
        .add("level", pain->spell.latest)
        .add("since", pain->spell.reported.first)
        .add("stops_running", pain->limit == PainLimit::NoRunning);
}

JsonObject describeDurations(const std::optional<AllowedDurations>& allowed)
{
    return allowed ? JsonObject()
                         .add("short", allowed->shortMin)
                         .add("standard", allowed->standardMin)
                         .add("long", allowed->longMin)
                   : JsonObject();
}

JsonObject describeUser(const Thresholds& thresholds, const Preferences& preferences)
{
    JsonObject json;
    JsonObject sources;
    JsonObject bases;
    for (const ThresholdKind kind : allOf<ThresholdKind>()) {
        if (const auto& threshold = thresholds[kind]) {
            json.add(keyOf(kind), threshold->value, 0);
            sources.add(keyOf(kind), threshold->source);
            if (threshold->basis.evidence != EstimateEvidence::None) {
                bases.add(keyOf(kind), writeBasis(kind, *threshold, Display(preferences.units)));
            }
        }
    }
    return json.add("sources", sources).add("estimated_from", bases).add("units", preferences.units);
}

JsonObject describeSignificance()
{
    return JsonObject()
        .add("hr_delta_significant", significant::heartRateBpm, 0)
        .add("efficiency_delta_significant", significant::efficiencyShare, 2)
        .add("pace_delta_significant", significant::runPaceSPerKm, 0)
        .add("swim_pace_delta_significant", significant::swimPaceSPer100M, 0)
        .add("power_delta_significant", significant::powerW, 0)
        .add("temperature_delta_significant", significant::temperatureC, 0);
}

JsonObject describePrescription(const Outlook& outlook, Units units)
{
    const Prescription& plan = outlook.prescription;
    JsonObject json;
    json.add("date", outlook.situation.day)
        .add("reason", plan.reason)
        .add("phase", plan.phase)
        .add("duration_label", plan.label)
        .add("duration_min", plan.durationMin);
    if (plan.type) {
        json.add("sport", plan.type->sport).add("kind", plan.type->kind).add("hr_cap", plan.heartRateCapBpm);
    }
    if (!plan.sessions.empty()) {
        json.add("shape", plan.shape).add("session", writeSession(plan.sessions.front(), Display(units)).gist);
    }
    if (plan.output) {
        addOutput(json, plan.type->sport, "power_low", "pace_slow", plan.output->low);
        addOutput(json, plan.type->sport, "power_high", "pace_fast", plan.output->high);
    }
    return json.add("confidence", outlook.confidence.level).add("confidence_reason", outlook.confidence.reason);
}

/// The package stays within 2,000 tokens. In a busy fortnight the oldest workouts lose their detail, then their place.
JsonObject withinContextSize(JsonObject package)
{
    constexpr qsizetype mostBytes = 5500; // Such JSON has about 2.9 bytes a token.
    Json recent = package.json().at("recent_all");
    const auto isTooLong = [&] { return bytesOf(package.put("recent_all", recent).json()).size() > mostBytes; };
    for (auto each = recent.begin(); each != recent.end() && isTooLong(); ++each) {
        *each = picked(*each, {"date", "sport", "kind", "duration_s", "distance_m", "tss"});
    }
    for (int leftOut = 1; isTooLong() && !recent.empty(); ++leftOut) {
        recent.erase(0);
        package.add("recent_all_left_out", leftOut);
    }
    return package;
}

} // namespace

std::optional<JsonObject> describeZones(const std::optional<ZoneSeconds>& zones)
{
    if (!zones) {
        return std::nullopt;
    }
    constexpr std::array<const char*, zoneCount> keys{"z1", "z2", "z3", "z4", "z5"};
    JsonObject json;
    for (std::size_t i = 0; i < zoneCount; ++i) {
        json.add(keys.at(i), zones->at(i), 0);
    }
    return json;
}

std::optional<double> paceSPerKm(std::optional<double> speedMps)
{
    return speedMps > 0.0 ? std::optional(1000 / *speedMps) : std::nullopt;
}

std::optional<WorkoutKind> knownKind(const std::optional<Classification>& classification)
{
    return classification && classification->source != KindSource::Assumed ? std::optional(classification->kind)
                                                                           : std::nullopt;
}

JsonObject describeContext(const CoachContext& context, const Preferences& preferences)
{
    const Outlook& outlook = context.outlook;
    const Progression& progression = outlook.progression;
    const auto& recovery = outlook.situation.recovery;
    JsonObject package;
    package.add("workout", describeReviewed(context))
        .add("comparison", describeComparison(context.comparison, context.outing.sport))
        .addList("recent_same_type", context.comparison.similar, describeOuting)
        .addList("recent_all", context.recent, describeOuting)
        .add("fatigue", describeFatigue(outlook.situation.fatigue))
        .add("schedule", describeSchedule(outlook.situation))
        .add("pain", describeActivePain(outlook.situation.pain))
        .add("allowed_durations", describeDurations(outlook.prescription.allowed))
        .addList("flags", outlook.situation.flags,
                 [](const Flag& flag) {
                     return JsonObject()
                         .add("flag", flag.kind)
                         .add("priority", flag.priority)
                         .add("value", flag.value, 2)
                         .add("limit", flag.limit, 2);
                 })
        .add("user", describeUser(context.entry.thresholds, preferences))
        .add("thresholds", describeSignificance())
        .add("recovery", recovery ? std::optional(describeRecovery(*recovery)) : std::nullopt)
        .add("prescription_context", describePrescription(outlook, preferences.units))
        .add("progression_summary", JsonObject()
                                        .add("state", progression.state)
                                        .add("until", progression.until)
                                        .add("sport", progression.subject.sport)
                                        .add("kind", progression.subject.kind)
                                        .add("ceiling_min", progression.ceilingMin));
    return withinContextSize(std::move(package));
}

} // namespace debrief
