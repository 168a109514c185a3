#pragma once

#include "domain/Enums.h"
#include "domain/Segment.h"

#include <span>

namespace debrief {

enum class PartKind { WarmUp, Steady, Repeat, Recovery, CoolDown };

constexpr auto describe(PartKind /*tag*/)
{
    using enum PartKind;
    return std::to_array<EnumRow<PartKind>>({
        {WarmUp, "warm_up", QT_TRANSLATE_NOOP("Names", "Warm-up")},
        {Steady, "steady", QT_TRANSLATE_NOOP("Names", "Steady")},
        {Repeat, "repeat", QT_TRANSLATE_NOOP("Names", "Repeat")},
        {Recovery, "recovery", QT_TRANSLATE_NOOP3("Names", "Recovery", "between repeats")},
        {CoolDown, "cool_down", QT_TRANSLATE_NOOP("Names", "Cool-down")},
    });
}

/// A part of a workout, as a coach would name it. Standing and walking count only in a recovery.
struct WorkoutPart {
    PartKind kind = PartKind::Steady;
    double startS = 0; ///< From the activity's start, pauses included.
    double endS = 0;
    double durationS = 0;
    double distanceM = 0;
    double output = 0; ///< Graded speed in m/s for a run, and watts for a ride.
    std::optional<double> heartRateBpm;
    bool isMarked = false; ///< A lap press, a workout step or the timer bounds it, so its time is exact.

    [[nodiscard]] double speedMps() const { return distanceM / durationS; }
};

[[nodiscard]] std::span<const Segment> segmentsBetween(std::span<const Segment> segments, double startS, double endS);

/// The running, or pedalling, in these segments as one part. Absent if there was none.
[[nodiscard]] std::optional<WorkoutPart> joinMoving(std::span<const Segment> segments,
                                                    PartKind kind = PartKind::Steady);

/// The whole workout round its `work`, which is in order: warm-up, the work with its recoveries, and cool-down.
[[nodiscard]] std::vector<WorkoutPart> partsAround(const std::vector<WorkoutPart>& work,
                                                   std::span<const Segment> segments);

[[nodiscard]] std::vector<WorkoutPart> partsOfKind(const std::vector<WorkoutPart>& parts, PartKind kind);

[[nodiscard]] double totalS(std::span<const WorkoutPart> parts);

} // namespace debrief
