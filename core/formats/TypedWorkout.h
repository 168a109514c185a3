#pragma once

#include "formats/Formats.h"

namespace debrief {

/// A workout that no device recorded. It is stored as a small file, so that it is kept and exported as any original is.
struct TypedWorkout {
    QDateTime start;
    Sport sport = Sport::Running;
    double durationS = 0;
    std::optional<double> distanceM;
    std::optional<double> effort;
    QString name;
};

/// Refuses what nobody can have done, with a sentence that says what to type.
[[nodiscard]] Result<> checkTypedWorkout(const TypedWorkout& workout);
/// Refuses a distance that nobody covers in that time.
[[nodiscard]] Result<> checkTypedSpeed(Sport sport, double distanceM, double durationS);

/// `typedAt` tells it from an equal one that was typed earlier and deleted.
[[nodiscard]] QByteArray writeTypedWorkout(const TypedWorkout& workout, const QDateTime& typedAt);
[[nodiscard]] bool isTypedWorkout(QByteArrayView bytes);
[[nodiscard]] Result<FileContents> readTypedWorkout(const FoundFile& file);

} // namespace debrief
