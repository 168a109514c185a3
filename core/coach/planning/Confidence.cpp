#include "coach/planning/Confidence.h"

#include <algorithm>

namespace debrief {

RatedConfidence rateConfidence(const Situation& situation, const Prescription& prescription)
{
    // Flags that all call for easing off agree with each other, and count as one signal.
    const auto easing = std::ranges::count_if(situation.flags, &Flag::callsForEasingOff);
    const auto signalCount = std::ssize(situation.flags) - easing + (easing > 0 ? 1 : 0);

    if (situation.isTooEarlyForForm()) {
        return {Confidence::Low, ConfidenceReason::NoFormYet};
    }
    if (situation.recentWorkoutCount < 3) {
        return {Confidence::Low, ConfidenceReason::FewWorkouts};
    }
    if (signalCount >= 3) {
        return {Confidence::Low, ConfidenceReason::ManyFlags};
    }
    if (signalCount == 2) {
        return {Confidence::Medium, ConfidenceReason::ManyFlags};
    }
    if (signalCount == 1 && situation.followsBetterPerformance) {
        return {Confidence::Medium, ConfidenceReason::MixedSignals};
    }
    if (situation.recentWorkoutCount < 5) {
        return {Confidence::Medium, ConfidenceReason::FewWorkouts};
    }
    if (prescription.reason == PlanReason::RestDay && situation.schedule.source != WeekSource::Athlete &&
        signalCount == 0 && !situation.followsDemandingDay) {
        return {Confidence::Medium, ConfidenceReason::Habit};
    }
    const bool isLightOnPurpose = prescription.phase == Phase::Taper || prescription.phase == Phase::Race ||
                                  prescription.phase == Phase::Recovery;
    if (!isLightOnPurpose && situation.schedule.adherence().value_or(0) <= 0.8) {
        return {Confidence::Medium, ConfidenceReason::IrregularWeek};
    }
    return {Confidence::High, ConfidenceReason::ClearSignals};
}

} // namespace debrief
