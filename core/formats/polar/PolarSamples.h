#pragma once

#include "domain/Json.h"
#include "formats/Reading.h"

namespace debrief::formats::polar {

/// The seconds since 1970 of a time such as "2026-03-01T08:00:00.000", as if it were UTC.
[[nodiscard]] std::optional<double> wallClockS(const InputJson& text);

/// An exercise's samples and route, one reading a second at most, in order. Their times are seconds from its start.
[[nodiscard]] std::vector<Reading> readingsOfExercise(const InputJson& exercise, double startWallClockS);

} // namespace debrief::formats::polar
