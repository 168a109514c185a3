#pragma once

#include "domain/Workout.h"

#include <QByteArray>

namespace debrief {

// The layout belongs to one analysis version: raise that whenever Figures changes.

[[nodiscard]] QByteArray encodeFigures(Figures figures);

/// Nothing if the bytes do not fit the layout.
[[nodiscard]] std::optional<Figures> decodeFigures(QByteArrayView bytes);

// The figures with the totals that a correction can change. Decoding puts them in place of the recording's own.

[[nodiscard]] QByteArray encodeMeasurement(Recording recording);
[[nodiscard]] std::optional<Recording> decodeMeasurement(Recording recording, const QByteArray& bytes);

} // namespace debrief
