#pragma once

#include "coach/why/Answers.h"
#include "tools/Parameters.h"

namespace debrief::why {

/// `[low, high]`
[[nodiscard]] Json describeRange(ValueRange range, int decimals);
[[nodiscard]] const char* keyOfCause(Cause cause);
[[nodiscard]] JsonObject describeBasis(const Basis& basis, const QString& sentence);
/// Adds `conditions` and `contributing_factors`. `complete` may add to each.
void addParts(JsonObject& json, const std::vector<Part>& parts,
              const std::function<void(JsonObject&, const Part&)>& complete = {});
[[nodiscard]] const char* unitOfChange(Metric metric);
[[nodiscard]] JsonObject describeRecord(const Record& record, Units units);

[[nodiscard]] Parameter metricParameter(const char* name, const char* description);
[[nodiscard]] Parameter coachedSportParameter(const char* description);

} // namespace debrief::why
