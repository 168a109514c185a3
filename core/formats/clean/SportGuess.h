#pragma once

#include "formats/clean/Steps.h"

namespace debrief::formats::clean {

/// The sport that the movement shows. Between the speeds that only one sport has, it stays unknown.
[[nodiscard]] Sport sportOfMovement(const Samples& samples, std::span<const Span> spans);

/// Whether what was saved as a run cannot have been one, and moves as a bike does from start to end.
[[nodiscard]] bool isRideSavedAsRun(const Samples& samples, std::span<const Span> spans);

} // namespace debrief::formats::clean
