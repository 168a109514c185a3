#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// What a run or ride is held against, to tell work from easy going.
struct Yardstick {
    Sport sport = Sport::Running;
    double easyOutput = 0;
    std::optional<double> easyBpm;
    bool wasMeantHard = false; ///< Its title, its steps or the athlete say so, and less must show in the samples.

    /// The mean effort of these parts, as a multiple of easy going. See effortOf.
    [[nodiscard]] double effort(std::span<const WorkoutPart> parts) const;
    /// The same with no credit for climbing, which a wrong altitude cannot raise.
    [[nodiscard]] double plainEffort(std::span<const WorkoutPart> parts) const;
    /// The seconds that they gained on easy going: one measure for long work and for hard work.
    [[nodiscard]] double gainS(std::span<const WorkoutPart> parts) const;

    /// The least effort that is work. Easy days differ among themselves by nearly this much.
    [[nodiscard]] double leastWork() const;
};

/// Easy running is at about 81% of threshold speed, so this effort is beyond threshold, whatever a sensor says.
inline constexpr double surelyWork = 1.27;
/// A set of strides gains less.
inline constexpr double leastSessionGainS = 60;

/// A workout's segments; one for the whole of it where there are only totals.
[[nodiscard]] std::vector<Segment> segmentsOf(const Entry& entry);

/// Picks a workout's work from its bouts; none where they are not the work that it looks for.
using WorkPicker = std::vector<WorkoutPart> (*)(const std::vector<WorkoutPart>& bouts, const Entry& entry,
                                                const Yardstick& yardstick);

/// Looks for bouts with the line just above easy, and again halfway up to the hardest minutes. The higher line keeps a
/// brisk warm-up out of the work, and is taken unless it loses much of the work itself.
[[nodiscard]] std::vector<WorkoutPart> pickWork(const Entry& entry, const Yardstick& yardstick, WorkPicker pick);

} // namespace debrief
