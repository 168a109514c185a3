#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/Belief.h"
#include "coach/wording/Writers.h"

#include <algorithm>

namespace debrief {
namespace {

class RepairWords {
    Q_DECLARE_TR_FUNCTIONS(RepairWords)

public:
    static QStringList ofSamples(const Repairs& repairs, Sport sport, const Display& display)
    {
        // Less than this is in every recording.
        constexpr double notableS = 30;
        constexpr double notableM = 100;
        QStringList notes;
        if (repairs.vehicleS > 0) {
            notes << tr("%1 at a vehicle's speed (%2) was left out.")
                         .arg(Display::duration(repairs.vehicleS), display.distance(repairs.vehicleM, sport));
        }
        if (repairs.gpsJumpCount > 0) {
            notes << tr("%n jump(s) of the GPS did not count.", nullptr, repairs.gpsJumpCount);
        }
        if (repairs.signalGapS >= notableS) {
            notes
                << tr("%1 without a signal was bridged in a straight line.").arg(Display::duration(repairs.signalGapS));
        }
        if (repairs.wanderM >= notableM) {
            notes << tr("%1 of GPS drift while you stood was left out.").arg(display.distance(repairs.wanderM, sport));
        }
        if (repairs.repeatedS >= notableS) {
            notes << tr("%1 was in the file twice, and counts once.").arg(Display::duration(repairs.repeatedS));
        }
        if (repairs.clockShiftS != 0) {
            notes << tr("The device set its clock on the way, and the later time was trusted.");
        }
        if (repairs.isSportGuessed) {
            notes << tr("The sport was told from the speed.");
        }
        return notes;
    }

    static QStringList ofJudgement(const Entry& entry)
    {
        constexpr double notableStopsS = 3 * secondsPerMinute;
        if (entry.figures().isMotorAssisted) {
            return {tr("A motor helped, so its speed and power set no record or threshold.")};
        }
        if (entry.isTooFastToBeRun) {
            return {
                tr("This is far faster than you run, so it was taken for a ride and its pace counts for nothing. If "
                   "you did run it, set its kind under Note and corrections.")};
        }
        QStringList notes;
        const auto running = joinMoving(entry.figures().segments);
        const double stoppedS = running ? countedTimerS(entry.workout) - running->durationS : 0;
        const bool isRun = entry.summary().sport == Sport::Running;
        if (isRun && stoppedS >= notableStopsS && entry.parts.empty()) {
            notes << tr("%1 of standing and walking is left out of the pace.").arg(Display::duration(stoppedS));
        }
        const auto isDoubted = [&](const BestEffort& effort) {
            return effort.durationS > secondsPerMinute && !isBelieved(entry, effort);
        };
        if (isRun && entry.output && entry.summary().surface != Surface::Indoor &&
            std::ranges::any_of(entry.figures().bestEfforts, isDoubted)) {
            notes << tr("Its fastest stretch does not fit your other running, so it sets no record.");
        }
        return notes;
    }
};

} // namespace

QStringList writeSetAside(const Entry& entry, const Display& display)
{
    return RepairWords::ofSamples(entry.figures().repairs, entry.summary().sport, display) +
           RepairWords::ofJudgement(entry);
}

} // namespace debrief
