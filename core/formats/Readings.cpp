#include "formats/Readings.h"

#include "domain/Time.h"
#include "formats/Plausible.h"

namespace debrief::formats {
namespace {

/// A time that is out of order by no more than this is no stray.
constexpr double jitterS = 10;
constexpr std::size_t distanceChannel = indexOfChannel(&Samples::distanceM);

/// In the order of `allChannels`.
constexpr std::array<ValueRange, allChannels.size()> channelRanges{
    plausible::distanceM,
    plausible::speedMps,
    plausible::altitudeM,
    plausible::heartRateBpm,
    plausible::cadencePerMin,
    plausible::powerW,
    plausible::temperatureC,
    plausible::groundContactMs,
    plausible::verticalOscillationMm,
    plausible::verticalRatioPercent,
    plausible::stepLengthM,
    plausible::contactBalancePercent,
};

void dropFarFromTheRest(std::vector<Reading>& readings)
{
    const auto [first, last] = std::ranges::minmax_element(readings, {}, &Reading::unixS);
    if (last->unixS - first->unixS <= maxActivityS) {
        return;
    }
    std::vector<double> times(readings.size());
    std::ranges::transform(readings, times.begin(), &Reading::unixS);
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    std::erase_if(readings, [&](const Reading& reading) { return std::abs(reading.unixS - *middle) > maxActivityS; });
}

/// The first and last reading have a neighbour on one side only. A receiver often starts with its last fix.
void dropStrayEnds(std::vector<Reading>& readings)
{
    constexpr std::size_t fewestToTell = 5;
    if (readings.size() < fewestToTell) {
        return;
    }
    const double secondS = readings[1].unixS;
    const double lastButOneS = readings[readings.size() - 2].unixS;
    const double longestGapS = std::max(secondsPerHour, lastButOneS - secondS);
    if (readings.back().unixS - lastButOneS > longestGapS) {
        readings.pop_back();
    }
    const double firstS = readings.front().unixS;
    if (secondS - firstS > longestGapS || firstS > std::max(secondS, readings[2].unixS) + jitterS) {
        readings.erase(readings.begin());
    }
}

using Columns = std::array<std::vector<float>, allChannels.size()>;

/// Those of the channels that `latest` has. In one pass: an hour's readings are too large for the nearest cache.
Columns columnsOf(std::span<const Reading> readings, const Reading& latest)
{
    Columns columns;
    for (std::size_t channel = 0; channel < columns.size(); ++channel) {
        columns[channel].resize(latest.value(channel) ? readings.size() : 0);
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
#pragma GCC unroll 16
        for (std::size_t channel = 0; channel < columns.size(); ++channel) {
            if (!columns[channel].empty()) {
                columns[channel][i] = static_cast<float>(readings[i].raw(channel));
            }
        }
    }
    return columns;
}

void keepWithin(ValueRange range, std::span<float> column)
{
    const auto low = static_cast<float>(range.low);
    const auto high = static_cast<float>(range.high);
    for (float& value : column) {
        value = value >= low && value <= high ? value : Channel::missing;
    }
}

/// Makes a distance rise from zero, whatever the device's counter does: carry on from an earlier leg, restart or jump.
void countFromZero(std::span<float> distancesM, std::span<const double> elapsedS, double odometerM, Repairs& repairs)
{
    constexpr double slackM = 100; // A pool length arrives all at once.
    double totalM = 0;
    double changedAtS = 0;
    for (std::size_t i = 0; i < distancesM.size(); ++i) {
        const double countedM = distancesM[i];
        if (std::isnan(countedM)) {
            continue;
        }
        const double stepM = countedM - odometerM;
        const double reachM = slackM + maxSpeedMps * (elapsedS[i] - changedAtS);
        const bool isCredible = stepM >= 0 && stepM <= reachM;
        const bool isBlip = !isCredible && i + 1 < distancesM.size() &&
                            ValueRange{odometerM, odometerM + reachM}.contains(distancesM[i + 1]);
        if (stepM != 0 && !isBlip) {
            if (isCredible) {
                totalM += stepM;
            } else if (stepM > 0 && totalM > 0) {
                ++repairs.gpsJumpCount;
                repairs.excessDistanceM += stepM;
            }
            odometerM = countedM;
            changedAtS = elapsedS[i];
        }
        distancesM[i] = static_cast<float>(totalM);
    }
}

std::vector<RoutePoint> routeOf(std::span<const Reading> readings, std::span<const double> elapsedS)
{
    std::vector<RoutePoint> route(readings.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        if (const auto& at = readings[i].position; at && std::abs(at->latitudeDeg) <= 90) {
            route[count++] = {static_cast<float>(elapsedS[i]), static_cast<float>(at->latitudeDeg),
                              static_cast<float>(at->longitudeDeg)};
        }
    }
    route.resize(count);
    return route;
}

void dropIfAllZero(Channel& channel)
{
    if (std::ranges::none_of(channel.rawValues(), [](float value) { return std::abs(value) > 0; })) {
        channel = {};
    }
}

void takeAppPower(Samples& samples, std::span<const Reading> readings)
{
    samples.powerW = Channel::generate(readings.size(), [&](std::size_t i) {
        const float powerW = readings[i].appPowerW.value_or(Channel::missing);
        return plausible::powerW.contains(powerW) ? powerW : Channel::missing;
    });
    dropIfAllZero(samples.powerW);
}

} // namespace

bool putInOrder(std::vector<Reading>& readings)
{
    if (readings.empty()) {
        return false;
    }
    const bool isRising = std::ranges::adjacent_find(readings, std::greater_equal(), &Reading::unixS) == readings.end();
    if (!isRising || readings.back().unixS - readings.front().unixS > maxActivityS) {
        dropFarFromTheRest(readings);
    }
    dropStrayEnds(readings);
    if (isRising) {
        return false;
    }

    std::size_t last = 0;
    double shiftS = 0;
    for (std::size_t i = 1; i < readings.size(); ++i) {
        const double lastS = readings[last].unixS;
        const double timeS = readings[i].unixS + shiftS;
        const double nextS = i + 1 < readings.size() ? readings[i + 1].unixS + shiftS : std::max(timeS, lastS);
        const bool isBehind = timeS < lastS - jitterS;
        if (nextS >= lastS && (isBehind || timeS > nextS + jitterS)) {
            continue;
        }
        if (isBehind) {
            shiftS += lastS + 1 - timeS;
        } else if (timeS <= lastS) {
            readings[last].absorb(readings[i]);
            continue;
        }
        if (++last != i) {
            readings[last] = readings[i];
        }
        readings[last].unixS += shiftS;
    }
    readings.erase(readings.begin() + static_cast<std::ptrdiff_t>(last) + 1, readings.end());
    return shiftS > 0;
}

void setSamples(Activity& activity, std::span<const Reading> readings, double odometerM)
{
    Samples& samples = activity.samples;
    samples.elapsedS.resize(readings.size());
    const auto startUnixS = static_cast<double>(activity.summary.startUnixS);
    Reading latest(startUnixS); // Of each thing that was ever stated. What was not costs nothing more.
    for (std::size_t i = 0; i < readings.size(); ++i) {
        samples.elapsedS[i] = readings[i].unixS - startUnixS;
        latest.absorb(readings[i]);
    }
    samples.route = latest.position ? routeOf(readings, samples.elapsedS) : std::vector<RoutePoint>();
    Columns columns = columnsOf(readings, latest);
    for (std::size_t channel = 0; channel < columns.size(); ++channel) {
        keepWithin(channelRanges[channel], columns[channel]);
        if (channel == distanceChannel) {
            countFromZero(columns[channel], samples.elapsedS, odometerM, activity.repairs);
        }
        samples.*allChannels[channel] = Channel(std::move(columns[channel]));
    }
    for (Channel* channel : {&samples.distanceM, &samples.speedMps, &samples.cadencePerMin, &samples.powerW}) {
        dropIfAllZero(*channel);
    }
    if (samples.powerW.empty() && latest.appPowerW) {
        takeAppPower(samples, readings);
    }
}

} // namespace debrief::formats
