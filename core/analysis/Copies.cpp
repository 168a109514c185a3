#include "analysis/Copies.h"

#include <algorithm>

namespace debrief {

bool isSameOuting(const ActivitySummary& one, const ActivitySummary& other)
{
    const bool isOneShorter = std::pair(one.elapsedS, one.timerS) < std::pair(other.elapsedS, other.timerS);
    const ActivitySummary& shorter = isOneShorter ? one : other;
    const ActivitySummary& longer = isOneShorter ? other : one;
    const auto laterStartS = static_cast<double>(shorter.startUnixS - longer.startUnixS);
    const double overlapS = std::min(longer.elapsedS, laterStartS + shorter.elapsedS) - std::max(laterStartS, 0.0);

    // Nobody does two things at once, whatever sport each device was set to.
    if (overlapS >= 0.8 * longer.elapsedS) {
        return true;
    }
    // One device started late or stopped early. Pauses do not count: a lunch ride may fit into a commute's.
    const double surelyTogetherS = overlapS - (longer.elapsedS - longer.timerS);
    return one.sport == other.sport && surelyTogetherS > 0.5 * shorter.elapsedS;
}

double richnessOf(const Activity& activity)
{
    const Samples& samples = activity.samples;
    const auto worth = [](const Channel& channel, double weight) { return channel.empty() ? 0 : weight; };
    const double sensors = worth(samples.powerW, activity.summary.sport == Sport::Cycling ? 0.5 : 0.02) +
                           worth(samples.heartRateBpm, 0.3) + worth(samples.distanceM, 0.2) +
                           worth(samples.groundContactMs, 0.1) + worth(samples.altitudeM, 0.05) +
                           worth(samples.cadencePerMin, 0.05) + worth(samples.temperatureC, 0.02);
    const double context = (activity.laps.size() > 1 ? 0.02 : 0) + (activity.summary.utcOffsetS ? 0.02 : 0) +
                           (activity.summary.aerobicEffect ? 0.02 : 0) +
                           (activity.summary.sport != Sport::Other ? 0.2 : 0);
    return activity.summary.timerS * (1 + sensors + context);
}

} // namespace debrief
