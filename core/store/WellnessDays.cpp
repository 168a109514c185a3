#include "store/WellnessDays.h"

#include "store/Query.h"

#include <algorithm>
#include <tuple>

namespace debrief {
namespace {

QStringList wellnessColumns()
{
    return QStringList{QStringLiteral("training_readiness_level"), QStringLiteral("bedtime"),
                       QStringLiteral("sleep_stages")} +
           allKeys<WellnessField>();
}

QString mergeSql()
{
    QStringList updates;
    QStringList changes;
    for (const QString& column : wellnessColumns()) {
        updates << QStringLiteral("%1 = coalesce(excluded.%1, %1)").arg(column);
        changes << QStringLiteral("coalesce(excluded.%1, %1) IS NOT %1").arg(column);
    }
    const QLatin1String comma(", ");
    return QStringLiteral(
               "INSERT INTO wellness (day, origin, %1) VALUES (?, ?%2) ON CONFLICT DO UPDATE SET %3 WHERE %4")
        .arg(wellnessColumns().join(comma), QStringLiteral(", ?").repeated(updates.size()), updates.join(comma),
             changes.join(QLatin1String(" OR ")));
}

} // namespace

std::vector<WellnessDay> loadWellness(Database& database, OriginSet readable)
{
    Query query(database, QStringLiteral("SELECT day, origin, %1 FROM wellness ORDER BY day, origin")
                              .arg(wellnessColumns().join(QLatin1String(", "))));
    query.run();
    std::vector<WellnessDay> days;
    while (query.nextRow()) {
        WellnessDay day;
        QString bedtime;
        QByteArray stages;
        query.read(day.day, day.origin, day.readinessLevel, bedtime, stages);
        if (!stages.isEmpty()) {
            day.hypnogram = Hypnogram{.start = QDateTime::fromString(bedtime, Qt::ISODate)};
            for (const char stage : std::as_const(stages)) {
                day.hypnogram->stages.push_back(
                    std::clamp(static_cast<SleepStage>(stage), SleepStage::Deep, SleepStage::Awake));
            }
        }
        for (std::optional<double>& value : day.values) {
            query.read(value);
        }
        if (readable.contains(day.origin)) {
            days.push_back(std::move(day));
        }
    }
    return days;
}

int mergeWellness(Database& database, std::span<const WellnessDay> days)
{
    if (days.empty()) {
        return 0;
    }
    Query query(database, mergeSql());
    int changed = 0;
    for (const WellnessDay& day : days) {
        std::optional<QString> bedtime;
        std::optional<QByteArray> stages;
        if (const auto& hypnogram = day.hypnogram) {
            bedtime = hypnogram->start.toOffsetFromUtc(hypnogram->start.offsetFromUtc()).toString(Qt::ISODate);
            stages.emplace(reinterpret_cast<const char*>(hypnogram->stages.data()), std::ssize(hypnogram->stages));
        }
        const auto run = [&](const auto&... values) {
            return query.run(day.day, day.origin, day.readinessLevel, bedtime, stages, values...).rowsChanged();
        };
        changed += day.isEmpty() ? 0 : std::apply(run, day.values);
    }
    return changed;
}

int deleteWellness(Database& database, Origin origin, DateRange range)
{
    return execute(database, QStringLiteral("DELETE FROM wellness WHERE origin = ? AND day BETWEEN ? AND ?"), origin,
                   range.first, range.last);
}

} // namespace debrief
