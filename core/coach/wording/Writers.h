#pragma once

#include "coach/Cards.h"
#include "coach/wording/Display.h"

namespace debrief {

// One writer a card. They choose words for findings, and decide nothing.

[[nodiscard]] QString writeHeadline(const CoachContext& context);
[[nodiscard]] PerformanceCard writePerformance(const CoachContext& context, const Display& display);
[[nodiscard]] HeartRateCard writeHeartRate(const CoachContext& context, const Display& display);
[[nodiscard]] StatusCard writeStatus(const Outlook& outlook, const Display& display);
[[nodiscard]] AdviceCard writeAdvice(const Outlook& outlook, const Display& display, QDate today);
[[nodiscard]] EyesOnItem writeFlag(const Flag& flag, const Display& display);

} // namespace debrief
