#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// How a workout stands to what was advised.
enum class SessionMatch {
    OnTheDay,
    DayEarly,
    DayLate,
    OtherWorkout,
    Extra, ///< Another workout of that day was the planned one.
    RestDay,
};

constexpr auto describe(SessionMatch /*tag*/)
{
    using enum SessionMatch;
    return std::to_array<EnumRow<SessionMatch>>({
        {OnTheDay, "on_the_day"},
        {DayEarly, "day_early"},
        {DayLate, "day_late"},
        {OtherWorkout, "other_workout"},
        {Extra, "extra"},
        {RestDay, "rest_day"},
    });
}

/// Over is faster, stronger, longer or more.
enum class TargetFit { Inside, Close, Over, Under };

constexpr auto describe(TargetFit /*tag*/)
{
    using enum TargetFit;
    return std::to_array<EnumRow<TargetFit>>({{Inside, "inside"}, {Close, "close"}, {Over, "over"}, {Under, "under"}});
}

/// The part of a session that its target is for.
enum class SessionCore {
    Whole,
    FastPart, ///< Of a long run, where it is looked for as the quickest stretch.
    Block,    ///< One piece of work between a warm-up and a cool-down.
    Repeats,
};

struct JudgedEffort {
    WorkoutId workoutId = 0;
    WorkoutPart part;
    double rate = 0;              ///< Speed in m/s, or watts for a ride.
    std::optional<TargetFit> fit; ///< Absent without a target, and where a GPS cannot time it.
};

/// In metres or seconds, as the session was set.
struct JudgedLength {
    bool isDistance = false;
    double planned = 0;
    double done = 0;
    TargetFit fit = TargetFit::Inside;
};

/// What was done of a session.
struct Execution {
    SessionCore core = SessionCore::Whole;
    PlannedStep step; ///< That of the core.
    int plannedCount = 1;
    std::optional<ValueRange> target;   ///< Of an effort's rate.
    std::vector<JudgedEffort> efforts;  ///< One, but for repeats.
    std::optional<JudgedLength> length; ///< Of a block, else of the whole. Repeats are counted instead.
    bool isGraded = false;              ///< The rates are those on the flat.
};

struct SessionReview {
    SessionMatch match = SessionMatch::OnTheDay;
    std::optional<PlannedSession> session; ///< Absent on a rest day.
    std::optional<Execution> execution;    ///< Where the workout was that session.
};

/// Nothing without stored advice for its day, nor for a race or a workout marked ill, which have verdicts of their own.
[[nodiscard]] std::optional<SessionReview> reviewAgainstPlan(const Logbook& logbook, const Outing& outing);

} // namespace debrief
