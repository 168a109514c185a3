#include "store/AdvisedDays.h"

#include "store/Query.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace debrief {
namespace {

std::optional<std::vector<PlannedSession>> decodedSessions(const QByteArray& text)
{
    try {
        return parseJson(text).get<std::vector<PlannedSession>>();
    } catch (const InputJson::exception&) {
        return std::nullopt; // Not worth keeping the whole log from opening.
    }
}

} // namespace

AdvisedDays loadAdvisedDays(Database& database, OriginSet readable, QDate first)
{
    AdvisedDays days;
    Query query(database, QStringLiteral("SELECT day, sessions, rests_on_oura_api FROM advised_day "
                                         "WHERE day >= ifnull(?, '') AND (? OR NOT rests_on_oura_api)"));
    for (query.run(first, readable.contains(Origin::OuraApi)); query.nextRow();) {
        const auto day = query.take<QDate>();
        if (auto sessions = decodedSessions(query.take<QByteArray>()); sessions && day.isValid()) {
            days[day] = {std::move(*sessions), query.take<bool>()};
        }
    }
    return days;
}

void addAdvisedDays(Database& database, const AdvisedDays& days)
{
    for (const auto& [day, advice] : days) {
        execute(database, QStringLiteral("INSERT OR IGNORE INTO advised_day VALUES (?, ?, ?)"), day,
                QString::fromUtf8(bytesOf(advice.sessions)), advice.restsOnOuraApi);
    }
}

void replaceAdvisedDays(Database& database, QDate first, const AdvisedDays& days)
{
    const int patienceMs = Query(database, QStringLiteral("PRAGMA busy_timeout")).run().single<int>().value_or(0);
    sqlite3_busy_timeout(database.handle(), 0);
    const auto restore = qScopeGuard([&] { sqlite3_busy_timeout(database.handle(), patienceMs); });
    Transaction transaction(database, Transaction::Mode::Write);
    execute(database, QStringLiteral("DELETE FROM advised_day WHERE day >= ?"), first);
    addAdvisedDays(database, days);
    transaction.commit();
}

} // namespace debrief
