#pragma once

namespace debrief {

/// What was set aside or mended in a recording before it was measured.
struct Repairs {
    int gpsJumpCount = 0;   ///< Leaps of the position that nobody could have run or ridden.
    double signalGapS = 0;  ///< Without a signal while on the move; bridged in a straight line.
    double vehicleS = 0;    ///< A run's or a walk's time in a car or a train; now a pause.
    double vehicleM = 0;    ///< The distance of that time.
    double wanderM = 0;     ///< What a drifting position would have added while standing.
    double repeatedS = 0;   ///< Written twice; counted once.
    double clockShiftS = 0; ///< How far the clock was set on the way.
    bool isSportGuessed = false;

    // A device's own totals are shown as it gave them, so what they hold of the above is taken off before judging.
    double excessDistanceM = 0;
    double excessTimerS = 0;

    bool operator==(const Repairs&) const = default;
};

} // namespace debrief
