#include "support/FakeGarmin.h"

#include "domain/Utc.h"
#include "formats/fit/FitEncoder.h"
#include "support/Recorder.h"
#include "support/Zip.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

qint64 utcMs(QDate day, int hour, int minute = 0)
{
    return QDateTime(day, QTime(hour, minute), utcZone).toMSecsSinceEpoch();
}

Json sleepRow(QDate day)
{
    return {{"calendarDate", day},
            {"sleepTimeSeconds", 25'200},
            {"deepSleepSeconds", 5400},
            {"lightSleepSeconds", 13'500},
            {"remSleepSeconds", 6300},
            {"awakeSleepSeconds", 2800},
            {"napTimeSeconds", nullptr},
            {"sleepEndTimestampGMT", utcMs(day, 4)},
            {"sleepScores", {{"overall", {{"value", 80}}}}}};
}

Json batteryRow(QDate day)
{
    const Json::array_t readings{Json::array_t{utcMs(day, 0), 30}, Json::array_t{utcMs(day, 4), nullptr},
                                 Json::array_t{utcMs(day, 4, 6), 85}, Json::array_t{utcMs(day, 12), 90}};
    return {{"date", day}, {"bodyBatteryValuesArray", readings}};
}

Json hrvRow(QDate day)
{
    return {{"calendarDate", day}, {"lastNightAvg", 55}, {"weeklyAvg", 52}};
}

Json summaryRow(QDate day)
{
    return {{"calendarDate", day},
            {"heartRate", {{"restingValue", 49}, {"minValue", 45}}},
            {"stress", {{"avgLevel", 30}, {"maxLevel", 88}, {"restDurationInMillis", 28'800'000}}},
            {"bodyBattery", Json{{"maxValue", 90}, {"latestValue", 35}, {"chargedValue", 65}, {"drainedValue", 60}}}};
}

Json::array_t zoneRows()
{
    return {Json{{"sport", "DEFAULT"}, {"maxHeartRateUsed", 186}, {"restingHeartRateUsed", 48}},
            Json{{"sport", "RUNNING"},
                 {"maxHeartRateUsed", 191},
                 {"restingHeartRateUsed", nullptr},
                 {"lactateThresholdHeartRateUsed", 171}}};
}

/// From the query, or from the last two parts of the path.
DateRange rangeAskedFor(const FakeRequest& request)
{
    const auto dateOf = [&](const char* name, int part) {
        return QDate::fromString(
            request.query.empty() ? request.path.section('/', part, part) : request.parameter(name), Qt::ISODate);
    };
    const DateRange range{dateOf("startDate", -2), dateOf("endDate", -1)};
    EXPECT_TRUE(range.first.isValid() && range.first <= range.last) << request.path.toStdString();
    return range;
}

} // namespace

FakeGarmin::FakeGarmin()
    : server([this](const FakeRequest& request) { return answer(request); })
{
    qputenv("DEBRIEF_GARMIN_URL", server.url().toUtf8());
}

FakeGarmin::~FakeGarmin()
{
    qputenv("DEBRIEF_GARMIN_URL", "none");
}

qint64 FakeGarmin::addRun(QDate day, bool hasFile)
{
    const qint64 id = 20'000'000'000 + day.toJulianDay();
    Activity run = record({{.seconds = 1200}}, Sport::Running, 5);
    run.summary.startUnixS = utcMs(day, 5) / 1000;
    run.summary.utcOffsetS = 7200;
    uploads[day] = {{{"activityId", id},
                     {"activityName", "Lakeside <b>run</b>"},
                     {"activityType", {{"typeKey", "trail_running"}, {"parentTypeId", 1}}},
                     {"startTimeGMT", day.toString(Qt::ISODate) + " 05:00:00"},
                     {"startTimeLocal", day.toString(Qt::ISODate) + " 07:00:00"},
                     {"duration", 1200.0},
                     {"elapsedDuration", 1200.0},
                     {"distance", 3600.0},
                     {"averageHR", 140.0},
                     {"maxHR", nullptr}},
                    hasFile ? encodeFit({&run, 1}) : QByteArray()};
    return id;
}

void FakeGarmin::addRuns(QDate last, int count)
{
    for (int daysAgo = 0; daysAgo < count; ++daysAgo) {
        addRun(last.addDays(-daysAgo));
    }
}

FakeReply FakeGarmin::answer(const FakeRequest& request)
{
    if (request.path == "/personalapitoken-service/personal-api/personal-api-key/token") {
        return token(request);
    }
    EXPECT_EQ(request.method + ' ' + request.header("authorization").left(7), "GET Bearer ");
    if (!tokens.contains(request.header("authorization").mid(7))) {
        return {401};
    }
    if (request.path.startsWith("/download-service/files/activity/")) {
        return download(request);
    }
    EXPECT_EQ(request.header("accept"), "application/json");
    if (request.path == "/activitylist-service/activities/search/activities") {
        return list(request);
    }
    if (request.path == "/sleep-service/sleep/dailySleepSummariesByDate") {
        return days(request, 31, sleepRow);
    }
    if (request.path == "/wellness-service/wellness/bodyBattery/reports/daily") {
        return days(request, 31, batteryRow);
    }
    if (request.path.startsWith("/hrv-service/hrv/daily/")) {
        return measuresHrv ? days(request, 365, hrvRow, "hrvSummaries") : FakeReply{204};
    }
    if (request.path == "/usersummary-service/v2/dailysummaries") {
        return days(request, 180, summaryRow, "data");
    }
    EXPECT_EQ(request.path, "/biometric-service/heartRateZones/v2");
    return jsonReply(zoneRows());
}

FakeReply FakeGarmin::token(const FakeRequest& request)
{
    EXPECT_EQ(request.method + ' ' + request.header("accept") + request.body, "POST */*");
    const QString given = request.header("authorization");
    if (given != "ApiKey " + validKey) {
        return {given.startsWith("ApiKey garmin-key-") ? 401 : 400};
    }
    const QByteArray token = "head.claims-" + QByteArray::number(++m_serial) + ".signature";
    tokens.insert(token);
    return {200, token + '\n', {{"Content-Type", "text/plain"}}};
}

FakeReply FakeGarmin::list(const FakeRequest& request) const
{
    const int limit = request.parameter("limit").toInt();
    EXPECT_TRUE(limit > 0 && limit <= 45);
    const DateRange range = rangeAskedFor(request);
    int toSkip = request.parameter("start").toInt();
    Json::array_t page;
    for (const auto& [day, upload] : uploads) {
        if (range.contains(day) && --toSkip < 0 && std::ssize(page) < limit) {
            page.push_back(upload.row);
        }
    }
    return jsonReply(page);
}

FakeReply FakeGarmin::download(const FakeRequest& request) const
{
    EXPECT_TRUE(request.header("accept").startsWith("application/zip"));
    const QString id = request.path.section('/', -1);
    for (const auto& [day, upload] : uploads) {
        if (upload.row.at("activityId") == id.toLongLong() && !upload.fit.isEmpty()) {
            const QByteArray zip = zipOf({{id.toUtf8() + "_ACTIVITY.fit", upload.fit}}, "", false);
            EXPECT_EQ(zip.mid(14, 4), QByteArray(4, '\0')) << "A streamed zip has no checksum in its local header";
            return {200, zip};
        }
    }
    return {404};
}

FakeReply FakeGarmin::days(const FakeRequest& request, int mostDays, Json (*rowOf)(QDate), const char* wrapper) const
{
    const DateRange range = rangeAskedFor(request);
    const qint64 length = range.first.daysTo(range.last) + 1;
    EXPECT_LE(length, mostDays) << request.path.toStdString();
    if (length > std::min(mostDays, undocumentedLimitDays)) {
        return {400, "{}"};
    }
    Json::array_t rows;
    for (QDate day = range.first; day <= range.last; day = day.addDays(1)) {
        if (worn && worn->contains(day)) {
            rows.push_back(rowOf(day));
        } else if (rowOf == sleepRow) {
            rows.push_back({{"calendarDate", day}, {"sleepTimeSeconds", nullptr}});
        }
    }
    return wrapper != nullptr ? jsonReply({{wrapper, rows}}) : jsonReply(rows);
}

} // namespace debrief::test
