#include "formats/apple/WorkoutFile.h"

#include "domain/Time.h"
#include "formats/Plausible.h"
#include "formats/Readings.h"
#include "formats/Totals.h"
#include "formats/apple/WorkoutElement.h"
#include "formats/apple/WorkoutSamples.h"
#include "formats/clean/Clean.h"
#include "formats/xml/Gpx.h"

#include <QCoreApplication>
#include <QTimeZone>

namespace debrief::formats::apple {
namespace {

constexpr QByteArrayView workoutFileStart("<AppleHealthWorkout>\n");
constexpr QByteArrayView workoutFileEnd("</AppleHealthWorkout>\n");
constexpr QByteArrayView routeStart("<gpx");

/// By the whole name: "SwimBikeRun" is no ride, and "WheelchairRunPace" no run.
Sport sportOfHealthType(const QString& type)
{
    constexpr std::array<std::pair<Sport, QStringView>, 13> types{{
        {Sport::Running, u"Running"},
        {Sport::Cycling, u"Cycling"},
        {Sport::Swimming, u"Swimming"},
        {Sport::Transition, u"Transition"},
        {Sport::Walking, u"Walking"},
        {Sport::Hiking, u"Hiking"},
        {Sport::Rowing, u"Rowing"},
        {Sport::Skiing, u"CrossCountrySkiing DownhillSkiing Snowboarding SnowSports"},
        {Sport::Diving, u"UnderwaterDiving"},
        {Sport::Paddling, u"PaddleSports"},
        {Sport::Strength, u"TraditionalStrengthTraining FunctionalStrengthTraining CoreTraining"},
        {Sport::Yoga, u"Yoga Pilates Flexibility MindAndBody TaiChi Barre"},
        {Sport::Cardio, u"Elliptical StairClimbing Stairs StepTraining HighIntensityIntervalTraining MixedCardio "
                        u"MixedMetabolicCardioTraining CrossTraining JumpRope CardioDance"},
    }};
    for (const auto& [sport, names] : types) {
        if (names.split(u' ').contains(QStringView(type))) {
            return sport;
        }
    }
    return Sport::Other;
}

ActivitySummary summaryOfHealth(const HealthWorkout& workout, bool hasRoute)
{
    ActivitySummary summary{.sport = sportOfHealthType(workout.type),
                            .surface = workout.isIndoors ? Surface::Indoor : Surface::Road,
                            .device = workout.source,
                            .startUnixS = static_cast<std::int64_t>(workout.startUnixS),
                            .timerS = workout.timerS,
                            .elapsedS = workout.elapsedS,
                            .distanceM = workout.distanceM,
                            .ascentM = workout.ascentM,
                            .avgHeartRateBpm = workout.avgHeartRateBpm,
                            .maxHeartRateBpm = workout.maxHeartRateBpm};
    if (summary.sport == Sport::Swimming) {
        summary.surface = workout.isInOpenWater || hasRoute ? Surface::OpenWater : Surface::Pool;
    }
    if (isOnFoot(summary.sport) && workout.stepCount) {
        summary.avgCadencePerMin =
            plausible::positiveWithin(plausible::cadencePerMin, *workout.stepCount * secondsPerMinute / workout.timerS);
    }
    // The offset in the dates is the phone's on the day of the export.
    if (const QTimeZone zone = workout.zone.isEmpty() ? QTimeZone() : QTimeZone(workout.zone.toUtf8());
        zone.isValid()) {
        const int offsetS = zone.offsetFromUtc(localTime(summary.startUnixS, 0));
        summary.utcOffsetS = std::abs(offsetS) <= maxUtcOffsetS ? std::optional(offsetS) : std::nullopt;
    }
    return summary;
}

} // namespace

bool isRouteText(const QByteArray& bytes)
{
    return xml::isGpx(bytes) && bytes.contains(routeStart);
}

QByteArray writeWorkoutFile(const HealthWorkout& workout, const HealthData& data, const QByteArrayList& routes)
{
    QByteArray text = workoutFileStart.toByteArray() + writeWorkoutElement(workout);
    for (std::size_t sensor = 0; sensor < healthSensors.size(); ++sensor) {
        for (const SensorReading& reading : ownReadingsOf(workout, data, sensor)) {
            text += writeRecordElement(healthSensors.at(sensor), reading);
        }
    }
    for (const QByteArray& route : routes) {
        // Before its first track, a route's file has the time of the export.
        const qsizetype trackAt = route.indexOf("<trk>");
        if (trackAt >= 0) {
            text.append(routeStart).append('>');
        }
        text.append(QByteArrayView(route).sliced(trackAt >= 0 ? trackAt : route.indexOf(routeStart)));
    }
    return text.append(workoutFileEnd);
}

bool isWorkoutFile(QByteArrayView bytes)
{
    return bytes.startsWith(workoutFileStart);
}

Result<FileContents> readWorkoutFile(const FoundFile& file, const ReadOptions& options)
{
    // The routes are read apart, so that no damage in them can cost the workout.
    const QByteArray& bytes = *file.bytes;
    const qsizetype endAt = bytes.size() - (bytes.endsWith(workoutFileEnd) ? workoutFileEnd.size() : 0);
    const qsizetype routesAt = bytes.contains(routeStart) ? bytes.indexOf(routeStart) : endAt;
    const Result<HealthData> data = readHealthData({.bytes = bytes.first(routesAt).append(workoutFileEnd)}, 0);
    if (!data || data->brokenLine || data->workouts.size() != 1) {
        return fail(ErrorCode::Damaged,
                    QCoreApplication::translate("AppleHealth", "The file of a workout from Apple Health is damaged."));
    }
    const HealthWorkout& workout = data->workouts.front();
    const bool namesRoute = routesAt < endAt;
    xml::Route route;
    if (namesRoute) {
        route = xml::readRoute(QByteArray::fromRawData(bytes.constData() + routesAt, endAt - routesAt))
                    .value_or(xml::Route{.isBroken = true});
    }
    const std::vector<Reading> readings = joinedReadings(workout, *data, std::move(route.readings));
    const bool hasRoute = std::ranges::any_of(readings, [](const Reading& at) { return at.position.has_value(); });

    FileContents contents{.origin = Origin::AppleFile};
    if (route.isBroken) {
        contents.warnings << QCoreApplication::translate(
            "AppleHealth", "The route is damaged or cut short. The workout has been kept, with what comes before.");
    } else if (namesRoute && !hasRoute) {
        contents.notes << QCoreApplication::translate("AppleHealth",
                                                      "The route has no position from the time of its workout.");
    }
    Activity activity{.summary = summaryOfHealth(workout, hasRoute), .pauses = workout.pauses};
    if (readings.size() < 2) {
        contents.listed.push_back({.original = bytes, .summary = activity.summary});
        return contents;
    }
    setSamples(activity, readings, 0);
    clean::cleanActivity(activity, readings, {.correctedSport = options.sport});
    fillSummary(activity);
    contents.activities.push_back(std::move(activity));
    return contents;
}

} // namespace debrief::formats::apple
