#pragma once

#include "domain/Sport.h"

#include <QString>

#include <optional>

namespace debrief {

/// The kind that a workout's title names, in English or Japanese. It is evidence and no more: "Tempo" may be a plan
/// that was given up, and "Race Street" a place.
[[nodiscard]] std::optional<WorkoutKind> kindInTitle(const QString& title);

} // namespace debrief
