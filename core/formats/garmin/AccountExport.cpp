#include "formats/garmin/AccountExport.h"

#include "formats/JsonFile.h"
#include "formats/Plausible.h"
#include "formats/SportWords.h"
#include "formats/garmin/ExportWellness.h"

#include <QCoreApplication>
#include <QLocale>

namespace debrief::formats::garmin {
namespace {

constexpr const char* summariesKey = "summarizedActivitiesExport";

constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");

/// An export's notes find their workout by the hash of this text, so numbers are written as every version has: whole
/// ones without a point, and others at their shortest. nlohmann's `dump` does neither.
QByteArray canonicalText(const InputJson& json)
{
    if (json.is_number_float()) {
        constexpr double largestWhole = 0x1p63;
        const auto number = json.get<double>();
        return number == std::trunc(number) && std::abs(number) < largestWhole
                   ? QByteArray::number(static_cast<qlonglong>(number))
                   : QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
    }
    if (!json.is_structured()) {
        return QByteArray::fromStdString(json.dump());
    }
    QByteArrayList parts;
    for (const auto& each : json.items()) {
        parts << (json.is_object() ? canonicalText(each.key()) + ':' : QByteArray()) + canonicalText(each.value());
    }
    return json.is_object() ? '{' + parts.join(',') + '}' : '[' + parts.join(',') + ']';
}

/// A file's entries, of which there may be just one.
Result<InputJson::array_t> exportEntriesOf(const QByteArray& bytes)
{
    return parseJsonFile(bytes).map([](InputJson json) {
        return json.is_array() ? std::move(json.get_ref<InputJson::array_t&>()) : InputJson::array_t(1, json);
    });
}

/// Garmin splits a long history into files such as TrainingReadinessDTO_20260101_20260411.json, which sort by date.
InputJson::array_t entriesOfFileBefore(const FoundFile& file)
{
    const QString ownName = file.name.section(u'/', -1);
    const QString series = ownName.section(u'_', 0, 0) + u'_';
    const auto isEarlier = [&](const QString& name) { return name.startsWith(series) && name < ownName; };
    QString latestName;
    QByteArray latest;
    file.visitSiblings({.isWanted = isEarlier}, [&](const FoundFile& sibling) {
        if (sibling.bytes && sibling.name > latestName) {
            latestName = sibling.name;
            latest = *sibling.bytes;
        }
    });
    return exportEntriesOf(latest).value_or(InputJson::array_t());
}

/// The export counts in milliseconds and centimetres.
std::optional<ListedActivity> listedActivityOf(const InputJson& written)
{
    // Read from what is kept, so that it reads the same later.
    const QByteArray text = canonicalText(written).replace(byteOrderMark, {});
    const QByteArray kept = "[{\"" + QByteArray(summariesKey) + "\":[" + text + "]}]";
    const InputJson entry = parseJson(text);
    const auto number = [&](const char* key, double divisor = 1) { return numberIn(member(entry, key), divisor); };
    const auto gmtS = number("startTimeGmt", 1000);
    const auto startS = plausible::positiveWithin({0, latestDateUnixS}, gmtS ? gmtS : number("beginTimestamp", 1000));
    const auto timerS = plausible::within(plausible::durationS, number("duration", 1000));
    if (!startS || !timerS) {
        return std::nullopt;
    }
    const QString type = textOf(member(entry, "activityType"));
    const NamedSport sport =
        sportOfType(type.isEmpty() ? textOf(member(entry, "sportType")) : type).value_or(NamedSport{});
    ActivitySummary summary{
        .sport = sport.sport,
        .surface = sport.surface,
        .name = cleanName(textOf(member(entry, "name"))),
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
    // Some editors save one.
    const QByteArrayView text = bytes.sliced(bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0).trimmed();
    return (text.startsWith('[') || text.startsWith('{')) &&
           std::ranges::any_of(fields, [&](const char* field) { return text.contains(field); });
}

Result<FileContents> readExportJson(const FoundFile& file)
{
    const Result<InputJson::array_t> entries = exportEntriesOf(*file.bytes);
    if (!entries) {
        return fail(entries.error());
    }
    const bool followsOn = std::ranges::any_of(*entries, isReadinessEntry);
    FileContents contents{.wellness =
                              wellnessOfExport(*entries, followsOn ? entriesOfFileBefore(file) : InputJson::array_t())};
    int unreadable = 0;
    for (const InputJson& entry : *entries) {
        const InputJson::array_t& summaries = itemsOf(member(entry, summariesKey));
        if (contents.listed.size() + summaries.size() > maxTableRows) {
            return fail(ErrorCode::TooLarge,
                        QCoreApplication::translate("Track", "The file holds more than the limit of %L1 activities.")
                            .arg(maxTableRows));
        }
        for (const InputJson& summary : summaries) {
            if (auto activity = listedActivityOf(summary)) {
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
