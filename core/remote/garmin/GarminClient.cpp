#include "remote/garmin/GarminClient.h"

#include "formats/ArchiveReader.h"
#include "formats/Limits.h"

namespace debrief {

/// A path with places for the first and last date, and the field that holds the rows unless they come bare.
struct GarminClient::Route {
    const char* path = nullptr;
    const char* wrapper = nullptr;
};

namespace {

/// With one a second after them, no minute reaches Garmin's hundred.
constexpr int garminBurst = 35;
constexpr int activitiesPerPage = 20;

QUrl garminUrl(const QString& path)
{
    return serviceUrl(Service::Garmin, QLatin1String("https://personal.connectapi.garmin.com") + path);
}

HttpPolicy garminPolicy(HttpPolicy policy)
{
    policy.mostReplyBytes = 64 * bytesPerMebibyte;
    policy.askedWait = [](const HttpReply& reply) -> std::optional<std::chrono::milliseconds> {
        if (reply.status != 429) {
            return retryAfter(reply);
        }
        if (const auto seconds = numberOf(member(parseJson(reply.body), "retryInSeconds")); seconds >= 0) {
            return std::chrono::seconds(std::llround(std::min(*seconds, secondsPerHour)));
        }
        return retryAfter(reply).value_or(std::chrono::minutes(1));
    };
    return policy;
}

Error refusedGarminKey()
{
    return {ErrorCode::SignedOut,
            GarminClient::tr("Garmin does not accept this key: it has expired or was deleted. Make a new one at %1 and "
                             "connect again; your workouts are kept.")
                .arg(QLatin1String(garminKeyPage))};
}

} // namespace

GarminClient::GarminClient(const Access& access, std::optional<QString> key)
    : m_access(access)
    , m_http(brandOf(Service::Garmin), access.stop, garminPolicy(access.policy))
    , m_key(std::move(key))
{
}

Result<> GarminClient::signIn()
{
    const Result<std::optional<QString>> key = m_key ? m_key : m_access.secrets.read(Secret::GarminKey);
    if (!key || !*key) {
        return fail(key ? Error{ErrorCode::SignedOut, tr("Debrief holds no key for Garmin. Connect Garmin first.")}
                        : key.error());
    }
    HttpRequest request =
        formPost(garminUrl(QStringLiteral("/personalapitoken-service/personal-api/personal-api-key/token")), {});
    request.headers.insert({{"Authorization", "ApiKey " + (*key)->toUtf8()}, {"Accept", "*/*"}});
    return sendPaced(request).and_then([this](const HttpReply& reply) -> Result<> {
        if (reply.status == 400) {
            return fail(ErrorCode::SignedOut,
                        tr("Garmin does not recognise this as a key. Copy all of it, and connect again."));
        }
        if (!reply.isSuccess()) {
            return fail(errorFor(reply));
        }
        // The body is the bare token, a JWT: three parts with dots between.
        const QByteArray token = reply.body.trimmed();
        if (token.count('.') < 2 || token.contains(' ') || token.contains('"')) {
            return fail(unreadable());
        }
        m_token = token;
        return {};
    });
}

Result<std::vector<GarminActivity>> GarminClient::activities(DateRange days, int skipped)
{
    return get(QStringLiteral(
                   "/activitylist-service/activities/search/activities?start=%1&limit=%2&startDate=%3&endDate=%4")
                   .arg(QString::number(skipped), QString::number(activitiesPerPage), isoDate(days.first),
                        isoDate(days.last)))
        .and_then([this](const HttpReply& reply) { return rowsIn(reply); })
        .and_then([this](const InputJson::array_t& listed) -> Result<std::vector<GarminActivity>> {
            std::vector<GarminActivity> page;
            for (const InputJson& row : listed) {
                std::optional<GarminActivity> activity = readGarminActivity(row);
                if (!activity) {
                    return fail(unreadable());
                }
                page.push_back(std::move(*activity));
            }
            return page;
        });
}

Result<QByteArray> GarminClient::download(std::int64_t activityId)
{
    return get(QStringLiteral("/download-service/files/activity/%1").arg(activityId),
               "application/zip, application/x-zip-compressed, application/octet-stream")
        .and_then([this](const HttpReply& reply) -> Result<QByteArray> {
            if (!reply.isSuccess()) {
                return fail(errorFor(reply));
            }
            return reply.body.isEmpty() || archiveKindOf(reply.body) ? Result<QByteArray>(reply.body)
                                                                     : fail(unreadable());
        });
}

int GarminClient::mostDaysOf(Feed feed)
{
    if (feed == Feed::GarminHrv) {
        return 365;
    }
    return feed == Feed::GarminDays ? 180 : 31;
}

Result<std::vector<WellnessDay>> GarminClient::wellness(Feed feed, DateRange days)
{
    const auto readWith = [days](auto read) {
        return [days, read](const InputJson::array_t& found) {
            std::vector<WellnessDay> known;
            for (const InputJson& row : found) {
                if (WellnessDay day = read(row); days.contains(day.day) && !day.isEmpty()) {
                    known.push_back(std::move(day));
                }
            }
            return known;
        };
    };
    if (feed == Feed::GarminHrv) {
        return rows({"/hrv-service/hrv/daily/%1/%2", "hrvSummaries"}, days).map(readWith(readGarminHrv));
    }
    if (feed == Feed::GarminDays) {
        const QDate today = m_access.clock().date();
        return rows({"/usersummary-service/v2/dailysummaries?startDate=%1&endDate=%2", "data"}, days)
            .map(readWith([today](const InputJson& row) { return readGarminDay(row, today); }));
    }
    const auto nights = rows({"/sleep-service/sleep/dailySleepSummariesByDate?startDate=%1&endDate=%2"}, days);
    Result<InputJson::array_t> battery;
    if (nights && !nights->empty()) {
        battery = rows({"/wellness-service/wellness/bodyBattery/reports/daily?startDate=%1&endDate=%2"}, days);
    }
    if (!battery && battery.error().code != ErrorCode::NotFound) {
        return fail(battery.error());
    }
    return nights.map(readWith([reports = battery.value_or(InputJson::array_t())](const InputJson& row) {
        return readGarminNight(row, reports);
    }));
}

Result<std::vector<DatedThreshold>> GarminClient::thresholds()
{
    return get(QStringLiteral("/biometric-service/heartRateZones/v2"))
        .and_then([this](const HttpReply& reply) { return rowsIn(reply); })
        .map([this](const InputJson::array_t& sports) { return readGarminZones(sports, m_access.clock().date()); });
}

Result<InputJson::array_t> GarminClient::rows(const Route& route, DateRange days)
{
    return get(QLatin1String(route.path).arg(isoDate(days.first), isoDate(days.last)))
        .and_then([&](const HttpReply& reply) -> Result<InputJson::array_t> {
            // Either status is how Garmin refuses a long range, and it has not published the limits.
            const qint64 length = days.first.daysTo(days.last) + 1;
            if ((reply.status != 400 && reply.status != 500) || length <= daysPerWeek) {
                return rowsIn(reply, route.wrapper);
            }
            const QDate middle = days.first.addDays(length / 2);
            return rows(route, {middle, days.last}).and_then([&](const InputJson::array_t& newer) {
                return rows(route, {days.first, middle.addDays(-1)}).map([&](InputJson::array_t both) {
                    both.insert(both.end(), newer.begin(), newer.end());
                    return both;
                });
            });
        });
}

Result<InputJson::array_t> GarminClient::rowsIn(const HttpReply& reply, const char* wrapper) const
{
    if (!reply.isSuccess()) {
        return fail(errorFor(reply));
    }
    const InputJson json = parseJson(reply.body);
    const InputJson& found = wrapper != nullptr && json.contains(wrapper) ? member(json, wrapper) : json;
    if (reply.status == 204 || found.is_array() || (found.is_null() && json.is_object())) {
        return itemsOf(found);
    }
    return fail(unreadable());
}

Result<HttpReply> GarminClient::get(const QString& path, const char* accept)
{
    const auto ask = [&] {
        return sendPaced({garminUrl(path), {{"Authorization", "Bearer " + m_token}, {"Accept", accept}}});
    };
    if (!m_token.isEmpty()) {
        if (Result<HttpReply> reply = ask(); !reply || reply->status != 401) {
            return reply;
        }
    }
    return signIn().and_then(ask);
}

Result<HttpReply> GarminClient::sendPaced(const HttpRequest& request)
{
    const auto now = std::chrono::steady_clock::now();
    m_evenPace = std::max(m_evenPace, now) + m_access.garminSpacing;
    const auto wait = m_evenPace - now - garminBurst * m_access.garminSpacing;
    return m_http.pause(std::chrono::ceil<std::chrono::milliseconds>(wait)).and_then([&] {
        return m_http.send(request);
    });
}

Error GarminClient::errorFor(const HttpReply& reply) const
{
    if (reply.status == 401) {
        return refusedGarminKey();
    }
    Error error = m_http.errorFor(reply);
    error.code = reply.status == 404 ? ErrorCode::NotFound : error.code;
    return error;
}

} // namespace debrief
