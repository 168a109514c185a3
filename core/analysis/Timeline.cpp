#include "analysis/Timeline.h"

#include "analysis/Grade.h"
#include "analysis/Statistics.h"

#include <algorithm>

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
    std::vector<double> gaps;
    gaps.reserve(elapsedS.size());
    for (std::size_t i = 1; i < elapsedS.size(); ++i) {
        gaps.push_back(elapsedS[i] - elapsedS[i - 1]);
    }
    return std::clamp(6 * median(std::move(gaps)).value_or(1), 30.0, 120.0);
}

std::vector<Tick> placeTicks(const Activity& activity, std::vector<double>& elapsedS)
{
    const std::vector<double>& times = activity.samples.elapsedS;
    const double longestGapS = longestFilledGapS(times);
    std::vector<Tick> ticks;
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
                ticks.push_back({before, i, isFilled ? (at - times[before]) / (times[i] - times[before]) : 1});
            }
        }
    }
    return ticks;
}

Channel resample(const Channel& recorded, const std::vector<Tick>& ticks)
{
    Channel channel;
    for (std::size_t i = 0; !recorded.empty() && i < ticks.size(); ++i) {
        const Tick& tick = ticks[i];
        const std::optional<double> before = recorded.at(tick.before);
        const std::optional<double> after = recorded.at(tick.after);
        if (before && after) {
            channel.set(i, *before + (*after - *before) * tick.share);
        } else {
            channel.set(i, tick.share < 0.5 ? before : after);
        }
    }
    return channel;
}

/// The change since the second before, unless a pause or a hole lies between.
std::optional<double> stepOf(const Timeline& timeline, const Channel& channel, std::size_t i)
{
    if (i == 0 || timeline.elapsedS[i] - timeline.elapsedS[i - 1] > 1 || !channel.at(i) || !channel.at(i - 1)) {
        return std::nullopt;
    }
    return *channel.at(i) - *channel.at(i - 1);
}

Channel speedFromDistance(const Timeline& timeline)
{
    Channel speed;
    for (std::size_t i = 0; i < timeline.size(); ++i) {
        if (const auto step = stepOf(timeline, timeline.distanceM, i)) {
            speed.set(i, std::max(*step, 0.0));
        }
    }
    return smoothed(speed, timeline.size(), 2);
}

Channel gradeOf(const Timeline& timeline)
{
    // Both are summed from steps, so that a lift ride or a drive during a pause is no hill.
    const std::size_t size = timeline.size();
    std::vector<double> alongM(size);
    Channel climbedM;
    double climbed = 0;
    for (std::size_t i = 0; i < size; ++i) {
        alongM[i] = (i > 0 ? alongM[i - 1] : 0) + std::max(timeline.speedMps.at(i).value_or(0), 0.0);
        climbed += stepOf(timeline, timeline.altitudeM, i).value_or(0);
        climbedM.set(i, climbed);
    }
    const Channel heightM = smoothed(climbedM, size, altitudeHalfWindowS);

    Channel grade;
    std::size_t behind = 0;
    std::size_t ahead = 0;
    for (std::size_t i = 0; i < size; ++i) {
        while (behind < i && alongM[i] - alongM[behind + 1] >= gradeHalfSpanM) {
            ++behind;
        }
        while (ahead + 1 < size && alongM[ahead] - alongM[i] < gradeHalfSpanM) {
            ++ahead;
        }
        const double runM = alongM[ahead] - alongM[behind];
        if (runM >= gradeHalfSpanM && timeline.altitudeM.at(i)) {
            grade.set(i, (*heightM.at(ahead) - *heightM.at(behind)) / runM);
        }
    }
    return grade;
}

/// The sum and count of the readings in a window that moves along a channel.
struct Window {
    double sum = 0;
    int count = 0;

    void change(std::optional<double> value, int sign)
    {
        if (value) {
            sum += sign * *value;
            count += sign;
        }
    }
};

} // namespace

Timeline makeTimeline(const Activity& activity)
{
    Timeline timeline;
    const std::vector<Tick> ticks = placeTicks(activity, timeline.elapsedS);
    for (const auto channel : allChannels) {
        timeline.*channel = resample(activity.samples.*channel, ticks);
    }
    if (meanOver(timeline.speedMps, 0, timeline.size()).value_or(0) <= 0) {
        timeline.speedMps = speedFromDistance(timeline);
    }
    if (activity.summary.surface != Surface::Indoor && !timeline.altitudeM.empty()) {
        timeline.grade = gradeOf(timeline);
    }
    if (activity.summary.sport == Sport::Running) {
        const bool isFlat = activity.summary.surface == Surface::Track;
        for (std::size_t i = 0; i < timeline.size(); ++i) {
            if (const auto speed = timeline.speedMps.at(i)) {
                timeline.gradedSpeedMps.set(i, *speed * gradeFactor(isFlat ? 0 : timeline.grade.at(i).value_or(0)));
            }
        }
    }
    return timeline;
}

Channel smoothed(const Channel& channel, std::size_t size, std::size_t halfWindow)
{
    Channel result;
    Window window;
    for (std::size_t i = 0; i < std::min(halfWindow, size); ++i) {
        window.change(channel.at(i), +1);
    }
    for (std::size_t i = 0; !channel.empty() && i < size; ++i) {
        window.change(channel.at(i + halfWindow), +1);
        if (i > halfWindow) {
            window.change(channel.at(i - halfWindow - 1), -1);
        }
        if (channel.at(i)) {
            result.set(i, window.sum / window.count);
        }
    }
    return result;
}

std::optional<double> meanOver(const Channel& channel, std::size_t begin, std::size_t end)
{
    RunningMean sum;
    for (std::size_t i = begin; !channel.empty() && i < end; ++i) {
        sum.add(channel.at(i));
    }
    return sum.value();
}

std::optional<double> bestMean(const Channel& channel, std::size_t size, std::size_t window)
{
    std::optional<double> best;
    Window moving;
    for (std::size_t i = 0; !channel.empty() && size >= window && i < size; ++i) {
        moving.change(channel.at(i), +1);
        if (i >= window) {
            moving.change(channel.at(i - window), -1);
        }
        if (i + 1 >= window && moving.count >= 0.9 * static_cast<double>(window)) {
            best = std::max(best, std::optional(moving.sum / moving.count));
        }
    }
    return best;
}

} // namespace debrief
