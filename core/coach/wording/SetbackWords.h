#pragma once

#include "coach/review/Setbacks.h"
#include "coach/wording/Display.h"

namespace debrief {

struct SetbackText {
    QString title; ///< "Pain: left calf" or "Illness"
    QString dates;
    QString course;        ///< How bad a pain got, and how it ended. Empty for an illness.
    QString runningBefore; ///< Empty where the log does not reach back so far.
};

[[nodiscard]] SetbackText writeSetback(const Setback& setback, const Display& display);

} // namespace debrief
