#pragma once

#include "domain/Figures.h"

#include <QByteArray>

namespace debrief {

// The layout belongs to one analysis version: raise that whenever Figures changes.

[[nodiscard]] QByteArray encodeFigures(Figures figures);

/// Bytes that do not fit the layout give empty figures.
[[nodiscard]] Figures decodeFigures(const QByteArray& bytes);

} // namespace debrief
