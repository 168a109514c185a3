#include "formats/garmin/AccountExport.h"

#include "formats/JsonFile.h"
#include "formats/Plausible.h"
#include "formats/SportWords.h"
#include "formats/garmin/ExportWellness.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace debrief::formats::garmin {
namespace {

constexpr QLatin1String summariesKey("summarizedActivitiesExport");

constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");

/// Some editors save one, and JSON allows none.
QByteArrayView withoutByteOrderMark(QByteArrayView bytes)
{
    return bytes.startsWith(byteOrderMark) ? bytes.sliced(byteOrderMark.size()) : bytes;
}

/// The export counts in milliseconds and centimetres.
std::optional<ListedActivity> listedActivityOf(const QJsonObject& written)
{
    // Read from what is kept, so that it reads the same later: Qt drops a mark within a text as it writes.
    const QJsonArray alone{QJsonObject{{summariesKey, QJsonArray{written}}}};
    const QByteArray kept = QJsonDocument(alone).toJson(QJsonDocument::Compact).replace(byteOrderMark, {});
    const QJsonObject entry = QJsonDocument::fromJson(kept)[0][summariesKey][0].toObject();
    const auto number = [&](const char* key, double divisor = 1) {
        return numberIn(entry[QLatin1String(key)], divisor);
    };
    const auto gmtS = number("startTimeGmt", 1000);
    const auto startS = plausible::positiveWithin({0, latestDateUnixS}, gmtS ? gmtS : number("beginTimestamp", 1000));
    const auto timerS = plausible::within(plausible::durationS, number("duration", 1000));
    if (!startS || !timerS) {
        return std::nullopt;
    }
    const NamedSport sport = sportOfType(entry[u"activityType"].toString()).value_or(NamedSport{});
    ActivitySummary summary{
        .sport = sport.sport,
        .surface = sport.surface,
        .name = cleanName(entry[u"name"].toString()),
        .device = QStringLiteral("Garmin Connect"),
        .startUnixS = static_cast<std::int64_t>(*startS),
        .timerS = *timerS,
        .elapsedS =
            std::max(*timerS, plausible::within(plausible::durationS, number("elapsedDuration", 1000)).value_or(0)),
        .distanceM = plausible::positiveWithin({0, maxSpeedMps * *timerS}, number("distance", 100)),
        .ascentM = plausible::within({0, maxClimbMps * *timerS}, number("elevationGain", 100)),
        .avgHeartRateBpm = plausible::within(plausible::heartRateBpm, number("avgHr")),
        .maxHeartRateBpm = plausible::within(plausible::heartRateBpm, number("maxHr")),
        .avgPowerW = plausible::positiveWithin(plausible::powerW, number("avgPower")),
        .avgCadencePerMin = plausible::positiveWithin(
            plausible::cadencePerMin, number(sport.sport == Sport::Cycling ? "avgBikeCadence" : "avgDoubleCadence")),
        .aerobicEffect = plausible::positiveWithin(plausible::trainingEffect, number("aerobicTrainingEffect")),
        .isMultisportLeg = number("parentId") > 0,
    };
    if (summary.aerobicEffect) {
        summary.anaerobicEffect = plausible::within(plausible::trainingEffect, number("anaerobicTrainingEffect"));
    }
    if (const auto localS = number("startTimeLocal", 1000); localS && std::abs(*localS - *startS) <= maxUtcOffsetS) {
        summary.utcOffsetS = static_cast<int>(std::round((*localS - *startS) / secondsPerMinute) * secondsPerMinute);
    }
    if (const auto low = number("minTemperature"), high = number("maxTemperature"); low && high) {
        summary.avgTemperatureC = plausible::within(plausible::temperatureC, (*low + *high) / 2);
    }
    return ListedActivity{kept,
                          {},
                          std::move(summary),
                          plausible::positiveWithin(plausible::powerW, number("normPower")),
                          plausible::within(plausible::groundContactMs, number("avgGroundContactTime")),
                          sport.isMotorAssisted};
}

} // namespace

bool isExportJson(QByteArrayView bytes)
{
    constexpr std::array fields{"\"summarizedActivitiesExport\"",
                                "\"deepSleepSeconds\"",
                                "\"includesWellnessData\"",
                                "\"allDayStress\"",
                                "\"recoveryTime\"",
                                "\"hrvWeeklyAverage\"",
                                "\"baselineUpperLimit\"",
                                "\"updateTimestampUTC\""};
    const QByteArrayView text = withoutByteOrderMark(bytes).trimmed();
    return (text.startsWith('[') || text.startsWith('{')) &&
           std::ranges::any_of(fields, [&](const char* field) { return text.contains(field); });
}

Result<FileContents> readExportJson(QByteArrayView bytes)
{
    const Result<QJsonDocument> document = parseJsonFile(withoutByteOrderMark(bytes));
    if (!document) {
        return fail(document.error());
    }
    const QJsonArray entries = document->isArray() ? document->array() : QJsonArray{document->object()};
    FileContents contents{.wellness = wellnessOfExport(entries)};
    int unreadable = 0;
    for (const QJsonValue entry : entries) {
        const QJsonArray summaries = entry[summariesKey].toArray();
        if (contents.listed.size() + static_cast<std::size_t>(summaries.size()) > maxTableRows) {
            return fail(ErrorCode::TooLarge,
                        QCoreApplication::translate("Track", "The file holds more than the limit of %L1 activities.")
                            .arg(maxTableRows));
        }
        for (const QJsonValue summary : summaries) {
            if (auto activity = listedActivityOf(summary.toObject())) {
                contents.listed.push_back(std::move(*activity));
            } else {
                ++unreadable;
            }
        }
    }
    if (unreadable > 0) {
        contents.warnings << QCoreApplication::translate(
            "AccountExport", "%n workout(s) without a start or a duration had to be left out.", nullptr, unreadable);
    }
    if (contents.listed.empty() && contents.wellness.empty()) {
        contents.skipReason =
            QCoreApplication::translate("AccountExport", "The file holds no workouts or days that Debrief uses.");
    }
    return contents;
}

} // namespace debrief::formats::garmin
