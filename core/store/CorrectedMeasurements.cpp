#include "store/CorrectedMeasurements.h"

#include "store/FiguresCodec.h"
#include "store/Query.h"

namespace debrief {

std::optional<Recording> loadMeasurement(Database& database, const Workout& workout, const QByteArray& signature)
{
    const auto bytes =
        Query(database,
              QStringLiteral("SELECT measurement FROM corrected_measurement WHERE workout_id = ? AND signature = ?"))
            .run(workout.id, signature)
            .single<QByteArray>();
    return bytes ? decodeMeasurement(workout.recording, *bytes) : std::nullopt;
}

void storeMeasurement(Database& database, const Workout& workout, const QByteArray& signature)
{
    execute(database,
            QStringLiteral("INSERT OR REPLACE INTO corrected_measurement SELECT id, ?, ? FROM workout WHERE id = ?"),
            signature, encodeMeasurement(workout.recording), workout.id);
}

} // namespace debrief
