#pragma once

#include "formats/fit/FitLegs.h"

namespace debrief::formats::fit {

struct BuiltActivity {
    Activity activity;
    bool hadImpossibleTotals = false;
};

/// Nothing for a leg that lasted no time. Turns the cadence of the leg's readings into the model's.
[[nodiscard]] std::optional<BuiltActivity> buildActivity(const Log& log, const Leg& leg, Damage damage,
                                                         std::optional<int> utcOffsetS,
                                                         std::optional<Sport> correctedSport);

} // namespace debrief::formats::fit
