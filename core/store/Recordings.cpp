#include "store/Recordings.h"

#include "store/EarlierFigures.h"
#include "store/FiguresCodec.h"
#include "store/Query.h"

#include <set>
#include <tuple>

namespace debrief {
namespace {

/// Bounds the search for what was under way at a given time. No activity that can be imported is longer.
constexpr std::int64_t longestRecordingS = std::int64_t{31} * 24 * 3600;

QString recordingColumns()
{
    return QStringLiteral(
        "origin, original_hash, part, richness, sport, surface, name, device, start_unix_s, utc_offset_s, timer_s, "
        "elapsed_s, distance_m, ascent_m, avg_heart_rate_bpm, max_heart_rate_bpm, avg_power_w, avg_cadence_per_min, "
        "avg_temperature_c, aerobic_effect, anaerobic_effect, is_multisport_leg, is_dated_by_saving, is_whole_race, "
        "is_incomplete");
}

/// In the order of recordingColumns.
auto fieldsOf(auto& recording)
{
    auto& summary = recording.summary;
    return std::tie(recording.origin, recording.originalHash, recording.part, recording.richness, summary.sport,
                    summary.surface, summary.name, summary.device, summary.startUnixS, summary.utcOffsetS,
                    summary.timerS, summary.elapsedS, summary.distanceM, summary.ascentM, summary.avgHeartRateBpm,
                    summary.maxHeartRateBpm, summary.avgPowerW, summary.avgCadencePerMin, summary.avgTemperatureC,
                    summary.aerobicEffect, summary.anaerobicEffect, summary.isMultisportLeg, summary.isDatedBySaving,
                    recording.isWholeRace, summary.isIncomplete);
}

QString selectRecordings(const char* condition)
{
    return QStringLiteral("SELECT workout_id, id, figures, %1 FROM recording WHERE %2 ORDER BY start_unix_s")
        .arg(recordingColumns(), QLatin1String(condition));
}

StoredRecording takeRecording(Query& row)
{
    StoredRecording stored;
    row.read(stored.workoutId, stored.recording.id);
    if (std::optional<Figures> figures = decodeFigures(row.take<QByteArrayView>())) {
        stored.recording.figures = *std::move(figures);
    } else {
        stored.recording.hasLostFigures = true;
    }
    std::apply([&](auto&... fields) { row.read(fields...); }, fieldsOf(stored.recording));
    return stored;
}

template <typename... Values>
std::vector<StoredRecording> recordingsWhere(Database& database, const char* condition, const Values&... values)
{
    Query query(database, selectRecordings(condition));
    std::vector<StoredRecording> found;
    for (query.run(values...); query.nextRow();) {
        found.push_back(takeRecording(query));
    }
    return found;
}

} // namespace

void saveRecording(Database& database, WorkoutId workoutId, const Recording& recording, int analysisVersion)
{
    constexpr auto fieldCount = std::tuple_size_v<decltype(fieldsOf(recording))>;
    static const QString insert =
        QStringLiteral("INSERT INTO recording (id, workout_id, analysis_version, figures, %1) VALUES (?, ?, ?, ?%2)")
            .arg(recordingColumns(), QStringLiteral(", ?").repeated(fieldCount));
    // Only where needed: so that it can be undone half-way, SQLite copies each page that it touches to a scratch file.
    static const QString replace = QString(insert).replace(QLatin1String("INSERT"), QLatin1String("REPLACE"));
    const auto id = recording.id != 0 ? std::optional(recording.id) : std::nullopt;
    std::apply(
        [&](const auto&... fields) {
            execute(database, id ? replace : insert, id, workoutId, analysisVersion, encodeFigures(recording.figures),
                    fields...);
        },
        fieldsOf(recording));
}

void moveRecording(Database& database, RecordingId id, WorkoutId workoutId, bool isWholeRace)
{
    execute(database, QStringLiteral("UPDATE recording SET workout_id = ?, is_whole_race = ? WHERE id = ?"), workoutId,
            isWholeRace, id);
}

void changeOrigin(Database& database, const QByteArray& hash, Origin from, Origin to)
{
    execute(database, QStringLiteral("UPDATE recording SET origin = ? WHERE original_hash = ? AND origin = ?"), to,
            hash, from);
}

void renameRecording(Database& database, const QByteArray& hash, int part, const QString& name)
{
    execute(database, QStringLiteral("UPDATE recording SET name = ? WHERE original_hash = ? AND part = ?"), name, hash,
            part);
}

void deleteOriginal(Database& database, const QByteArray& hash)
{
    execute(database, QStringLiteral("DELETE FROM recording WHERE original_hash = ?"), hash);
    execute(database, QStringLiteral("DELETE FROM original WHERE hash = ?"), hash);
}

std::vector<StoredRecording> allRecordings(Database& database)
{
    return recordingsWhere(database, "TRUE");
}

void forEachRecording(Database& database, const std::function<void(StoredRecording&&)>& take)
{
    Query query(database, selectRecordings("TRUE"));
    for (query.run(); query.nextRow();) {
        take(takeRecording(query));
    }
}

std::vector<StoredRecording> recordingsOfWorkout(Database& database, WorkoutId id)
{
    return recordingsWhere(database, "workout_id = ?", id);
}

std::vector<StoredRecording> recordingsBeside(Database& database, RecordingId id)
{
    return recordingsWhere(database, "id != ? AND workout_id = (SELECT workout_id FROM recording WHERE id = ?)", id,
                           id);
}

std::vector<StoredRecording> recordingsOfOriginal(Database& database, const QByteArray& hash)
{
    return recordingsWhere(database, "original_hash = ?", hash);
}

std::vector<StoredRecording> recordingsDuring(Database& database, std::int64_t fromUnixS, std::int64_t toUnixS)
{
    return recordingsWhere(database, "start_unix_s BETWEEN ? AND ? AND start_unix_s + elapsed_s >= ?",
                           fromUnixS - longestRecordingS, toUnixS, fromUnixS);
}

std::vector<StoredRecording> rowsStartingNear(Database& database, std::int64_t wallClockS)
{
    constexpr std::int64_t widestOffsetS = std::int64_t{15} * 3600;
    return recordingsWhere(database,
                           "start_unix_s BETWEEN ? AND ? AND abs(start_unix_s + utc_offset_s - ?) < 60 AND origin = ?",
                           wallClockS - widestOffsetS, wallClockS + widestOffsetS, wallClockS, Origin::Table);
}

std::vector<QByteArray> staleOriginals(Database& database, int analysisVersion, StaleBy test)
{
    Query query(database, QStringLiteral("SELECT analysis_version, figures, original_hash FROM recording %1")
                              .arg(test == StaleBy::Version ? "WHERE analysis_version < ?1 OR analysis_version > ?1"
                                                            : "WHERE ?1 NOT NULL"));
    std::vector<QByteArray> hashes;
    std::set<QByteArray> listed;
    for (query.run(analysisVersion); query.nextRow();) {
        const auto version = query.take<int>();
        const auto figures = query.take<QByteArray>();
        if (version != analysisVersion || !decodeFigures(figures)) {
            if (const auto [hash, isNew] = listed.insert(query.take<QByteArray>()); isNew) {
                hashes.push_back(*hash);
            }
        }
    }
    return hashes;
}

bool hasNewerFigures(Database& database, int analysisVersion)
{
    return Query(database, QStringLiteral("SELECT 1 FROM recording WHERE analysis_version > ?"))
        .run(analysisVersion)
        .nextRow();
}

Figures figuresAsStored(Database& database, RecordingId id)
{
    Query query(database, QStringLiteral("SELECT analysis_version, figures FROM recording WHERE id = ?"));
    if (!query.run(id).nextRow()) {
        return {};
    }
    const auto version = query.take<int>();
    return decodeFiguresOfVersion(version, query.take<QByteArray>());
}

bool isRicher(const Recording& one, const Recording& other)
{
    const auto rankOf = [](const Recording& each) {
        return std::tuple(!each.isWholeRace, each.richness, each.originalHash, each.part);
    };
    return rankOf(one) > rankOf(other);
}

} // namespace debrief
