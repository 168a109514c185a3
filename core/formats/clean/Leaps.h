#pragma once

#include "formats/clean/Steps.h"

namespace debrief::formats::clean {

/// Mends the steps that nobody could have made in this sport, and with them the samples' distance and speed. A leap
/// that catches up with a stall is spread over it. Gives the metres of the others, which are set aside.
double mendLeaps(Activity& activity, std::span<Step> steps);

} // namespace debrief::formats::clean
