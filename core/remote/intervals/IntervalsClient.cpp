#include "remote/intervals/IntervalsClient.h"

#include "formats/Limits.h"

namespace debrief {
namespace {

QUrl intervalsUrl(const QString& path, const FormFields& query = {})
{
    return serviceUrl(Service::Intervals, QLatin1String("https://intervals.icu/api/v1") + path, query);
}

HttpPolicy intervalsPolicy(HttpPolicy policy)
{
    policy.mostReplyBytes = 64 * bytesPerMebibyte;
    return policy;
}

/// As a firewall or a hotel's network sends in the service's place.
bool isWebPage(const QByteArray& body)
{
    const QByteArray head = body.left(64).trimmed().toLower();
    return head.startsWith("<!doctype html") || head.startsWith("<html");
}

/// Fails unless every row reads: one that was passed over would never be asked for again.
template <typename Row>
Result<std::vector<Row>> readEveryRow(const InputJson::array_t& rows, std::optional<Row> (*readRow)(const InputJson&),
                                      const HttpClient& http)
{
    std::vector<Row> found;
    for (const InputJson& row : rows) {
        if (std::optional<Row> each = readRow(row)) {
            found.push_back(std::move(*each));
        } else if (!row.is_null()) {
            return fail(http.unreadable());
        }
    }
    return found;
}

} // namespace

IntervalsClient::IntervalsClient(const Access& access, std::optional<QString> key)
    : m_access(access)
    , m_http(brandOf(Service::Intervals), access.stop, intervalsPolicy(access.policy))
    , m_key(std::move(key))
{
}

Result<IntervalsAccount> IntervalsClient::account()
{
    return ask({intervalsUrl(QStringLiteral("/athlete/0"))})
        .and_then([this](const QByteArray& body) -> Result<IntervalsAccount> {
            const InputJson athlete = parseJson(body);
            if (!athlete.is_object()) {
                return fail(m_http.unreadable());
            }
            return readIntervalsAccount(athlete);
        });
}

Result<std::vector<IntervalsActivity>> IntervalsClient::activities(DateRange days)
{
    // A bare date may mean the first instant of its day.
    return list("activities", {days.first, days.last.addDays(1)}, {{"fields", QLatin1String(intervalsActivityFields)}})
        .and_then([this](const InputJson::array_t& rows) { return readEveryRow(rows, readIntervalsActivity, m_http); });
}

Result<QByteArray> IntervalsClient::originalFile(const QString& activityId)
{
    Result<QByteArray> file =
        ask({intervalsUrl(QStringLiteral("/activity/%1/file").arg(activityId)), {{"Accept", "*/*"}}});
    if (file && isWebPage(*file)) {
        return fail(m_http.unreadable());
    }
    if (!file && file.error().code == ErrorCode::SignedOut) {
        // A file that is withheld gets the same status as a wrong key.
        return account().and_then([](const IntervalsAccount& /*account*/) -> Result<QByteArray> {
            return fail(ErrorCode::Refused, tr("intervals.icu withholds it."));
        });
    }
    return file;
}

Result<std::vector<WellnessDay>> IntervalsClient::nights(DateRange days)
{
    return list("wellness", days, {{"fields", QLatin1String(intervalsNightFields)}})
        .map([days](const InputJson::array_t& rows) {
            std::vector<WellnessDay> known;
            for (const InputJson& row : rows) {
                if (WellnessDay night = readIntervalsNight(row); days.contains(night.day) && !night.isEmpty()) {
                    known.push_back(std::move(night));
                }
            }
            return known;
        });
}

Result<std::vector<ListedEvent>> IntervalsClient::plannedWorkouts(DateRange days)
{
    return list("events", days, {{"category", QStringLiteral("WORKOUT")}})
        .and_then([this](const InputJson::array_t& rows) { return readEveryRow(rows, readIntervalsEvent, m_http); });
}

Result<> IntervalsClient::saveEvents(const std::vector<IntervalsEvent>& events)
{
    Json body = Json::array();
    std::ranges::transform(events, std::back_inserter(body), jsonOfEvent);
    const QUrl url = intervalsUrl(QStringLiteral("/athlete/0/events/bulk"),
                                  {{"upsert", "true"}, {"upsertOnUid", "false"}, {"updatePlanApplied", "false"}});
    return ask({.url = url, .body = bytesOf(body)}).map([](const QByteArray& /*saved*/) {});
}

Result<> IntervalsClient::deleteEvents(const std::vector<std::int64_t>& ids)
{
    Json body = Json::array();
    for (const std::int64_t id : ids) {
        body.push_back(Json::object({{"id", id}}));
    }
    const QUrl url = intervalsUrl(QStringLiteral("/athlete/0/events/bulk-delete"));
    return ask({.url = url, .body = bytesOf(body), .isPut = true}).map([](const QByteArray& /*count*/) {});
}

Result<InputJson::array_t> IntervalsClient::list(const char* what, DateRange days, FormFields query)
{
    query.insert(query.begin(), {{"oldest", isoDate(days.first)}, {"newest", isoDate(days.last)}});
    return ask({intervalsUrl(QLatin1String("/athlete/0/") + QLatin1String(what), query)})
        .and_then([this](const QByteArray& body) -> Result<InputJson::array_t> {
            const InputJson rows = parseJson(body);
            if (!rows.is_array()) {
                return fail(m_http.unreadable());
            }
            return itemsOf(rows);
        });
}

Result<QByteArray> IntervalsClient::ask(HttpRequest request)
{
    using std::chrono::steady_clock;
    const auto wait = [this] {
        return m_http.pause(std::chrono::ceil<std::chrono::milliseconds>(
            std::max(m_nextRequest - steady_clock::now(), steady_clock::duration::zero())));
    };
    const auto send = [&] {
        request.headers.insert(
            {{"Authorization", "Basic " + ("API_KEY:" + m_key.value_or(QString()).toUtf8()).toBase64()},
             {"Accept", "application/json"}});
        if (request.body) {
            request.headers.emplace("Content-Type", "application/json");
        }
        m_nextRequest = steady_clock::now() + m_access.intervalsSpacing;
        return m_http.send(request);
    };
    return loadKey().and_then(wait).and_then(send).and_then([this](const HttpReply& reply) {
        m_isThrottled = reply.status == 429;
        return reply.isSuccess() ? Result<QByteArray>(reply.body) : fail(errorFor(reply));
    });
}

Result<> IntervalsClient::loadKey()
{
    if (m_key) {
        return {};
    }
    return m_access.secrets.read(Secret::IntervalsKey).and_then([this](const std::optional<QString>& stored) {
        m_key = stored;
        return stored ? Result<>() : fail(ErrorCode::SignedOut, tr("Connect intervals.icu first."));
    });
}

Error IntervalsClient::errorFor(const HttpReply& reply) const
{
    // The firewall in front of the service says 403 too, but not in JSON.
    const bool isFirewall = reply.body.contains("error code:") || isWebPage(reply.body);
    if (reply.status == 401 || (reply.status == 403 && !isFirewall)) {
        return {ErrorCode::SignedOut,
                tr("intervals.icu does not accept this key. Copy it from Developer Settings at %1 "
                   "and connect again; your workouts are kept.")
                    .arg(QLatin1String(intervalsKeyPage))};
    }
    Error error = m_http.errorFor(reply);
    if (reply.status == 404) {
        error.code = ErrorCode::NotFound;
    }
    return error;
}

} // namespace debrief
