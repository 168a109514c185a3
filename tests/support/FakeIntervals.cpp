#include "support/FakeIntervals.h"

#include "domain/Utc.h"
#include "formats/fit/FitEncoder.h"
#include "support/Recorder.h"
#include "support/Zip.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

DateRange boundsOf(const FakeRequest& request)
{
    const DateRange days{QDate::fromString(request.parameter("oldest"), Qt::ISODate),
                         QDate::fromString(request.parameter("newest"), Qt::ISODate)};
    EXPECT_TRUE(days.first.isValid() && days.first <= days.last) << request.path.toStdString();
    return days;
}

/// With the fields that were asked for alone.
template <typename Rows>
FakeReply rowsWithin(const Rows& rows, DateRange days, const FakeRequest& request)
{
    Json found = Json::array();
    for (const auto& [day, row] : rows) {
        if (days.contains(day)) {
            Json& shown = found.emplace_back(Json::object());
            for (const QString& field : request.parameter("fields").split(',')) {
                shown[field.toStdString()] = row.value(field.toStdString(), Json());
            }
        }
    }
    return jsonReply(found);
}

/// As the service does, this drops a step that it cannot read.
Json parsedSteps(const QString& description)
{
    static const QRegularExpression step(
        R"(^- \d+(m|s|km|mi|mtr)( \d+:\d\d-\d+:\d\d/(km|mi|100m|100y) Pace| \d+-\d+(% LTHR|w))?( intensity=\w+)?$)");
    static const QRegularExpression repeat(R"(\d+x$)");
    Json steps = Json::array();
    bool isInRepeat = false;
    for (const QString& line : description.split('\n')) {
        if (step.match(line).hasMatch()) {
            (isInRepeat ? steps.back()["steps"] : steps).push_back({{"text", line}});
        } else if (isInRepeat = repeat.match(line).hasMatch(); isInRepeat) {
            steps.push_back({{"text", line}});
        }
    }
    return steps;
}

} // namespace

FakeIntervals::FakeIntervals()
    : athlete({{"id", "i42"},
               {"icu_api_key", key},
               {"oura_scope", nullptr},
               {"coros_upload_workouts", true},
               {"sportSettings", Json::parse(R"([{"types":["Ride"],"lthr":null},
                                                 {"types":["TrailRun","Run"],"lthr":160,"threshold_pace":4.0}])")}})
    , server([this](const FakeRequest& request) { return answer(request); })
{
    qputenv("DEBRIEF_INTERVALS_URL", server.url().toUtf8());
}

FakeIntervals::~FakeIntervals()
{
    qputenv("DEBRIEF_INTERVALS_URL", "none");
}

QString FakeIntervals::idOn(QDate day)
{
    return day.toString("'i'yyyyMMdd");
}

Json& FakeIntervals::addRuns(QDate last, int count)
{
    const auto lock = server.lock();
    Activity run = record({{.seconds = 1200}}, Sport::Running, 5);
    run.summary.utcOffsetS = 7200;
    for (QDate day = daysEnding(last, count).first; day <= last; day = day.addDays(1)) {
        run.summary.startUnixS = QDateTime(day, QTime(5, 0), utcZone).toSecsSinceEpoch();
        files[idOn(day)] = gzipOf(encodeFit({&run, 1}));
        activities[day] = {{"id", idOn(day)},
                           {"source", "COROS"},
                           {"type", "Run"},
                           {"name", "Harbour <i>loop</i>"},
                           {"start_date", day.toString("yyyy-MM-dd'T05:00:00Z'")},
                           {"start_date_local", day.toString("yyyy-MM-dd'T07:00:00'")},
                           {"moving_time", 1200},
                           {"distance", 3600.0}};
    }
    return activities[last];
}

void FakeIntervals::addNights(QDate last, int count)
{
    const auto lock = server.lock();
    for (QDate day = daysEnding(last, count).first; day <= last; day = day.addDays(1)) {
        nights[day] = {{"id", day}, {"sleepSecs", 27'000}, {"hrv", 62.0}, {"restingHR", 51}};
    }
}

Json& FakeIntervals::addEvent(QDate day, const Json& externalId, const QString& name)
{
    const auto lock = server.lock();
    return events[++m_lastEventId] = {{"category", "WORKOUT"},
                                      {"external_id", externalId},
                                      {"start_date_local", day.toString("yyyy-MM-dd'T00:00:00'")},
                                      {"name", name}};
}

FakeReply FakeIntervals::answer(const FakeRequest& request)
{
    if (request.header("authorization") != "Basic " + QByteArray("API_KEY:" + validKey).toBase64()) {
        FakeReply refusal = jsonReply({{"status", 401}, {"error", "Unauthorized"}}, 401);
        refusal.headers["WWW-Authenticate"] = "Basic realm=\"intervals\"";
        return refusal;
    }
    const QString route = request.method + ' ' + QString(request.path).remove("/api/v1/athlete/0");
    if (route == "GET ") {
        return jsonReply(athlete);
    }
    if (route == "GET /activities") {
        const DateRange days = boundsOf(request); // The least that a bare date can mean: midnight.
        return rowsWithin(activities, {days.first, days.last.addDays(-1)}, request);
    }
    if (route == "GET /wellness") {
        return rowsWithin(nights, boundsOf(request), request);
    }
    if (route == "GET /events") {
        return listEvents(request);
    }
    if (route == "POST /events/bulk") {
        return saveEvents(request);
    }
    if (route == "PUT /events/bulk-delete") {
        return deleteEvents(request);
    }
    const QString id = route.section('/', 4, 4);
    EXPECT_EQ(route, QString("GET /api/v1/activity/%1/file").arg(id));
    return files.contains(id) ? FakeReply{.body = files[id]} : jsonReply({{"status", 404}}, 404);
}

FakeReply FakeIntervals::listEvents(const FakeRequest& request) const
{
    const DateRange days = boundsOf(request);
    Json found = Json::array();
    for (const auto& [id, event] : events) {
        if (days.contains(QDate::fromString(event.at("start_date_local").get<QString>().left(10), Qt::ISODate))) {
            found.emplace_back(event)["id"] = id;
        }
    }
    return jsonReply(found);
}

FakeReply FakeIntervals::saveEvents(const FakeRequest& request)
{
    EXPECT_EQ(request.header("content-type"), "application/json");
    Json saved = Json::parse(request.body.toStdString());
    for (Json& event : saved) {
        const auto known = std::ranges::find_if(
            events, [&](const auto& each) { return each.second.at("external_id") == event.at("external_id"); });
        const bool replaces = upserts && request.parameter("upsert") == "true" && known != events.end();
        const qint64 id = replaces ? known->first : ++m_lastEventId;
        event["id"] = id;
        event["workout_doc"]["steps"] = parsedSteps(event.at("description").get<QString>());
        events[id] = event;
    }
    return jsonReply(saved);
}

FakeReply FakeIntervals::deleteEvents(const FakeRequest& request)
{
    std::size_t count = 0;
    for (const Json& doomed : Json::parse(request.body.toStdString())) {
        count += events.erase(doomed.at("id").get<qint64>());
    }
    return jsonReply({{"eventsDeleted", count}});
}

} // namespace debrief::test
