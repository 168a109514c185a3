#pragma once

#include "domain/Utc.h"

#include <QDateTime>

#include <cmath>

namespace debrief::test {

/// 2 June 2026, 18:00 in Berlin.
inline constexpr std::int64_t healthEveningUnixS = 1'780'416'000;

/// Seconds from that evening, as a phone in Berlin writes them.
[[nodiscard]] inline QString healthDate(std::int64_t atS)
{
    return QDateTime::fromSecsSinceEpoch(healthEveningUnixS + atS, utcZone)
        .toOffsetFromUtc(7200)
        .toString("yyyy-MM-dd HH:mm:ss '+0200'");
}

[[nodiscard]] inline QString healthSpan(std::int64_t fromS, std::int64_t toS)
{
    return QString(R"(startDate="%1" endDate="%2")").arg(healthDate(fromS), healthDate(toS));
}

[[nodiscard]] inline QString healthRecord(const char* type, const char* unit, std::int64_t atS, double value,
                                          const char* source = "Watch")
{
    return QString(R"( <Record type="HKQuantityTypeIdentifier%1" sourceName="%2" unit="%3" %4 value="%5"/>)"
                   "\n")
        .arg(type, source, unit, healthSpan(atS, atS), QString::number(value));
}

[[nodiscard]] inline QString healthPulse(std::int64_t fromS, std::int64_t toS, double bpm, int everyS = 5,
                                         const char* source = "Watch")
{
    QString text;
    for (std::int64_t atS = fromS; atS <= toS; atS += everyS) {
        text += healthRecord("HeartRate", "count/min", atS, bpm, source);
    }
    return text;
}

/// In hours from that evening, so 6 is midnight.
[[nodiscard]] inline QString healthSleep(const char* stage, double fromH, double toH, const char* source = "Watch")
{
    return QString(R"( <Record type="HKCategoryTypeIdentifierSleepAnalysis" sourceName="%1" %2 )"
                   R"(value="HKCategoryValueSleepAnalysis%3"/>)"
                   "\n")
        .arg(source, healthSpan(std::llround(fromH * 3600), std::llround(toH * 3600)), stage);
}

[[nodiscard]] inline QString healthWorkout(const char* type, std::int64_t fromS, std::int64_t toS, double minutes,
                                           const QString& children = {})
{
    return QString(R"( <Workout workoutActivityType="HKWorkoutActivityType%1" duration="%2" durationUnit="min" )"
                   R"(sourceName="Ann’s &amp; Watch" %3>%4</Workout>)"
                   "\n")
        .arg(type, QString::number(minutes), healthSpan(fromS, toS), children);
}

[[nodiscard]] inline QString healthDistance(double sum, const char* unit)
{
    return QString(R"(<WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="%1" unit="%2"/>)")
        .arg(QString::number(sum), unit);
}

[[nodiscard]] inline QString healthEvent(const char* type, std::int64_t atS)
{
    return QString(R"(<WorkoutEvent type="HKWorkoutEventType%1" date="%2"/>)").arg(type, healthDate(atS));
}

[[nodiscard]] inline QString healthRouteLink(const QString& path)
{
    return QString(R"(<WorkoutRoute><FileReference path="%1"/></WorkoutRoute>)").arg(path);
}

/// With the invalid DTD of iOS 16.
[[nodiscard]] inline QByteArray healthExportOf(const QString& elements)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE HealthData [\n<!ATTLIST HealthData locale CDATA "
           "#REQUIRED\n<!ELEMENT Me EMPTY>\n>\n]>\n<HealthData locale=\"en_DE\">\n" +
           elements.toUtf8() + "</HealthData>\n";
}

} // namespace debrief::test
