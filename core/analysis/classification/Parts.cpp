#include "analysis/classification/Parts.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

template <typename Test>
std::optional<WorkoutPart> joinSegments(std::span<const Segment> segments, PartKind kind, Test counts)
{
    WorkoutPart part{.kind = kind};
    RunningMean output;
    RunningMean pulse;
    for (const Segment& segment : segments) {
        if (counts(segment)) {
            part.startS = output.value() ? part.startS : segment.startS;
            part.endS = segment.endS();
            part.distanceM += segment.distanceM;
            output.add(segment.output, segment.durationS);
            pulse.add(segment.heartRateBpm, segment.durationS);
        }
    }
    if (!output.value()) {
        return std::nullopt;
    }
    part.durationS = output.weight();
    part.output = *output.value();
    part.heartRateBpm = pulse.value();
    return part;
}

/// It lasts from one repeat to the next, whether or not the timer ran.
WorkoutPart recoveryBetween(std::span<const Segment> segments, double startS, double endS)
{
    WorkoutPart part = joinSegments(segmentsBetween(segments, startS, endS), PartKind::Recovery, [](const Segment&) {
                           return true;
                       }).value_or(WorkoutPart{.kind = PartKind::Recovery});
    const double restS = std::max(endS - startS, 1.0);
    part.output *= part.durationS / restS;
    part.startS = startS;
    part.endS = endS;
    part.durationS = restS;
    return part;
}

} // namespace

std::span<const Segment> segmentsBetween(std::span<const Segment> segments, double startS, double endS)
{
    const auto middleS = [](const Segment& segment) { return segment.startS + segment.durationS / 2.0; };
    return {std::ranges::lower_bound(segments, startS, {}, middleS),
            std::ranges::lower_bound(segments, endS, {}, middleS)};
}

std::optional<WorkoutPart> joinMoving(std::span<const Segment> segments, PartKind kind)
{
    return joinSegments(segments, kind, [](const Segment& segment) { return segment.movement == Movement::Moving; });
}

std::vector<WorkoutPart> partsAround(const std::vector<WorkoutPart>& work, std::span<const Segment> segments)
{
    constexpr double briefestJogS = 60;
    if (work.empty() || segments.empty()) {
        return work;
    }
    std::vector<WorkoutPart> parts;
    const auto addJog = [&](PartKind kind, double startS, double endS) {
        if (const auto jog = joinMoving(segmentsBetween(segments, startS, endS), kind);
            jog && jog->durationS >= briefestJogS) {
            parts.push_back(*jog);
        }
    };
    addJog(PartKind::WarmUp, 0, work.front().startS);
    for (std::size_t i = 0; i < work.size(); ++i) {
        if (i > 0) {
            parts.push_back(recoveryBetween(segments, work[i - 1].endS, work[i].startS));
        }
        parts.push_back(work[i]);
    }
    addJog(PartKind::CoolDown, work.back().endS, segments.back().endS());
    return parts;
}

std::vector<WorkoutPart> partsOfKind(const std::vector<WorkoutPart>& parts, PartKind kind)
{
    std::vector<WorkoutPart> found;
    std::ranges::copy_if(parts, std::back_inserter(found), [&](const WorkoutPart& part) { return part.kind == kind; });
    return found;
}

double totalS(std::span<const WorkoutPart> parts)
{
    return std::accumulate(parts.begin(), parts.end(), 0.0,
                           [](double sum, const WorkoutPart& part) { return sum + part.durationS; });
}

} // namespace debrief
