#include "analysis/classification/Bouts.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double topLevelS = 240;
/// A bout must gain this on easy going: what a poor GPS gives or takes in a moment is less.
constexpr double leastBoutGainS = 10;
/// A corner, a kerb or a tunnel.
constexpr double longestDipS = 15;
constexpr double longestStrideS = 30;

double temperedEffort(double output, double speedMps, Sport sport)
{
    return sport == Sport::Running && output > speedMps ? std::sqrt(output * speedMps) : output;
}

/// A lap that was mostly work is work from press to press; a lap that the watch called a rest never is.
std::vector<bool> workingSegments(std::span<const Segment> segments, Sport sport, double cut)
{
    constexpr double mostlyShare = 0.75;
    constexpr double mostOtherS = 30;
    std::vector<bool> isWork(segments.size());
    for (std::size_t first = 0, end = 0; first < segments.size(); first = end) {
        double workS = 0;
        double lapS = 0;
        for (end = first; end < segments.size() && (end == first || !segments[end].isMarked); ++end) {
            isWork[end] = effortOf(segments[end], sport) >= cut;
            workS += isWork[end] ? segments[end].durationS : 0;
            lapS += segments[end].durationS;
        }
        const bool isRest = segments[first].role == LapRole::Rest && workS < mostlyShare * lapS;
        if (isRest || (workS >= mostlyShare * lapS && lapS - workS <= mostOtherS)) {
            std::fill(isWork.begin() + static_cast<std::ptrdiff_t>(first),
                      isWork.begin() + static_cast<std::ptrdiff_t>(end), !isRest);
        }
    }
    return isWork;
}

/// Beside real work, a few bursts of under half a minute are part of the warm-up.
void dropStrides(std::vector<WorkoutPart>& bouts)
{
    double briefS = 0;
    double longerS = 0;
    for (const WorkoutPart& bout : bouts) {
        (bout.durationS <= longestStrideS ? briefS : longerS) += bout.durationS;
    }
    if (longerS > briefS) {
        RunningMean usualS;
        for (const WorkoutPart& bout : bouts) {
            usualS.add(bout.durationS, bout.durationS);
        }
        std::erase_if(bouts, [&](const WorkoutPart& bout) {
            return bout.durationS <= std::min(longestStrideS, *usualS.value() / 2);
        });
    }
}

} // namespace

double effortOf(const Segment& segment, Sport sport)
{
    return temperedEffort(segment.output, segment.distanceM / segment.durationS, sport);
}

double effortOf(const WorkoutPart& part, Sport sport)
{
    return temperedEffort(part.output, part.speedMps(), sport);
}

double topEffort(std::span<const Segment> segments, Sport sport)
{
    std::vector<std::pair<double, double>> levels;
    levels.reserve(segments.size());
    for (const Segment& segment : segments) {
        levels.emplace_back(effortOf(segment, sport), segment.durationS);
    }
    std::ranges::sort(levels, std::greater{});
    RunningMean top;
    for (const auto& [effort, durationS] : levels) {
        top.add(effort, std::clamp(topLevelS - top.weight(), 0.0, durationS));
    }
    return top.value().value_or(0);
}

std::vector<WorkoutPart> findBouts(std::span<const Segment> segments, Sport sport, double easyOutput, double cut)
{
    const std::vector<bool> isWork = workingSegments(segments, sport, cut);
    std::vector<WorkoutPart> bouts;
    for (std::size_t first = 0; first < segments.size(); ++first) {
        if (!isWork[first]) {
            continue;
        }
        std::size_t last = first;
        for (std::size_t i = first + 1;
             i < segments.size() && segments[i].startS - segments[last].endS() <= longestDipS; ++i) {
            last = isWork[i] ? i : last;
        }
        auto bout = joinMoving(segments.subspan(first, last + 1 - first), PartKind::Repeat);
        if (bout && bout->durationS * (effortOf(*bout, sport) / easyOutput - 1) >= leastBoutGainS) {
            bout->isMarked = segments[first].isMarked && (last + 1 == segments.size() || segments[last + 1].isMarked);
            bouts.push_back(*bout);
        }
        first = last;
    }
    dropStrides(bouts);
    return bouts;
}

} // namespace debrief
