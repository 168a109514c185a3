#include "remote/garmin/GarminReplies.h"

#include "domain/Time.h"
#include "formats/SportWords.h"

namespace debrief {
namespace {

constexpr double hoursPerSecond = 1 / secondsPerHour;
constexpr double millisecondsPerHour = 1000 * secondsPerHour;

/// Garmin's times name no zone. This reads one as UTC, whichever clock it was on.
QDateTime garminTime(const InputJson& value)
{
    return QDateTime::fromString(textOf(value).replace(u' ', u'T') + u'Z', Qt::ISODate);
}

WellnessDay garminDayOf(const InputJson& row)
{
    return {.day = parseDay(textOf(member(row, "calendarDate"))).value_or(QDate()), .origin = Origin::Garmin};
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

QByteArray totalsAsExported(const InputJson& row, const QDateTime& start, const QDateTime& local)
{
    Json entry{{"activityId", member(row, "activityId")},
               {"name", textOf(member(row, "activityName"))},
               {"activityType", textOf(member(member(row, "activityType"), "typeKey"))},
               {"startTimeGmt", start.toMSecsSinceEpoch()},
               {"startTimeLocal", local.isValid() ? Json(local.toMSecsSinceEpoch()) : Json()}};
    for (const ExportedFigure& figure : exportedFigures) {
        if (const auto value = numberOf(member(row, figure.inApi), figure.factor)) {
            entry[figure.inExport] = *value;
        }
    }
    return bytesOf(Json::array({Json{{"summarizedActivitiesExport", Json::array({entry})}}}));
}

std::size_t batteryColumn(const InputJson& report, const char* key, std::size_t otherwise)
{
    for (const InputJson& column : itemsOf(member(report, "bodyBatteryValueDescriptorDTOList"))) {
        const InputJson& index = member(column, "bodyBatteryValueDescriptorIndex");
        if (member(column, "bodyBatteryValueDescriptorKey") == key && index.is_number_unsigned()) {
            return index.get<std::size_t>();
        }
    }
    return otherwise;
}

std::optional<double> batteryNear(double unixMs, const InputJson::array_t& reports)
{
    std::optional<double> level;
    double nearestMs = millisecondsPerHour;
    for (const InputJson& report : reports) {
        const std::size_t timeColumn = batteryColumn(report, "timestamp", 0);
        const std::size_t levelColumn = batteryColumn(report, "bodyBatteryLevel", 1);
        for (const InputJson& reading : itemsOf(member(report, "bodyBatteryValuesArray"))) {
            if (itemsOf(reading).size() <= std::max(timeColumn, levelColumn) || !reading[levelColumn].is_number()) {
                continue;
            }
            if (const double awayMs = std::abs(numberOf(reading[timeColumn]).value_or(0) - unixMs);
                awayMs <= nearestMs) {
                nearestMs = awayMs;
                level = numberOf(reading[levelColumn]);
            }
        }
    }
    return level;
}

} // namespace

std::optional<GarminActivity> readGarminActivity(const InputJson& row)
{
    const QDateTime start = garminTime(member(row, "startTimeGMT"));
    const QDateTime local = garminTime(member(row, "startTimeLocal"));
    const InputJson& number = member(row, "activityId");
    const std::int64_t id = number.is_number_integer() ? number.get<std::int64_t>() : 0;
    if (id <= 0 || !start.isValid()) {
        return std::nullopt;
    }
    return GarminActivity{.id = id,
                          .day = (local.isValid() ? local : start).date(),
                          .name = formats::cleanName(textOf(member(row, "activityName"))),
                          .totals = totalsAsExported(row, start, local)};
}

WellnessDay readGarminNight(const InputJson& row, const InputJson::array_t& batteryReports)
{
    WellnessDay night = garminDayOf(row);
    const double asleepS = numberOf(member(row, "sleepTimeSeconds")).value_or(0);
    if (asleepS <= 0) {
        return night;
    }
    night.set(WellnessField::SleepHours,
              (asleepS + numberOf(member(row, "napTimeSeconds")).value_or(0)) * hoursPerSecond);
    night.set(WellnessField::DeepSleepHours, numberOf(member(row, "deepSleepSeconds"), hoursPerSecond));
    night.set(WellnessField::DeepPercent, numberOf(member(row, "deepSleepSeconds"), 100 / asleepS));
    // A watch that cannot tell REM sleep reports zero.
    if (const double remS = numberOf(member(row, "remSleepSeconds")).value_or(0); remS > 0) {
        night.set(WellnessField::RemSleepHours, remS * hoursPerSecond);
        night.set(WellnessField::RemPercent, 100 * remS / asleepS);
    }
    night.set(WellnessField::SleepScore, numberOf(member(member(member(row, "sleepScores"), "overall"), "value")));
    if (const auto awakeS = numberOf(member(row, "awakeSleepSeconds"))) {
        night.set(WellnessField::SleepEfficiencyPercent, 100 * asleepS / (asleepS + *awakeS));
    }
    if (const auto wakingMs = numberOf(member(row, "sleepEndTimestampGMT"))) {
        night.set(WellnessField::BodyBatteryStart, batteryNear(*wakingMs, batteryReports));
    }
    return night;
}

WellnessDay readGarminHrv(const InputJson& row)
{
    WellnessDay night = garminDayOf(row);
    night.set(WellnessField::HrvMs, numberOf(member(row, "lastNightAvg")));
    night.set(WellnessField::HrvSevenDayMs, numberOf(member(row, "weeklyAvg")));
    return night;
}

WellnessDay readGarminDay(const InputJson& row, QDate today)
{
    WellnessDay day = garminDayOf(row);
    day.set(WellnessField::RestingHeartRate, numberOf(member(member(row, "heartRate"), "restingValue")));
    day.set(WellnessField::StressLevel, numberOf(member(member(row, "stress"), "avgLevel")));
    day.set(WellnessField::MaxStress, numberOf(member(member(row, "stress"), "maxLevel")));
    day.set(WellnessField::RestStressHours,
            numberOf(member(member(row, "stress"), "restDurationInMillis"), 1 / millisecondsPerHour));
    day.set(WellnessField::BodyBatteryCharged, numberOf(member(member(row, "bodyBattery"), "chargedValue")));
    day.set(WellnessField::BodyBatteryDrained, numberOf(member(member(row, "bodyBattery"), "drainedValue")));
    if (day.day < today) {
        day.set(WellnessField::BodyBatteryEnd, numberOf(member(member(row, "bodyBattery"), "latestValue")));
    }
    return day;
}

std::vector<DatedThreshold> readGarminZones(const InputJson::array_t& sports, QDate today)
{
    std::map<QString, InputJson> bySport;
    for (const InputJson& zones : sports) {
        bySport[textOf(member(zones, "sport"))] = zones;
    }
    std::vector<DatedThreshold> thresholds;
    for (const auto& [kind, name] : {std::pair(ThresholdKind::MaxHeartRate, "maxHeartRateUsed"),
                                     std::pair(ThresholdKind::RestingHeartRate, "restingHeartRateUsed"),
                                     std::pair(ThresholdKind::Lthr, "lactateThresholdHeartRateUsed")}) {
        for (const char* sport : {"RUNNING", "DEFAULT"}) {
            const double value = numberOf(member(bySport[QLatin1String(sport)], name)).value_or(0);
            if (plausibleRange(kind).contains(value)) {
                thresholds.push_back({kind, today, value});
                break;
            }
        }
    }
    return thresholds;
}

} // namespace debrief
