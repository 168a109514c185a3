#pragma once

#include "domain/PlannedSession.h"
#include "domain/Result.h"

#include <QByteArray>

namespace debrief {

/// Garmin's limit. A repeat counts as a step, and the steps that it repeats count once.
inline constexpr int mostWatchSteps = 50;
inline constexpr qsizetype longestWatchNameBytes = 31;

/// A session for a watch to lead through.
struct WatchWorkout {
    /// A watch tells workouts apart by these two, not by their file names. The serial number is never 0.
    std::uint32_t serialNumber = 1;
    std::int64_t createdUnixS = 0;
    Sport sport = Sport::Running;
    QString name;        ///< Cut where too long. Older watches show 15 characters.
    QString description; ///< Cut to 159 bytes.
    std::vector<StepBlock> blocks;
};

/// A FIT workout file. A step with neither duration nor distance lasts until the lap button. Refuses a workout with no
/// steps or too many.
[[nodiscard]] Result<QByteArray> encodeFitWorkout(const WatchWorkout& planned);

} // namespace debrief
