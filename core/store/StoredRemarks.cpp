#include "store/StoredRemarks.h"

#include "store/Query.h"

namespace debrief {

void storeRemarks(Database& database, const QByteArray& hash, const ServiceRemarks& remarks)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO service_remarks VALUES (?, ?, ?, ?, ?, ?)"), hash,
            remarks.entryKey, remarks.title, remarks.note, remarks.shoe, remarks.isRace);
}

ServiceRemarks remarksOf(Database& database, const Recording& recording)
{
    ServiceRemarks remarks;
    if (recording.origin != Origin::StravaFile) {
        return remarks;
    }
    Query query(
        database,
        QStringLiteral("SELECT entry_key, title, note, shoe, is_race FROM service_remarks WHERE original_hash = ?"));
    if (query.run(recording.originalHash).nextRow()) {
        query.read(remarks.entryKey, remarks.title, remarks.note, remarks.shoe, remarks.isRace);
    }
    return remarks;
}

QByteArrayList otherVersionsOf(Database& database, const QByteArray& hash, const ServiceRemarks& remarks)
{
    QByteArrayList hashes;
    Query query(database,
                QStringLiteral("SELECT original_hash FROM service_remarks WHERE entry_key = ? AND original_hash != ?"));
    for (query.run(remarks.entryKey, hash); query.nextRow();) {
        hashes << query.take<QByteArray>();
    }
    return hashes;
}

bool hasFullerVersion(Database& database, const ServiceRemarks& remarks)
{
    return Query(database, QStringLiteral(R"(
        SELECT 1 FROM service_remarks WHERE entry_key = ?
            AND ((title != '') + (note != '') + (shoe != '') + is_race) > ?)"))
        .run(remarks.entryKey,
             static_cast<int>(std::ranges::count(
                 std::array{!remarks.title.isEmpty(), !remarks.note.isEmpty(), !remarks.shoe.isEmpty(), remarks.isRace},
                 true)))
        .nextRow();
}

std::optional<RecordingPlace> placeOfRecording(Database& database, const Recording& recording)
{
    Query query(database, QStringLiteral(R"(
        SELECT workout_id, EXISTS (SELECT 1 FROM recording WHERE workout_id = own.workout_id AND origin IN (?, ?))
        FROM recording AS own WHERE original_hash = ? AND part = ?)"));
    if (!query.run(Origin::GarminFile, Origin::StravaFile, recording.originalHash, recording.part).nextRow()) {
        return std::nullopt;
    }
    RecordingPlace place;
    query.read(place.workoutId, place.isListedByService);
    return place;
}

std::map<WorkoutId, QString> importedShoes(Database& database)
{
    std::map<WorkoutId, QString> shoes;
    Query query(database, QStringLiteral(R"(
        SELECT workout_id, shoe FROM service_remarks JOIN recording USING (original_hash)
        JOIN workout ON workout.id = workout_id
        WHERE shoe != '' AND json_extract(corrections, '$.shoe') IS NULL
            AND 'shoe' NOT IN (SELECT value FROM json_each(corrections, '$.declined'))
        ORDER BY richness, original_hash)"));
    for (query.run(); query.nextRow();) {
        const auto id = query.take<WorkoutId>();
        shoes[id] = query.take<QString>();
    }
    return shoes;
}

} // namespace debrief
