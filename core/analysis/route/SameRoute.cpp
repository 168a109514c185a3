#include "analysis/route/SameRoute.h"

#include "analysis/logbook/Readings.h"
#include "analysis/route/RouteShape.h"

#include <ranges>

namespace debrief {
namespace {

RouteEffort routeEffortOf(const Entry& entry)
{
    return {&entry, countedTimerS(entry.workout), countedDistanceM(entry.workout).value_or(0)};
}

} // namespace

bool isSameRoute(const Workout& one, const Workout& other)
{
    constexpr double mostLongerShare = 1.05;
    const double oneM = countedDistanceM(one).value_or(0);
    const double otherM = countedDistanceM(other).value_or(0);
    return one.recording.summary.sport == other.recording.summary.sport && oneM < otherM * mostLongerShare &&
           otherM < oneM * mostLongerShare &&
           isSameShape(one.recording.figures.routeShape, other.recording.figures.routeShape, std::max(oneM, otherM));
}

RouteHistory routeHistoryOf(const Logbook& logbook, const Entry& entry)
{
    const RouteEffort own = routeEffortOf(entry);
    RouteHistory history{.efforts = {own}};
    for (const Entry& other : std::views::reverse(logbook.entries)) {
        if (other.summary().startUnixS < entry.summary().startUnixS && !other.isTooFastToBeRun &&
            isSameRoute(entry.workout, other.workout) && countedTimerS(other.workout) > 0) {
            history.efforts.push_back(routeEffortOf(other));
        }
    }
    if (history.efforts.size() == 1 || own.timeS <= 0) {
        return {};
    }
    const std::span earlier = std::span(history.efforts).subspan(1);
    history.rank += static_cast<int>(
        std::ranges::count_if(earlier, [&](const RouteEffort& other) { return other.speedMps() > own.speedMps(); }));
    history.earlierBest = std::ranges::max(earlier, {}, &RouteEffort::speedMps);
    return history;
}

} // namespace debrief
