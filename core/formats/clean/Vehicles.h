#pragma once

#include "formats/clean/Steps.h"

namespace debrief::formats::clean {

/// Makes a pause of each ride in a car, on a train or on a bike within a run or a walk, and takes its distance out of
/// the steps and the samples.
void setAsideVehicles(Activity& activity, std::span<Step> steps, std::span<const Span> spans);

} // namespace debrief::formats::clean
