#pragma once

#include "domain/Activity.h"
#include "domain/Json.h"
#include "domain/Utc.h"

#include <QLocale>

// Made-up files in the shapes that Strava, Whoop and Polar are reported to export.
namespace debrief::test {

inline constexpr const char* stravaHeader =
    "Activity ID,Activity Date,Activity Name,Activity Type,Activity Description,Elapsed Time,Distance,Max Heart Rate,"
    "Relative Effort,Commute,Activity Private Note,Activity Gear,Filename,Athlete Weight,Bike Weight,Elapsed Time,"
    "Moving Time,Distance,Max Speed,Average Speed,Elevation Gain,Type,Competition\n";

struct StravaEntry {
    QString title = "Morning Run";
    QString type = "Run";
    QString note;
    QString gear;
    bool isRace = false;
};

[[nodiscard]] inline QByteArray stravaRowOf(const Activity& activity, const StravaEntry& entry = {})
{
    const ActivitySummary& summary = activity.summary;
    const QDateTime start = QDateTime::fromSecsSinceEpoch(summary.startUnixS, utcZone);
    // Strava measures each route anew.
    const double metres = 1.01 * summary.distanceM.value_or(0);
    return QString(R"(%1,"%2","%3",%4,"%5",%6,%7,150.0,,false,,%8,activities/%1.fit.gz,,,%6.0,%9.0,%10,,,0.0,,%11)"
                   "\n")
        .arg(summary.startUnixS)
        .arg(QLocale::c().toString(start, "MMM d, yyyy, h:mm:ss AP"), entry.title, entry.type, entry.note)
        .arg(std::llround(summary.elapsedS))
        .arg(metres / 1000, 0, 'f', 2)
        .arg(entry.gear)
        .arg(std::llround(summary.timerS))
        .arg(metres, 0, 'f', 1)
        .arg(entry.isRace ? "1.0" : "")
        .toUtf8();
}

inline constexpr const char* whoopCycles =
    "Cycle start time,Cycle end time,Cycle timezone,Recovery score %,Resting heart rate (bpm),"
    "Heart rate variability (ms),Skin temp (celsius),Blood oxygen %,Day Strain,Energy burned (cal),Max HR (bpm),"
    "Average HR (bpm),Sleep onset,Wake onset,Sleep performance %,Respiratory rate (rpm),Asleep duration (min),"
    "In bed duration (min),Light sleep duration (min),Deep (SWS) duration (min),REM duration (min),"
    "Awake duration (min),Sleep need (min),Sleep debt (min),Sleep efficiency %,Sleep consistency %\n"
    "2026-06-03 00:20:00,,UTCZ,40,56,48,33.5,96,,,,,2026-06-03 00:20:00,2026-06-03 06:50:00,70,15.1,360,390,210,60,90,"
    "30,480,20,92,70\n"
    "2026-06-01 23:10:05,2026-06-03 00:20:00,UTC+01:00,71,52,64,33.4,97,12.4,2600,170,70,2026-06-01 23:10:05,"
    "2026-06-02 06:55:00,90,14.8,420,465,210,90,120,45,470,0,90,80\n"
    "2026-06-01 00:00:00,2026-06-01 23:10:05,UTC+01:00,,,,,,4.2,400,140,68,,,,,,,,,,,,,,\n";

inline constexpr const char* whoopSleeps =
    "Cycle start time,Cycle end time,Cycle timezone,Sleep onset,Wake onset,Sleep performance %,Respiratory rate (rpm),"
    "Asleep duration (min),In bed duration (min),Light sleep duration (min),Deep (SWS) duration (min),"
    "REM duration (min),Awake duration (min),Sleep need (min),Sleep debt (min),Sleep efficiency %,Sleep consistency %,"
    "Nap\n"
    "2026-06-01 23:10:05,,UTC+01:00,2026-06-02 14:00:00,2026-06-02 14:35:00,,,30,35,30,0,0,5,,,86,,true\n"
    "2026-06-01 23:10:05,,UTC+01:00,2026-06-01 23:10:05,2026-06-02 06:55:00,90,14.8,420,465,210,90,120,45,470,0,90,80,"
    "false\n";

/// workouts.csv with this one, in Tokyo.
[[nodiscard]] inline QByteArray whoopWorkoutOf(std::int64_t startUnixS, int minutes, const char* type)
{
    const QString start = localTime(startUnixS, 9 * 3600).toString("yyyy-MM-dd HH:mm:ss");
    return QString("Cycle start time,Cycle end time,Cycle timezone,Workout start time,Workout end time,Duration (min),"
                   "Activity name,Activity Strain,Energy burned (cal),Max HR (bpm),Average HR (bpm)\n"
                   "%1,,UTC+09:00,%1,,%2,%3,11.2,500.0,171,149\n")
        .arg(start, QString::number(minutes), type)
        .toUtf8();
}

/// The present form of a session, from samples a minute apart.
[[nodiscard]] inline QByteArray polarSessionOf(const Activity& activity)
{
    const ActivitySummary& summary = activity.summary;
    const auto series = [&](const char* type, const Channel& channel) {
        return Json{{"type", type},
                    {"intervalMillis", 60'000},
                    {"values", std::vector(channel.rawValues().begin(), channel.rawValues().end())}};
    };
    const Json lists{series("HEART_RATE", activity.samples.heartRateBpm),
                     series("DISTANCE", activity.samples.distanceM)};
    return bytesOf({{"startTime", localTime(summary.startUnixS, summary.utcOffsetS).toString("yyyy-MM-ddTHH:mm:ss")},
                    {"timezoneOffsetMinutes", summary.utcOffsetS.value_or(0) / 60},
                    {"durationMillis", 1000 * summary.timerS},
                    {"distanceMeters", summary.distanceM},
                    {"sport", {{"id", "1"}}},
                    {"exercises", Json::array({{{"samples", {{"samples", lists}}}}})}});
}

inline constexpr const char* polarSession = R"({"name":"Lakeside","startTime":"2026-03-01T08:00:00",
"timezoneOffsetMinutes":120,"durationMillis":3000,"distanceMeters":9.0,"hrAvg":121,"recoveryTime":"PT5H",
"sport":{"id":"27"},"exercises":[{"samples":{"samples":[
{"type":"HEART_RATE","intervalMillis":1000,"values":["NaN",121,122,NaN]},
{"type":"SPEED","intervalMillis":1000,"values":[10.8,10.8,10.8,10.8]},
{"type":"CADENCE","intervalMillis":1000,"values":[85,85,85,85]},
{"type":"DISTANCE","intervalMillis":1000,"values":[0,3,6,9]}]},
"routes":{"route":{"wayPoints":[{"latitude":60.1,"longitude":24.9,"altitude":9,"elapsedMillis":1020}]}}}]})";

inline constexpr const char* olderPolarSession = R"({"startTime":"2025-07-01T18:00:00.000",
"stopTime":"2025-07-01T19:00:00.000","timeZoneOffset":-240,"exercises":[
{"startTime":"2025-07-01T18:00:00.000","duration":"PT2S","distance":16,"sport":"ROAD_BIKING","heartRate":{"avg":130},
"samples":{"heartRate":[{"dateTime":"2025-07-01T18:00:00.000"},{"dateTime":"2025-07-01T18:00:02.000","value":131}],
"recordedRoute":[{"dateTime":"2025-07-01T18:00:01.000","latitude":40.7,"longitude":-74.0}]}},
{"startTime":"2025-07-01T18:30:00.000","duration":"PT1800.5S","distance":6000,"sport":"TREADMILL_RUNNING"}]})";

inline constexpr const char* polarSleep = R"([{"night":"2026-06-01","evaluation":{"asleepDuration":"PT7H30M"},
"sleepResult":{"hypnogram":{"sleepStart":"2026-06-01T23:00:00+03:00","sleepEnd":"2026-06-02T07:00:00+03:00"}}}])";

inline constexpr const char* polarRecovery = R"([{"night":"2026-06-01","meanNightlyRecoveryRmssd":58,
"meanNightlyRecoveryRri":1200},{"night":"2026-06-04","meanNightlyRecoveryRri":1000}])";

} // namespace debrief::test
