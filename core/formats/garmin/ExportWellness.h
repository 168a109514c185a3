#pragma once

#include "domain/Wellness.h"

#include <QJsonArray>

namespace debrief::formats::garmin {

/// The days that the entries of one JSON file of the account export tell of, oldest first.
[[nodiscard]] std::vector<WellnessDay> wellnessOfExport(const QJsonArray& entries);

[[nodiscard]] inline std::optional<double> numberIn(const QJsonValue& value, double divisor = 1)
{
    return value.isDouble() ? std::optional(value.toDouble() / divisor) : std::nullopt;
}

} // namespace debrief::formats::garmin
