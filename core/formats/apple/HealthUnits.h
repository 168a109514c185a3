#pragma once

#include <optional>
#include <string_view>

namespace debrief::formats::apple {

/// Health writes each value in the unit that the athlete chose. Nothing where `unit` is not known, or measures another
/// thing than `wantedUnit`.
[[nodiscard]] std::optional<double> amountIn(std::string_view wantedUnit, std::string_view number,
                                             std::string_view unit);

} // namespace debrief::formats::apple
