#include "formats/Totals.h"

#include "formats/Plausible.h"

#include <algorithm>
#include <numeric>

namespace debrief::formats {
namespace {

enum class Zeros { Count, Skip };

std::optional<double> meanOverTime(const Channel& channel, std::span<const Stretch> stretches, Zeros zeros)
{
    double sum = 0;
    double timeS = 0;
    const std::span<const float> values = channel.rawValues();
    for (std::size_t i = 0; i < std::min(values.size(), stretches.size()); ++i) {
        if (!std::isnan(values[i]) && (zeros == Zeros::Count || values[i] != 0)) {
            sum += values[i] * stretches[i].timerS;
            timeS += stretches[i].timerS;
        }
    }
    return timeS > 0 ? std::optional(sum / timeS) : std::nullopt;
}

std::optional<double> highestOf(const Channel& channel)
{
    std::optional<double> highest;
    for (const float value : channel.rawValues()) {
        if (value > highest.value_or(0)) {
            highest = value;
        }
    }
    return highest;
}

/// The sum of a channel's rises within unbroken stretches.
double totalRise(const Channel& channel, std::span<const Stretch> stretches)
{
    double total = 0;
    double level = 0;
    bool hasLevel = false;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        hasLevel = hasLevel && stretches[i].isUnbroken;
        if (const auto value = channel.at(i)) {
            total += hasLevel ? std::max(0.0, *value - level) : 0;
            level = *value;
            hasLevel = true;
        }
    }
    return total;
}

std::optional<double> distanceCoveredM(const Samples& samples, std::span<const Stretch> stretches)
{
    double totalM = samples.distanceM.at(0).value_or(0) + totalRise(samples.distanceM, stretches);
    if (samples.distanceM.empty()) {
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            totalM += samples.speedMps.at(i).value_or(0) * stretches[i].timerS;
        }
    }
    return plausible::positiveWithin(plausible::distanceM, totalM);
}

} // namespace

double longestRegularIntervalS(const Samples& samples)
{
    constexpr double timesTheMedian = 8;
    const std::vector<double>& timesS = samples.elapsedS;
    const auto isLong = [](double beforeS, double afterS) { return afterS - beforeS > denseIntervalS; };
    if (std::ranges::adjacent_find(timesS, isLong) == timesS.end()) {
        return denseIntervalS;
    }
    // Counting is quicker than finding the median, and tells as much of a recording with a sample every second or two.
    std::size_t briefCount = 0;
    for (std::size_t i = 1; i < timesS.size(); ++i) {
        briefCount += timesTheMedian * (timesS[i] - timesS[i - 1]) <= denseIntervalS ? 1 : 0;
    }
    if (2 * briefCount >= timesS.size()) {
        return denseIntervalS;
    }
    std::vector<double> intervalsS(samples.size());
    std::adjacent_difference(samples.elapsedS.begin(), samples.elapsedS.end(), intervalsS.begin());
    const auto median = intervalsS.begin() + std::ssize(intervalsS) / 2;
    std::nth_element(intervalsS.begin() + 1, median, intervalsS.end());
    return std::max(denseIntervalS, timesTheMedian * *median);
}

std::vector<Stretch> stretchesOf(const Samples& samples, std::span<const Pause> pauses)
{
    const double regularS = longestRegularIntervalS(samples);
    std::vector<Stretch> stretches(samples.size());
    std::size_t firstOpen = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const double fromS = samples.elapsedS[i - 1];
        const double toS = samples.elapsedS[i];
        while (firstOpen < pauses.size() && pauses[firstOpen].endS <= fromS) {
            ++firstOpen;
        }
        double stoppedS = 0;
        for (std::size_t p = firstOpen; p < pauses.size() && pauses[p].startS < toS; ++p) {
            stoppedS += std::min(pauses[p].endS, toS) - std::max(pauses[p].startS, fromS);
        }
        if (const double timerS = toS - fromS - stoppedS; timerS <= regularS) {
            stretches[i] = {timerS, stoppedS == 0};
        }
    }
    return stretches;
}

double pausedS(std::span<const Pause> pauses)
{
    return std::accumulate(pauses.begin(), pauses.end(), 0.0,
                           [](double sumS, const Pause& pause) { return sumS + pause.endS - pause.startS; });
}

bool hasPauseBetween(std::span<const Pause> pauses, double fromS, double toS)
{
    const auto next = std::ranges::upper_bound(pauses, fromS, {}, &Pause::endS);
    return next != pauses.end() && next->startS < toS;
}

void addPauses(std::vector<Pause>& pauses, std::span<const Pause> more)
{
    std::vector<Pause> all;
    std::ranges::merge(pauses, more, std::back_inserter(all), {}, &Pause::startS, &Pause::startS);
    pauses.clear();
    for (const Pause& pause : all) {
        if (pauses.empty() || pause.startS > pauses.back().endS) {
            pauses.push_back(pause);
        }
        pauses.back().endS = std::max(pauses.back().endS, pause.endS);
    }
}

void addGapsAsPauses(Activity& activity, double unexplainedS)
{
    // The sample after a gap stands for a second of its own.
    constexpr double sampleS = 1;
    // The timer stops some way into a gap, so a gap is a little longer than its pause.
    constexpr double slackS = 10;
    if (unexplainedS <= slackS) {
        return;
    }
    const std::vector<double>& timesS = activity.samples.elapsedS;
    std::vector<Pause>& pauses = activity.pauses;
    const double regularS = longestRegularIntervalS(activity.samples);
    std::vector<Pause> gaps;
    for (std::size_t i = 1; i < timesS.size(); ++i) {
        if (timesS[i] - timesS[i - 1] > regularS && !hasPauseBetween(pauses, timesS[i - 1], timesS[i])) {
            gaps.push_back({timesS[i - 1], timesS[i] - sampleS});
        }
    }
    std::ranges::stable_sort(gaps, {}, [](const Pause& gap) { return gap.startS - gap.endS; });
    for (const Pause& gap : gaps) {
        if (const double lengthS = gap.endS - gap.startS; lengthS <= unexplainedS + slackS) {
            pauses.push_back(gap);
            unexplainedS -= lengthS;
        }
    }
    std::ranges::sort(pauses, {}, &Pause::startS);
}

void fillSummary(Activity& activity)
{
    const Samples& samples = activity.samples;
    ActivitySummary& summary = activity.summary;
    // Only when needed: most devices state all their totals.
    auto stretches = [&, known = std::vector<Stretch>()]() mutable -> std::span<const Stretch> {
        if (known.empty()) {
            known = stretchesOf(samples, activity.pauses);
        }
        return known;
    };
    const auto fillMean = [&](std::optional<double>& mean, const Channel& channel, Zeros zeros) {
        if (!mean && !channel.empty()) {
            mean = meanOverTime(channel, stretches(), zeros);
        }
    };
    fillMean(summary.avgHeartRateBpm, samples.heartRateBpm, Zeros::Skip);
    fillMean(summary.avgPowerW, samples.powerW, Zeros::Count);
    fillMean(summary.avgCadencePerMin, samples.cadencePerMin, Zeros::Skip);
    fillMean(summary.avgTemperatureC, samples.temperatureC, Zeros::Count);
    if (!summary.maxHeartRateBpm) {
        summary.maxHeartRateBpm = highestOf(samples.heartRateBpm);
    }
    if (!summary.distanceM) {
        summary.distanceM = distanceCoveredM(samples, stretches());
    }
}

} // namespace debrief::formats
