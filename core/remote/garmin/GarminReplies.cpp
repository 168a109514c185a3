#include "remote/garmin/GarminReplies.h"

#include "domain/Time.h"
#include "formats/SportWords.h"
#include "remote/Wire.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace debrief {
namespace {

constexpr double hoursPerSecond = 1 / secondsPerHour;
constexpr double millisecondsPerHour = 1000 * secondsPerHour;

/// Garmin's times name no zone. This reads one as UTC, whichever clock it was on.
QDateTime garminTime(const QJsonValue& value)
{
    return QDateTime::fromString(value.toString().replace(u' ', u'T') + u'Z', Qt::ISODate);
}

WellnessDay garminDayOf(const QJsonValue& row)
{
    return {.day = parseDay(row["calendarDate"].toString()).value_or(QDate()), .origin = Origin::Garmin};
}

/// A figure's name in the API and in the account export, which counts in milliseconds and centimetres.
struct ExportedFigure {
    const char* inApi;
    const char* inExport;
    double factor = 1;
};

constexpr auto exportedFigures = std::to_array<ExportedFigure>({
    {"duration", "duration", 1000},
    {"elapsedDuration", "elapsedDuration", 1000},
    {"distance", "distance", 100},
    {"elevationGain", "elevationGain", 100},
    {"averageHR", "avgHr"},
    {"maxHR", "maxHr"},
    {"avgPower", "avgPower"},
    {"normPower", "normPower"},
    {"averageBikingCadenceInRevPerMinute", "avgBikeCadence"},
    {"averageRunningCadenceInStepsPerMinute", "avgDoubleCadence"},
    {"avgGroundContactTime", "avgGroundContactTime"},
    {"aerobicTrainingEffect", "aerobicTrainingEffect"},
    {"anaerobicTrainingEffect", "anaerobicTrainingEffect"},
});

QByteArray totalsAsExported(const QJsonValue& row, const QDateTime& start, const QDateTime& local)
{
    QJsonObject entry{{"activityId", row["activityId"]},
                      {"name", row["activityName"].toString()},
                      {"activityType", row["activityType"]["typeKey"].toString()},
                      {"startTimeGmt", start.toMSecsSinceEpoch()},
                      {"startTimeLocal", local.isValid() ? local.toMSecsSinceEpoch() : QJsonValue()}};
    for (const ExportedFigure& figure : exportedFigures) {
        if (const auto value = numberOf(row[QLatin1String(figure.inApi)], figure.factor)) {
            entry[QLatin1String(figure.inExport)] = *value;
        }
    }
    return QJsonDocument(QJsonArray{QJsonObject{{"summarizedActivitiesExport", QJsonArray{entry}}}}).toJson();
}

qsizetype batteryColumn(const QJsonValue& report, const char* key, qsizetype otherwise)
{
    for (const QJsonValue column : report["bodyBatteryValueDescriptorDTOList"].toArray()) {
        if (column["bodyBatteryValueDescriptorKey"] == QLatin1String(key)) {
            return column["bodyBatteryValueDescriptorIndex"].toInteger(otherwise);
        }
    }
    return otherwise;
}

std::optional<double> batteryNear(double unixMs, const QJsonArray& reports)
{
    std::optional<double> level;
    double nearestMs = millisecondsPerHour;
    for (const QJsonValue report : reports) {
        const qsizetype timeColumn = batteryColumn(report, "timestamp", 0);
        const qsizetype levelColumn = batteryColumn(report, "bodyBatteryLevel", 1);
        for (const QJsonValue reading : report["bodyBatteryValuesArray"].toArray()) {
            const double awayMs = std::abs(reading[timeColumn].toDouble() - unixMs);
            if (reading[levelColumn].isDouble() && awayMs <= nearestMs) {
                nearestMs = awayMs;
                level = reading[levelColumn].toDouble();
            }
        }
    }
    return level;
}

} // namespace

std::optional<GarminActivity> readGarminActivity(const QJsonValue& row)
{
    const QDateTime start = garminTime(row["startTimeGMT"]);
    const QDateTime local = garminTime(row["startTimeLocal"]);
    const std::int64_t id = row["activityId"].toInteger();
    if (id <= 0 || !start.isValid()) {
        return std::nullopt;
    }
    return GarminActivity{.id = id,
                          .day = (local.isValid() ? local : start).date(),
                          .name = formats::cleanName(row["activityName"].toString()),
                          .totals = totalsAsExported(row, start, local)};
}

WellnessDay readGarminNight(const QJsonValue& row, const QJsonArray& batteryReports)
{
    WellnessDay night = garminDayOf(row);
    const double asleepS = row["sleepTimeSeconds"].toDouble();
    if (asleepS <= 0) {
        return night;
    }
    night.set(WellnessField::SleepHours, (asleepS + row["napTimeSeconds"].toDouble()) * hoursPerSecond);
    night.set(WellnessField::DeepSleepHours, numberOf(row["deepSleepSeconds"], hoursPerSecond));
    night.set(WellnessField::DeepPercent, numberOf(row["deepSleepSeconds"], 100 / asleepS));
    // A watch that cannot tell REM sleep reports zero.
    if (const double remS = row["remSleepSeconds"].toDouble(); remS > 0) {
        night.set(WellnessField::RemSleepHours, remS * hoursPerSecond);
        night.set(WellnessField::RemPercent, 100 * remS / asleepS);
    }
    night.set(WellnessField::SleepScore, numberOf(row["sleepScores"]["overall"]["value"]));
    if (const auto awakeS = numberOf(row["awakeSleepSeconds"])) {
        night.set(WellnessField::SleepEfficiencyPercent, 100 * asleepS / (asleepS + *awakeS));
    }
    if (const auto wakingMs = numberOf(row["sleepEndTimestampGMT"])) {
        night.set(WellnessField::BodyBatteryStart, batteryNear(*wakingMs, batteryReports));
    }
    return night;
}

WellnessDay readGarminHrv(const QJsonValue& row)
{
    WellnessDay night = garminDayOf(row);
    night.set(WellnessField::HrvMs, numberOf(row["lastNightAvg"]));
    night.set(WellnessField::HrvSevenDayMs, numberOf(row["weeklyAvg"]));
    return night;
}

WellnessDay readGarminDay(const QJsonValue& row, QDate today)
{
    WellnessDay day = garminDayOf(row);
    day.set(WellnessField::RestingHeartRate, numberOf(row["heartRate"]["restingValue"]));
    day.set(WellnessField::StressLevel, numberOf(row["stress"]["avgLevel"]));
    day.set(WellnessField::MaxStress, numberOf(row["stress"]["maxLevel"]));
    day.set(WellnessField::RestStressHours, numberOf(row["stress"]["restDurationInMillis"], 1 / millisecondsPerHour));
    day.set(WellnessField::BodyBatteryCharged, numberOf(row["bodyBattery"]["chargedValue"]));
    day.set(WellnessField::BodyBatteryDrained, numberOf(row["bodyBattery"]["drainedValue"]));
    if (day.day < today) {
        day.set(WellnessField::BodyBatteryEnd, numberOf(row["bodyBattery"]["latestValue"]));
    }
    return day;
}

std::vector<DatedThreshold> readGarminZones(const QJsonArray& sports, QDate today)
{
    std::map<QString, QJsonValue> bySport;
    for (const QJsonValue zones : sports) {
        bySport[zones["sport"].toString()] = zones;
    }
    std::vector<DatedThreshold> thresholds;
    for (const auto& [kind, name] : {std::pair(ThresholdKind::MaxHeartRate, "maxHeartRateUsed"),
                                     std::pair(ThresholdKind::RestingHeartRate, "restingHeartRateUsed"),
                                     std::pair(ThresholdKind::Lthr, "lactateThresholdHeartRateUsed")}) {
        for (const char* sport : {"RUNNING", "DEFAULT"}) {
            const double value = bySport[QLatin1String(sport)][QLatin1String(name)].toDouble();
            if (plausibleRange(kind).contains(value)) {
                thresholds.push_back({kind, today, value});
                break;
            }
        }
    }
    return thresholds;
}

} // namespace debrief
