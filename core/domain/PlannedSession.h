#pragma once

#include "domain/Sport.h"
#include "domain/ValueRange.h"

#include <optional>
#include <vector>

namespace debrief {

struct WorkoutType {
    Sport sport = Sport::Running;
    WorkoutKind kind = WorkoutKind::Easy;

    auto operator<=>(const WorkoutType&) const = default;
};

enum class StepRole { WarmUp, Work, Recovery, CoolDown };

constexpr auto describe(StepRole /*tag*/)
{
    using enum StepRole;
    return std::to_array<EnumRow<StepRole>>(
        {{WarmUp, "warmup"}, {Work, "work"}, {Recovery, "recovery"}, {CoolDown, "cooldown"}});
}

/// It has a duration or a distance, and one target at most. Without one it goes by feel.
struct PlannedStep {
    StepRole role = StepRole::Work;
    std::optional<double> durationS;
    std::optional<double> distanceM;
    std::optional<ValueRange> speedMps;
    std::optional<ValueRange> heartRateBpm;
    std::optional<ValueRange> powerW;

    bool operator==(const PlannedStep&) const = default;
};

/// Steps that are done in order, `count` times over.
struct StepBlock {
    int count = 1;
    std::vector<PlannedStep> steps;

    bool operator==(const StepBlock&) const = default;
};

/// The library of sessions. With a sport, a length and the athlete's paces, each gives its steps.
enum class SessionShape {
    Steady, ///< An easy, recovery or long workout of one piece.
    Strides,
    FastFinish,
    MarathonPaceLong,
    Tempo,
    CruiseIntervals,
    MarathonPace,
    HalfMarathonPace,
    TenKmPace,
    Fartlek,
    Hills,
    ShortRepeats,
    LongRepeats,
    Sharpener, ///< A little at race pace, in race week.
    Race,
};

constexpr auto describe(SessionShape /*tag*/)
{
    using enum SessionShape;
    return std::to_array<EnumRow<SessionShape>>({
        {Steady, "steady"},
        {Strides, "strides"},
        {FastFinish, "fast_finish"},
        {MarathonPaceLong, "marathon_pace_long"},
        {Tempo, "tempo"},
        {CruiseIntervals, "cruise_intervals"},
        {MarathonPace, "marathon_pace"},
        {HalfMarathonPace, "half_marathon_pace"},
        {TenKmPace, "ten_km_pace"},
        {Fartlek, "fartlek"},
        {Hills, "hills"},
        {ShortRepeats, "short_repeats"},
        {LongRepeats, "long_repeats"},
        {Sharpener, "sharpener"},
        {Race, "race"},
    });
}

/// A session before it is spelled out.
struct SessionOutline {
    WorkoutType type;
    SessionShape shape = SessionShape::Steady;
    int durationMin = 0; ///< All of it, warm-up included.

    bool operator==(const SessionOutline&) const = default;
};

struct PlannedSession : SessionOutline {
    std::optional<double> distanceM; ///< Of a run, all told. An estimate where its steps go by time.
    std::vector<StepBlock> blocks;

    bool operator==(const PlannedSession&) const = default;
};

} // namespace debrief
