#include "analysis/samples/Timeline.h"

#include "analysis/samples/Grade.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

constexpr std::size_t altitudeHalfWindowS = 10;
constexpr double gradeHalfSpanM = 30;

/// One second of the timeline, as a point between two recorded samples.
struct Tick {
    std::size_t before = 0;
    std::size_t after = 0;
    double share = 0;
};

/// Smart recording leaves gaps of several times its usual interval. Anything longer is a hole, not a sparse stretch.
double longestFilledGapS(const std::vector<double>& elapsedS)
{
    constexpr double timesTheMedian = 6;
    constexpr double atLeastS = 30;
    constexpr double atMostS = 120;
    const auto isLong = [](double beforeS, double afterS) { return afterS - beforeS > atLeastS; };
    if (std::ranges::adjacent_find(elapsedS, isLong) == elapsedS.end()) {
        return atLeastS;
    }
    std::vector<double> gaps(elapsedS.size() - 1);
    std::transform(elapsedS.begin() + 1, elapsedS.end(), elapsedS.begin(), gaps.begin(), std::minus());
    // Counting is quicker than finding the median, and tells as much of all but a sparse recording.
    const auto isBrief = [](double gapS) { return timesTheMedian * gapS <= atLeastS; };
    if (std::ranges::count_if(gaps, isBrief) > std::ssize(gaps) / 2) {
        return atLeastS;
    }
    return std::clamp(timesTheMedian * *median(std::move(gaps)), atLeastS, atMostS);
}

std::vector<Tick> placeTicks(const Activity& activity, std::vector<double>& elapsedS)
{
    const std::vector<double>& times = activity.samples.elapsedS;
    const double longestGapS = longestFilledGapS(times);
    std::vector<Tick> ticks;
    const double spanS = times.empty() ? 0 : times.back() - times.front() + 2;
    ticks.reserve(static_cast<std::size_t>(std::min(spanS, longestGapS * static_cast<double>(times.size()))));
    elapsedS.reserve(ticks.capacity());
    auto pause = activity.pauses.begin();

    for (std::size_t i = 0; i < times.size(); ++i) {
        const bool isFilled = i > 0 && times[i] - times[i - 1] <= longestGapS;
        const std::size_t before = isFilled ? i - 1 : i;
        const auto last = static_cast<std::int64_t>(times[i]);
        for (auto second = isFilled ? static_cast<std::int64_t>(times[before]) + 1 : last; second <= last; ++second) {
            const auto at = static_cast<double>(second);
            while (pause != activity.pauses.end() && pause->endS <= at) {
                ++pause;
            }
            if (pause == activity.pauses.end() || at < pause->startS) {
                elapsedS.push_back(at);
                // In place: copying a tick that is fresh on the stack would stall the processor.
                ticks.emplace_back() = {before, i, isFilled ? (at - times[before]) / (times[i] - times[before]) : 1};
            }
        }
    }
    return ticks;
}

/// A sample for every second, and no pause among them, leaves nothing to fill in or to drop.
bool isSecondBySecond(const Activity& activity)
{
    const std::vector<double>& times = activity.samples.elapsedS;
    const auto holdsSample = [&](const Pause& pause) {
        const auto next = std::ranges::lower_bound(times, pause.startS);
        return next != times.end() && *next < pause.endS;
    };
    const auto isIrregular = [](double beforeS, double afterS) { return afterS != beforeS + 1; };
    return !times.empty() && times.front() == std::floor(times.front()) &&
           std::ranges::adjacent_find(times, isIrregular) == times.end() &&
           std::ranges::none_of(activity.pauses, holdsSample);
}

Channel resample(const Channel& recorded, const std::vector<Tick>& ticks)
{
    return Channel::generate(recorded.empty() ? 0 : ticks.size(), [&](std::size_t i) {
        const Tick& tick = ticks[i];
        const double before = recorded.raw(tick.before);
        const double after = recorded.raw(tick.after);
        const double between = before + (after - before) * tick.share;
        if (std::isnan(between)) {
            return tick.share < 0.5 ? before : after;
        }
        return between;
    });
}

/// The change since the second before. Missing if a pause or a hole lies between.
inline double stepOf(const Timeline& timeline, const Channel& channel, std::size_t i)
{
    const bool follows = i > 0 && timeline.elapsedS[i] - timeline.elapsedS[i - 1] <= 1;
    return follows ? channel.raw(i) - channel.raw(i - 1) : Channel::missing;
}

double orZero(double reading)
{
    return std::isnan(reading) ? 0 : reading;
}

Channel speedFromDistance(const Timeline& timeline)
{
    const Channel speed = Channel::generate(timeline.size(), [&](std::size_t i) {
        const double stepM = stepOf(timeline, timeline.distanceM, i);
        return stepM < 0 ? 0 : stepM;
    });
    return smoothed(speed, timeline.size(), 2);
}

Channel gradeOf(const Timeline& timeline)
{
    // Both are summed from steps, so that a lift ride or a drive during a pause is no hill.
    const std::size_t size = timeline.size();
    std::vector<double> alongM(size);
    const Channel climbedM = Channel::generate(size, [&, covered = 0.0, climbed = 0.0](std::size_t i) mutable {
        alongM[i] = covered += std::max(0.0, timeline.speedMps.raw(i));
        return climbed += orZero(stepOf(timeline, timeline.altitudeM, i));
    });
    const Channel heightM = smoothed(climbedM, size, altitudeHalfWindowS);

    return Channel::generate(size, [&, size, behind = std::size_t{}, ahead = std::size_t{}](std::size_t i) mutable {
        while (behind < i && alongM[i] - alongM[behind + 1] >= gradeHalfSpanM) {
            ++behind;
        }
        while (ahead + 1 < size && alongM[ahead] - alongM[i] < gradeHalfSpanM) {
            ++ahead;
        }
        const double runM = alongM[ahead] - alongM[behind];
        return runM >= gradeHalfSpanM && timeline.altitudeM.at(i) ? (heightM.raw(ahead) - heightM.raw(behind)) / runM
                                                                  : Channel::missing;
    });
}

Channel gradedSpeedOf(const Timeline& timeline, Surface surface)
{
    if (surface == Surface::Track) {
        return timeline.speedMps;
    }
    const std::span<const float> speedsMps = timeline.speedMps.rawValues();
    const std::vector<float> factors = gradeFactorsOf(timeline.grade.rawValues(), speedsMps.size());
    return Channel::generate(speedsMps.size(), [&](std::size_t i) { return speedsMps[i] * factors[i]; });
}

double sumOf(std::span<const float> values)
{
    // Sums side by side need not wait for one another.
    std::array<double, 8> sums{};
    const std::size_t rounds = values.size() / sums.size();
    for (std::size_t round = 0; round < rounds; ++round) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += values[round * sums.size() + i];
        }
    }
    const std::span<const float> rest = values.subspan(rounds * sums.size());
    return std::accumulate(rest.begin(), rest.end(), std::accumulate(sums.begin(), sums.end(), 0.0));
}

/// The sum and count of the readings in a window that moves along a channel.
struct Window {
    double sum = 0;
    int count = 0;

    void slide(double entering, double leaving)
    {
        if (const double change = entering - leaving; !std::isnan(change)) {
            sum += change;
        } else {
            sum += orZero(entering) - orZero(leaving);
            count += (std::isnan(entering) ? 0 : 1) - (std::isnan(leaving) ? 0 : 1);
        }
    }
};

} // namespace

Timeline makeTimeline(const Activity& activity)
{
    Timeline timeline;
    std::vector<Tick> ticks;
    if (isSecondBySecond(activity)) {
        timeline.elapsedS = activity.samples.elapsedS;
    } else {
        ticks = placeTicks(activity, timeline.elapsedS);
    }
    const bool isAsRecorded = timeline.elapsedS == activity.samples.elapsedS;
    for (const auto channel : allChannels) {
        timeline.*channel = isAsRecorded ? activity.samples.*channel : resample(activity.samples.*channel, ticks);
    }
    timeline.route = activity.samples.route;
    if (std::ranges::none_of(timeline.speedMps.rawValues(), [](float speedMps) { return speedMps > 0; })) {
        timeline.speedMps = speedFromDistance(timeline);
    }
    if (activity.summary.surface != Surface::Indoor && !timeline.altitudeM.empty()) {
        timeline.grade = gradeOf(timeline);
    }
    if (activity.summary.sport == Sport::Running) {
        timeline.gradedSpeedMps = gradedSpeedOf(timeline, activity.summary.surface);
    }
    return timeline;
}

// Before the start of a channel an index wraps round, to where there are no readings either.

Channel smoothed(const Channel& channel, std::size_t size, std::size_t halfWindow)
{
    Window window;
    for (std::size_t i = 0; i < std::min(halfWindow, size); ++i) {
        window.slide(channel.raw(i), Channel::missing);
    }
    return Channel::generate(channel.empty() ? 0 : size, [&, window, halfWindow](std::size_t i) mutable {
        window.slide(channel.raw(i + halfWindow), channel.raw(i - halfWindow - 1));
        return std::isnan(channel.raw(i)) ? Channel::missing : window.sum / window.count;
    });
}

std::optional<double> meanOver(const Channel& channel, std::size_t begin, std::size_t end)
{
    const std::span<const float> all = channel.rawValues();
    if (begin >= std::min(end, all.size())) {
        return std::nullopt;
    }
    const std::span<const float> values = all.subspan(begin, std::min(end, all.size()) - begin);
    // Nearly always none is missing.
    if (const double sum = sumOf(values); !std::isnan(sum)) {
        return sum / static_cast<double>(values.size());
    }
    Window window;
    for (const double reading : values) {
        if (!std::isnan(reading)) {
            window.sum += reading;
            ++window.count;
        }
    }
    return window.count > 0 ? std::optional(window.sum / window.count) : std::nullopt;
}

std::optional<double> bestMean(const Channel& channel, std::size_t size, std::size_t window)
{
    if (channel.empty() || size < window) {
        return std::nullopt;
    }
    Window moving;
    for (std::size_t i = 0; i + 1 < window; ++i) {
        moving.slide(channel.raw(i), Channel::missing);
    }
    const auto fewest = static_cast<int>(std::ceil(0.9 * static_cast<double>(window)));
    double best = -std::numeric_limits<double>::infinity();
    for (std::size_t i = window - 1; i < size; ++i) {
        moving.slide(channel.raw(i), channel.raw(i - window));
        if (moving.count >= fewest) {
            best = std::max(best, moving.sum / moving.count);
        }
    }
    return std::isinf(best) ? std::nullopt : std::optional(best);
}

} // namespace debrief
