#pragma once

#include "analysis/why/Strain.h"
#include "coach/planning/Outlook.h"

namespace debrief::why {

enum class FatigueVerdict { EaseOff, TakeCare, Watch, Fine, TooEarly };

constexpr auto describe(FatigueVerdict /*tag*/)
{
    using enum FatigueVerdict;
    return std::to_array<EnumRow<FatigueVerdict>>(
        {{EaseOff, "ease_off"}, {TakeCare, "take_care"}, {Watch, "watch"}, {Fine, "fine"}, {TooEarly, "too_early"}});
}

/// "Am I overdoing it?" The verdict rests on the flags, pain and illness that Today goes by.
struct FatigueCheck {
    QDate day;
    FatigueVerdict verdict = FatigueVerdict::TooEarly;
    std::vector<WeekReading> readings;
    Outlook outlook; ///< For that day or, once it holds a workout, for the next.
};

[[nodiscard]] FatigueCheck checkFatigue(const Logbook& logbook, QDate day);

/// The first day whose training is still to be decided: `day`, or the next once it holds a run, ride or swim.
[[nodiscard]] QDate nextOpenDay(const Logbook& logbook, QDate day);

} // namespace debrief::why
