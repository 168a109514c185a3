#include "tools/ActivityTools.h"

#include "analysis/logbook/Readings.h"
#include "analysis/route/SameRoute.h"
#include "analysis/samples/Ruler.h"
#include "coach/review/WorkoutSearch.h"
#include "coach/wording/Names.h"
#include "coach/wording/Writers.h"
#include "domain/CorrectionFields.h"
#include "services/athlete/CorrectedRecordings.h"
#include "services/athlete/OpenLogbook.h"
#include "tools/ContextJson.h"
#include "tools/SessionReviewJson.h"
#include "tools/WeatherJson.h"
#include "tools/WorkJson.h"

#include <ranges>

namespace debrief {
namespace {

constexpr int defaultListLimit = 50;

JsonObject describeActivity(const Entry& entry)
{
    const ActivitySummary& summary = entry.summary();
    return JsonObject()
        .add("id", entry.workout.id)
        .add("start_time", entry.start.toString(Qt::ISODate).replace(QLatin1Char('Z'), QLatin1String("+00:00")))
        .add("date", entry.day)
        .add("sport", summary.sport)
        .add("name", summary.name.isEmpty() ? Names::of(entry) : summary.name)
        .add("kind", knownKind(entry.classification))
        .add("duration_s", summary.timerS, 1)
        .add("distance_m", summary.distanceM, 1)
        .add("avg_hr", summary.avgHeartRateBpm, 0)
        .add("tss", entry.load.tss, 1)
        .add("tss_method", entry.load.method);
}

JsonObject describeLap(const Lap& lap)
{
    return JsonObject()
        .add("role", lap.role)
        .add("start_s", lap.startS, 0)
        .add("duration_s", lap.timerS, 1)
        .add("distance_m", lap.distanceM, 1)
        .add("avg_pace",
             paceSPerKm(lap.distanceM && lap.timerS > 0 ? std::optional(*lap.distanceM / lap.timerS) : std::nullopt), 1)
        .add("avg_hr", lap.avgHeartRateBpm, 0)
        .add("max_hr", lap.maxHeartRateBpm, 0)
        .add("avg_power", lap.avgPowerW, 0)
        .add("avg_cadence", lap.avgCadencePerMin, 0)
        .add("ascent_m", lap.ascentM, 0);
}

JsonObject describeSplit(const StretchFigures& split)
{
    return JsonObject()
        .add("distance_m", split.distanceM, 1)
        .add("duration_s", split.durationS, 1)
        .add("graded_pace", paceSPerKm(split.gradedSpeedMps), 1)
        .add("avg_hr", split.heartRateBpm, 0)
        .add("rise_m", split.riseM, 0);
}

/// Ids and dates, never a position.
std::optional<JsonObject> describeSameRoute(const RouteHistory& history)
{
    constexpr std::size_t mostListed = 10;
    const auto describeEffort = [](const RouteEffort& effort) {
        return JsonObject()
            .add("id", effort.entry->workout.id)
            .add("date", effort.entry->day)
            .add("duration_s", effort.timeS, 0)
            .add("avg_pace", paceSPerKm(effort.speedMps()), 1)
            .add("avg_hr", effort.entry->heartRateBpm, 0);
    };
    if (history.efforts.empty()) {
        return std::nullopt;
    }
    const std::size_t count = history.efforts.size() - 1;
    return JsonObject()
        .add("earlier_count", count)
        .add("rank", history.rank)
        .add("earlier_best", describeEffort(history.earlierBest))
        .addList("latest", std::span(history.efforts).subspan(1, std::min(count, mostListed)), describeEffort);
}

Result<JsonObject> listActivities(const ToolCall& call)
{
    const auto sport = call.arguments.choice<Sport>("sport");
    const std::int64_t offset = call.arguments.integer("offset").value_or(0);
    const std::int64_t limit = call.arguments.integer("limit").value_or(defaultListLimit);
    const DateRange range{call.arguments.date("from").value_or(QDate()),
                          call.arguments.date("to").value_or(latestDay())};

    const WorkoutSearch search(call.arguments.text("search").value_or(QString()),
                               call.logbook.profile.preferences.units);

    std::vector<const Entry*> page;
    std::int64_t total = 0;
    for (const Entry& entry : std::views::reverse(call.logbook.entriesIn(range))) {
        if ((!sport || entry.summary().sport == sport) && search.matches(entry) && ++total > offset &&
            std::ssize(page) < limit) {
            page.push_back(&entry);
        }
    }
    return JsonObject().add("total", total).addList("activities", page, [](const Entry* entry) {
        return describeActivity(*entry);
    });
}

/// Without the texts, which are the athlete's own words and have fields of their own.
std::optional<JsonObject> describeCorrections(const WorkoutEdits& edits, const ActivitySummary& recorded)
{
    JsonObject json;
    if (edits.isCropped()) {
        const ValueRange keptS = keptRangeS(recorded, edits);
        json.put("crop_s", {roundedJson(keptS.low, 0), roundedJson(keptS.high, 0)});
    }
    for (const CorrectionField& field : correctionFields()) {
        if (const InputJson value = field.read(edits);
            field.type != FieldType::Text && field.control != CorrectionControl::Crop && value != field.read({})) {
            json.put(field.key, value.is_number() ? roundedJson(value.get<double>(), 1) : Json(value));
        }
    }
    return json.json().empty() ? std::nullopt : std::optional(json);
}

JsonObject describeDetail(const Entry& entry, const WorkoutDetail& detail, const ToolCall& call)
{
    const auto page = std::views::drop(call.arguments.integer("offset").value_or(0)) |
                      std::views::take(call.arguments.integer("limit").value_or(std::numeric_limits<int>::max()));
    const ActivitySummary& summary = entry.summary();
    const Figures& figures = entry.figures();
    const WorkoutEdits& edits = entry.workout.edits;
    const std::vector<StretchFigures> splits = Ruler(detail.timeline, summary).splits(metresPerKm);
    JsonObject json = describeActivity(entry);
    if (entry.classification) {
        json.add("kind", entry.classification->kind).add("kind_source", entry.classification->source);
    }
    const Outing& outing = call.logbook.outings.at(entry.outingIndex);
    if (const auto review = reviewAgainstPlan(call.logbook, outing); review && outing.mainId == entry.workout.id) {
        json.add("against_plan", describeSessionReview(*review));
    }
    return json.add("surface", knownSurface(summary.sport, summary.surface))
        .add("shoe", entry.shoe)
        .add("effort", entry.workout.effort(), 1)
        .add("feel", figures.rating.feel)
        .add("tss_is_estimate", entry.load.isEstimate)
        .add("elapsed_s", summary.elapsedS, 1)
        .add("ascent_m", summary.ascentM, 0)
        .add("avg_pace", paceSPerKm(movingSpeedMps(entry.workout)), 1)
        .add("graded_pace",
             paceSPerKm(summary.sport == Sport::Running && !figures.segments.empty() ? entry.output : std::nullopt), 1)
        .add("max_hr", summary.maxHeartRateBpm, 0)
        .add("avg_power", summary.avgPowerW, 0)
        .add("normalized_power", figures.normalizedPowerW, 0)
        .add("avg_cadence", summary.avgCadencePerMin, 0)
        .add("cadence_stability", figures.cadenceStabilityPercent, 1)
        .add("avg_ground_contact_ms", figures.avgGroundContactMs, 1)
        .add("hr_drift", entry.heartRateBpm ? figures.heartRateDriftPercent : std::nullopt, 1)
        .add("temperature_c", temperatureC(entry.workout), 0)
        .add("weather", describeWeather(entry.workout.weather))
        .add("zone_seconds", describeZones(entry.zones))
        .add("hr_follows_cadence", figures.heartRateFollowsCadence)
        .add("marked_bad_hr", edits.hasBadHeartRate)
        .add("marked_ill", edits.wasIll)
        .add("note", edits.note)
        .add("corrections", describeCorrections(edits, detail.recordings.front().summary))
        .add("recordings", entry.workout.recordingCount)
        .add("set_aside", writeSetAside(entry, Display(call.logbook.profile.preferences.units)))
        .add("same_route", describeSameRoute(routeHistoryOf(call.logbook, entry)))
        .add("split_count", splits.size())
        .add("part_count", entry.parts.size())
        .add("lap_count", detail.laps.size())
        .addList("parts", entry.parts | page,
                 [&](const WorkoutPart& part) { return describePart(part, summary.sport); })
        .addList("splits", splits | page, describeSplit)
        .addList("laps", detail.laps | page, describeLap);
}

Result<JsonObject> getActivity(const ToolCall& call)
{
    return call.entry().and_then([&](const Entry* entry) {
        return openWorkout(call.database, entry->workout.id, call.readable).map([&](const WorkoutDetail& detail) {
            return describeDetail(*entry, detail, call);
        });
    });
}

} // namespace

Tool listActivitiesTool()
{
    return {
        "list_activities",
        QT_TRANSLATE_NOOP("Tools", "Workouts"),
        "Lists workouts, newest first, with time, distance, heart rate and load. Gives the ids that other tools take.",
        {fromParameter("The first local date, included. By default the first workout's."),
         {"to", ParameterType::Date, "The last local date, included. By default the last workout's."},
         {.name = "sport",
          .type = ParameterType::Choice,
          .description = "Only this sport.",
          .choices = allKeys<Sport>()},
         {"search", ParameterType::Text,
          "Words of the note, kind or shoes, a date or a distance: \"tempo May 2025 >10km\"."},
         {"limit", ParameterType::Integer, "The most to return. By default 50."},
         {"offset", ParameterType::Integer, "How many of the newest to skip."}},
        listActivities};
}

Tool activityTool()
{
    return {"get_activity",
            QT_TRANSLATE_NOOP("Tools", "One workout"),
            "One workout in full: kind, pace, power, heart rate zones and drift, cadence, kilometre splits, laps, the "
            "parts of a hard "
            "workout, the weather, how it met the plan, "
            "earlier times on the same route, what was set aside and the athlete's note. Pace is "
            "in seconds a "
            "kilometre; a run's leaves out "
            "standing and walking.",
            {activityParameter(),
             {"limit", ParameterType::Integer, "The most splits, laps and parts to return, of each. By default all."},
             {"offset", ParameterType::Integer, "How many of the first splits, laps and parts to skip."}},
            getActivity};
}

} // namespace debrief
