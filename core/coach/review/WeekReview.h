#pragma once

#include "analysis/log/ShoeUse.h"
#include "analysis/log/Volume.h"
#include "analysis/performance/Records.h"
#include "coach/review/CoachContext.h"

namespace debrief {

enum class WeekSize { Off, Lighter, Usual, Bigger, BiggestInMonths, BiggestYet };

constexpr auto describe(WeekSize /*tag*/)
{
    using enum WeekSize;
    return std::to_array<EnumRow<WeekSize>>({
        {Off, "off"},
        {Lighter, "lighter"},
        {Usual, "usual"},
        {Bigger, "bigger"},
        {BiggestInMonths, "biggest_in_three_months"},
        {BiggestYet, "biggest_yet"},
    });
}

/// What makes a light week the right one.
enum class WeekEvent { Illness, Race, AfterRace, Taper };

/// In rising order of what a coach would mention first.
enum class MomentKind { Longest, HardWork, LowerPulse, Faster, Record, Race };

struct BestMoment {
    MomentKind kind = MomentKind::Longest;
    Outing outing;
    Comparison comparison;
    std::optional<RaceReview> race;
    std::optional<why::Record> record;
};

struct WeekVolume {
    Volume all;
    Volume mainSport;
};

/// Every finding about one week from Monday to Sunday. Only `situation` rests on nights.
struct WeekReview {
    DateRange week;
    /// The last day that counts. Today does once it has a workout, so on a Monday morning this is before the week.
    QDate countedTo;
    bool isRecent = false; ///< Its advice still holds.
    Sport sport = Sport::Running;
    bool isJudgedByTime = false; ///< That of all sports, as for a triathlete; else by the main sport's distance.
    WeekVolume done;
    std::map<Sport, Volume> bySport;
    /// The medians of the six weeks before, over the same weekdays. Needs three, most of them with training.
    std::optional<WeekVolume> usual;
    std::optional<WeekSize> size; ///< Only once the week is over.
    std::optional<WeekEvent> event;
    std::optional<BestMoment> best;
    Situation situation; ///< On the morning after the last counted day.
    std::optional<ShoeUse> wornOutShoe;

    [[nodiscard]] bool isOver() const { return countedTo == week.last; }
    [[nodiscard]] double judged(const WeekVolume& volume) const
    {
        return isJudgedByTime ? volume.all.durationS : volume.mainSport.distanceM;
    }
};

/// The week in which `day` lies; without one, that of the newest workout. Refuses a week that has not begun.
[[nodiscard]] Result<WeekReview> reviewWeek(const Logbook& logbook, std::optional<QDate> day, QDate today);

} // namespace debrief
