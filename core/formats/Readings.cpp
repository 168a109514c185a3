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

/// A distance that rises from zero, whatever the device's counter does: carry on from an earlier leg, restart or jump.
Channel distanceOf(std::span<const Reading> readings, std::span<const double> elapsedS, double odometerM,
                   Repairs& repairs)
{
    constexpr double slackM = 100; // A pool length arrives all at once.
    double totalM = 0;
    double changedAtS = 0;
    return Channel::generate(readings.size(), [&](std::size_t i) -> double {
        const double countedM = readings[i].raw(distanceChannel);
        if (!plausible::distanceM.contains(countedM)) {
            return Channel::missing;
        }
        const double stepM = countedM - odometerM;
        const double reachM = slackM + maxSpeedMps * (elapsedS[i] - changedAtS);
        const bool isCredible = stepM >= 0 && stepM <= reachM;
        const bool isBlip = !isCredible && i + 1 < readings.size() &&
                            ValueRange{odometerM, odometerM + reachM}.contains(readings[i + 1].raw(distanceChannel));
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
        return totalM;
    });
}

/// Every channel but the distance, in one pass: an hour's readings are too large for the processor's nearest cache.
void takePlausibleValues(Samples& samples, std::span<const Reading> readings)
{
    static_assert(distanceChannel == 0);
    std::array<std::vector<float>, allChannels.size()> columns;
    for (std::size_t channel = distanceChannel + 1; channel < columns.size(); ++channel) {
        columns[channel].resize(readings.size());
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
#pragma GCC unroll 16
        for (std::size_t channel = distanceChannel + 1; channel < columns.size(); ++channel) {
            const double value = readings[i].raw(channel);
            columns[channel][i] = channelRanges[channel].contains(value) ? static_cast<float>(value) : Channel::missing;
        }
    }
    for (std::size_t channel = distanceChannel + 1; channel < columns.size(); ++channel) {
        samples.*allChannels[channel] = Channel(std::move(columns[channel]));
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

void dropIfAllZero(Channel& channel, std::size_t size)
{
    for (std::size_t i = 0; i < size; ++i) {
        if (channel.at(i).value_or(0) != 0) {
            return;
        }
    }
    channel = {};
}

void takeAppPower(Samples& samples, std::span<const Reading> readings)
{
    samples.powerW = Channel::generate(readings.size(), [&](std::size_t i) {
        const float powerW = readings[i].appPowerW.value_or(Channel::missing);
        return plausible::powerW.contains(powerW) ? powerW : Channel::missing;
    });
    dropIfAllZero(samples.powerW, samples.size());
}

} // namespace

bool putInOrder(std::vector<Reading>& readings)
{
    if (readings.empty()) {
        return false;
    }
    dropFarFromTheRest(readings);
    dropStrayEnds(readings);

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
    samples.elapsedS.reserve(readings.size());
    for (const Reading& reading : readings) {
        samples.elapsedS.push_back(reading.unixS - static_cast<double>(activity.summary.startUnixS));
    }
    takePlausibleValues(samples, readings);
    samples.route = routeOf(readings, samples.elapsedS);
    samples.distanceM = distanceOf(readings, samples.elapsedS, odometerM, activity.repairs);
    for (Channel* channel : {&samples.distanceM, &samples.speedMps, &samples.cadencePerMin, &samples.powerW}) {
        dropIfAllZero(*channel, samples.size());
    }
    if (samples.powerW.empty()) {
        takeAppPower(samples, readings);
    }
}

} // namespace debrief::formats
