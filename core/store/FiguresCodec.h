#pragma once

#include "domain/Figures.h"

#include <QByteArray>

namespace debrief {

// The layout belongs to one analysis version: raise that whenever Figures changes.

[[nodiscard]] QByteArray encodeFigures(Figures figures);

/// Nothing if the bytes do not fit the layout.
[[nodiscard]] std::optional<Figures> decodeFigures(const QByteArray& bytes);

} // namespace debrief
