#pragma once

#include "coach/review/Cards.h"
#include "coach/wording/Display.h"

namespace debrief {

// One writer a card. They choose words for findings, and decide nothing.

[[nodiscard]] QString writeHeadline(const CoachContext& context, const Display& display);
[[nodiscard]] PerformanceCard writePerformance(const CoachContext& context, const Display& display);
[[nodiscard]] QString writeAgainstPlan(const CoachContext& context, const Display& display);
[[nodiscard]] HeartRateCard writeHeartRate(const CoachContext& context, const Display& display);
[[nodiscard]] StatusCard writeStatus(const Outlook& outlook, const Display& display);
[[nodiscard]] AdviceCard writeAdvice(const Outlook& outlook, const Display& display, QDate today);
[[nodiscard]] QString writeLead(const Outlook& outlook);
[[nodiscard]] EyesOnItem writeFlag(const Flag& flag, const Display& display);

/// What was set aside or mended in a workout's recording, a sentence each.
[[nodiscard]] QStringList writeSetAside(const Entry& entry, const Display& display);
/// What an estimated threshold rests on. Empty for one that was set.
[[nodiscard]] QString writeBasis(ThresholdKind kind, const Threshold& threshold, const Display& display);

} // namespace debrief
