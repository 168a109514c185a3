#include "store/WellnessDays.h"

#include "domain/WellnessMerge.h"
#include "store/IntervalsLog.h"
#include "store/Query.h"

#include <algorithm>
#include <tuple>

namespace debrief {
namespace {

QString wellnessColumns()
{
    return QLatin1String("day, origin, training_readiness_level, bedtime, sleep_stages, ") +
           allKeys<WellnessField>().join(QLatin1String(", "));
}

WellnessDay takeWellnessDay(Query& row)
{
    WellnessDay day;
    QString bedtime;
    QByteArray stages;
    row.read(day.day, day.origin, day.readinessLevel, bedtime, stages);
    if (!stages.isEmpty()) {
        day.hypnogram = Hypnogram{.start = QDateTime::fromString(bedtime, Qt::ISODate)};
        for (const char stage : std::as_const(stages)) {
            day.hypnogram->stages.push_back(
                std::clamp(static_cast<SleepStage>(stage), SleepStage::Deep, SleepStage::Awake));
        }
    }
    for (std::optional<double>& value : day.values) {
        row.read(value);
    }
    return day;
}

void saveWellnessDay(Database& database, const WellnessDay& day)
{
    static const QString sql = QStringLiteral("INSERT OR REPLACE INTO wellness (%1) VALUES (?, ?, ?, ?, ?%2)")
                                   .arg(wellnessColumns(), QStringLiteral(", ?").repeated(std::ssize(day.values)));
    std::optional<QString> bedtime;
    std::optional<QByteArray> stages;
    if (const auto& hypnogram = day.hypnogram) {
        bedtime = isoTime(hypnogram->start);
        stages.emplace(reinterpret_cast<const char*>(hypnogram->stages.data()), std::ssize(hypnogram->stages));
    }
    std::apply(
        [&](const auto&... values) {
            execute(database, sql, day.day, day.origin, day.readinessLevel, bedtime, stages, values...);
        },
        day.values);
}

} // namespace

std::vector<WellnessDay> loadWellness(Database& database, OriginSet readable)
{
    Query query(database, QStringLiteral("SELECT %1 FROM wellness ORDER BY day, origin").arg(wellnessColumns()));
    std::vector<WellnessDay> days;
    days.reserve(*Query(database, QStringLiteral("SELECT count(*) FROM wellness")).run().single<std::size_t>());
    for (query.run(); query.nextRow();) {
        if (WellnessDay day = takeWellnessDay(query); readable.contains(day.origin)) {
            days.push_back(std::move(day));
        }
    }
    // What may not be read from Oura's API may not be read by way of intervals.icu either.
    const auto isRelayed = [](const WellnessDay& day) { return day.origin == Origin::Intervals; };
    if (!readable.contains(Origin::OuraApi) && std::ranges::any_of(days, isRelayed) &&
        mayIntervalsNightsBeOuras(database)) {
        std::erase_if(days, isRelayed);
    }
    return days;
}

std::optional<WellnessDay> loadWellnessDay(Database& database, QDate day, Origin origin)
{
    static const QString sql =
        QStringLiteral("SELECT %1 FROM wellness WHERE day = ? AND origin = ?").arg(wellnessColumns());
    Query query(database, sql);
    return query.run(day, origin).nextRow() ? std::optional(takeWellnessDay(query)) : std::nullopt;
}

void mergeWellness(Database& database, std::span<const WellnessDay> days, WellnessAge age)
{
    for (const WellnessDay& day : days) {
        const std::optional<WellnessDay> stored = loadWellnessDay(database, day.day, day.origin);
        WellnessDay merged = day;
        if (stored) {
            merged = age == WellnessAge::Later ? mergedDay(*stored, day) : mergedDay(day, *stored);
        }
        if (merged != stored && !merged.isEmpty()) {
            saveWellnessDay(database, merged);
        }
    }
}

void deleteWellness(Database& database, Origin origin, DateRange range)
{
    execute(database, QStringLiteral("DELETE FROM wellness WHERE origin = ? AND day BETWEEN ? AND ?"), origin,
            range.first, range.last);
}

} // namespace debrief
