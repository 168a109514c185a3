#include "remote/oura/OuraClient.h"

namespace debrief {
namespace {

/// Oura filters by the start of a period and leaves out the end date, so a range misses nights at both ends.
constexpr int ouraPaddingDays = 2;
constexpr int mostOuraPages = 500;

std::vector<WellnessDay> nightsWithin(DateRange days, const std::map<QString, SleepPeriod>& byId)
{
    std::map<QDate, std::vector<SleepPeriod>> byDay;
    for (const auto& [id, period] : byId) {
        byDay[period.day].push_back(period);
    }
    std::vector<WellnessDay> nights;
    for (const auto& [day, periods] : byDay) {
        if (days.contains(day)) {
            const std::vector<WellnessDay> found = nightsFromPeriods(periods, Origin::OuraApi);
            nights.push_back(found.empty() ? WellnessDay{.day = day, .origin = Origin::OuraApi} : found.front());
        }
    }
    return nights;
}

bool blamesScope(const HttpReply& reply)
{
    return textOf(member(parseJson(reply.body), "detail")).contains(QLatin1String("scope"), Qt::CaseInsensitive);
}

} // namespace

SleepPeriod sleepPeriodFromApi(const InputJson& json)
{
    const QDateTime bedtime = QDateTime::fromString(textOf(member(json, "bedtime_start")), Qt::ISODate);
    return {.day = parseDay(textOf(member(json, "day"))).value_or(QDate()),
            .type = fromKey<SleepType>(textOf(member(json, "type"))).value_or(SleepType::Sleep),
            .bedtimeStart = bedtime.addMSecs(-bedtime.time().msec()), // As it will be stored.
            .asleepS = numberOf(member(json, "total_sleep_duration")),
            .deepS = numberOf(member(json, "deep_sleep_duration")),
            .remS = numberOf(member(json, "rem_sleep_duration")),
            .efficiencyPercent = numberOf(member(json, "efficiency")),
            .hrvMs = numberOf(member(json, "average_hrv")),
            .lowestHeartRateBpm = numberOf(member(json, "lowest_heart_rate")),
            .fiveMinutePhases = textOf(member(json, "sleep_phase_5_min"))};
}

OuraClient::OuraClient(const Access& access)
    : m_account(access)
    , m_http(brandOf(Service::Oura), access.stop, access.policy)
{
}

Result<std::vector<WellnessDay>> OuraClient::nights(DateRange days)
{
    // By id: pages shift when a night arrives between two of them, and a period seen twice must count once.
    std::map<QString, SleepPeriod> byId;
    QString nextToken;
    for (int pages = 0; pages == 0 || !nextToken.isEmpty(); ++pages) {
        FormFields query{{"start_date", isoDate(days.first.addDays(-ouraPaddingDays))},
                         {"end_date", isoDate(days.last.addDays(ouraPaddingDays))}};
        if (pages > 0) {
            query.emplace_back("next_token", nextToken);
        }
        const Result<InputJson> page =
            get(serviceUrl(Service::Oura, QStringLiteral("https://api.ouraring.com/v2/usercollection/sleep"), query));
        if (!page) {
            return fail(page.error());
        }
        if (!member(*page, "data").is_array() || pages >= mostOuraPages) {
            return fail(m_http.unreadable());
        }
        for (const InputJson& record : itemsOf(member(*page, "data"))) {
            SleepPeriod period = sleepPeriodFromApi(record);
            if (!period.day.isValid() || !member(record, "id").is_string()) {
                return fail(m_http.unreadable());
            }
            byId[textOf(member(record, "id"))] = std::move(period);
        }
        nextToken = textOf(member(*page, "next_token"));
    }
    return nightsWithin(days, byId);
}

Result<InputJson> OuraClient::get(const QUrl& url)
{
    QString used;
    const auto ask = [&](const QString& token) {
        used = token;
        return m_http.send({url, {{"Authorization", "Bearer " + token.toUtf8()}, {"Accept", "application/json"}}});
    };
    Result<HttpReply> reply = m_account.accessToken().and_then(ask);
    if (reply && reply->status == 401 && !blamesScope(*reply)) {
        reply = m_account.accessToken(used).and_then(ask);
    }
    return reply.and_then([this](const HttpReply& answer) -> Result<InputJson> {
        return answer.isSuccess() ? Result<InputJson>(tl::in_place, parseJson(answer.body)) : fail(errorFor(answer));
    });
}

Error OuraClient::errorFor(const HttpReply& reply) const
{
    if (reply.status != 401 && reply.status != 403) {
        return m_http.errorFor(reply);
    }
    if (blamesScope(reply)) {
        return {ErrorCode::SignedOut, tr("Oura does not let Debrief read your sleep. Connect again and leave the daily "
                                         "data ticked; if it was, use the scope extapi:daily.")};
    }
    if (reply.status == 401) {
        return {ErrorCode::SignedOut,
                tr("Oura no longer accepts this sign-in. Connect Oura again; your nights are kept.")};
    }
    return {ErrorCode::Refused, tr("Oura shares data only while your membership runs. Renew it, or import Oura's "
                                   "export file, which needs none.")};
}

} // namespace debrief
