#pragma once

#include "domain/Json.h"
#include "domain/Wellness.h"

namespace debrief::formats::garmin {

[[nodiscard]] bool isReadinessEntry(const InputJson& entry);

/// The days that the entries of one JSON file of the account export tell of, oldest first. Those of the file before it
/// tell how much recovery time the last workout called for.
[[nodiscard]] std::vector<WellnessDay> wellnessOfExport(const InputJson::array_t& entries,
                                                        const InputJson::array_t& earlierEntries);

/// Divided, which keeps 2640000 ms exactly 2640 s where multiplying would not.
[[nodiscard]] inline std::optional<double> numberIn(const InputJson& value, double divisor)
{
    return value.is_number() ? std::optional(value.get<double>() / divisor) : std::nullopt;
}

} // namespace debrief::formats::garmin
