#include "formats/TypedWorkout.h"

#include "domain/CorrectionFields.h"
#include "domain/Lengths.h"
#include "formats/Limits.h"
#include "formats/SportWords.h"

namespace debrief {
namespace {

/// It comes first, and tells the file from other JSON.
constexpr const char* typedVersionKey = "a_debrief_workout";

/// A little beyond the world's best over a minute.
constexpr double fastestMps(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return 9.5;
    case Sport::Walking:
    case Sport::Hiking:
        return 5;
    case Sport::Swimming:
        return 2.5;
    default:
        return 30;
    }
}

} // namespace

Result<> checkTypedSpeed(Sport sport, double distanceM, double durationS)
{
    if (distanceM > fastestMps(sport) * durationS) {
        return fail(
            ErrorCode::InvalidInput,
            QCoreApplication::translate(
                "Edits",
                "Nobody covers that distance so quickly in this sport. Check the distance, its unit and the sport."));
    }
    return {};
}

Result<> checkTypedWorkout(const TypedWorkout& workout)
{
    if (!workout.start.isValid() || !parseDay(workout.start.date().toString(Qt::ISODate))) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Edits", "That is not a valid date and time."));
    }
    if (!ValueRange{secondsPerMinute, maxActivityS}.contains(workout.durationS)) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Edits", "A workout lasts from one minute to %n day(s).", nullptr,
                                                maxActivityDays));
    }
    const WorkoutEdits values{.name = workout.name,
                              .distanceKm =
                                  workout.distanceM ? std::optional(*workout.distanceM / metresPerKm) : std::nullopt,
                              .effort = workout.effort};
    return checkChanges(correctionFields(), WorkoutEdits{}, values).and_then([&] {
        return checkTypedSpeed(workout.sport, workout.distanceM.value_or(0), workout.durationS);
    });
}

QByteArray writeTypedWorkout(const TypedWorkout& workout, const QDateTime& typedAt)
{
    return bytesOf({{typedVersionKey, 1},
                    {"start", isoTime(workout.start)},
                    {"sport", workout.sport},
                    {"duration_s", workout.durationS},
                    {"distance_m", workout.distanceM},
                    {"effort", workout.effort},
                    {"name", workout.name},
                    {"typed_unix_ms", typedAt.toMSecsSinceEpoch()}});
}

bool isTypedWorkout(QByteArrayView bytes)
{
    constexpr qsizetype headBytes = 64;
    return bytes.first(std::min(bytes.size(), headBytes)).contains('"' + QByteArray(typedVersionKey) + '"');
}

Result<FileContents> readTypedWorkout(const FoundFile& file)
{
    const InputJson json = parseJson(*file.bytes);
    const auto sport = fromKey<Sport>(textOf(member(json, "sport")));
    const TypedWorkout typed{QDateTime::fromString(textOf(member(json, "start")), Qt::ISODate),
                             sport.value_or(Sport::Other),
                             numberOf(member(json, "duration_s")).value_or(0),
                             numberOf(member(json, "distance_m")),
                             numberOf(member(json, "effort")),
                             formats::cleanName(textOf(member(json, "name")))};
    if (!sport || !checkTypedWorkout(typed)) {
        return fail(ErrorCode::Damaged,
                    QCoreApplication::translate("Edits", "The file of a typed workout is damaged."));
    }
    const ActivitySummary summary{.sport = typed.sport,
                                  .surface = typed.sport == Sport::Swimming ? Surface::Pool : Surface::Road,
                                  .name = typed.name,
                                  .startUnixS = typed.start.toSecsSinceEpoch(),
                                  .utcOffsetS = typed.start.offsetFromUtc(),
                                  .timerS = typed.durationS,
                                  .elapsedS = typed.durationS,
                                  .distanceM = typed.distanceM};
    return FileContents{.listed = {{.original = *file.bytes, .summary = summary, .rating = {.effort = typed.effort}}}};
}

} // namespace debrief
