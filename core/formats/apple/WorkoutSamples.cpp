#include "formats/apple/WorkoutSamples.h"

#include "formats/Readings.h"
#include "formats/Totals.h"

#include <map>

namespace debrief::formats::apple {
namespace {

/// A watch's own interval for the pulse.
constexpr double sensorIntervalS = 5;

/// On the line between the readings around that time.
std::optional<double> sensorValueAt(std::span<const SensorReading> readings, double unixS, double longestGapS)
{
    const auto after = std::ranges::lower_bound(readings, unixS, {}, &SensorReading::unixS);
    const double aheadS = after == readings.end() ? HUGE_VAL : after->unixS - unixS;
    const double behindS = after == readings.begin() ? HUGE_VAL : unixS - std::prev(after)->unixS;
    if (aheadS + behindS <= longestGapS) {
        return std::lerp(static_cast<double>(std::prev(after)->value), static_cast<double>(after->value),
                         behindS / (aheadS + behindS));
    }
    if (std::min(aheadS, behindS) <= sensorIntervalS) {
        return static_cast<double>((aheadS <= behindS ? after : std::prev(after))->value);
    }
    return std::nullopt;
}

/// With empty points wherever the route leaves room for some.
std::vector<Reading> withGapsFilled(std::span<const Reading> route, double startUnixS, double endUnixS)
{
    std::vector<Reading> points;
    double nextUnixS = startUnixS;
    const auto fillUpTo = [&](double unixS) {
        const auto count = static_cast<int>(std::floor((unixS - nextUnixS) / sensorIntervalS)) + 1;
        for (int i = 0; i < count; ++i) {
            points.emplace_back(nextUnixS + i * sensorIntervalS);
        }
    };
    for (const Reading& point : route) {
        fillUpTo(point.unixS - sensorIntervalS);
        points.push_back(point);
        nextUnixS = point.unixS + sensorIntervalS;
    }
    fillUpTo(endUnixS);
    return points;
}

} // namespace

std::ranges::subrange<std::deque<SensorReading>::const_iterator>
readingsDuring(const HealthWorkout& workout, const HealthData& data, std::size_t sensor)
{
    const std::deque<SensorReading>& all = data.readings.at(sensor);
    return {std::ranges::lower_bound(all, workout.startUnixS, {}, &SensorReading::unixS),
            std::ranges::upper_bound(all, workout.startUnixS + workout.elapsedS, {}, &SensorReading::unixS)};
}

std::vector<SensorReading> ownReadingsOf(const HealthWorkout& workout, const HealthData& data, std::size_t sensor)
{
    const auto during = readingsDuring(workout, data, sensor);
    std::map<NameId, std::vector<SensorReading>> bySource;
    for (const SensorReading& reading : during) {
        std::vector<SensorReading>& ofSource = bySource[reading.source];
        if (ofSource.empty() || ofSource.back().unixS != reading.unixS) {
            ofSource.push_back(reading);
        }
    }
    std::vector<SensorReading> most;
    for (auto& [source, readings] : bySource) {
        if (readings.size() > most.size()) {
            most = std::move(readings);
        }
    }
    const double fewest = std::max(3.0, workout.timerS / healthSensors.at(sensor).longestGapS);
    return static_cast<double>(most.size()) >= fewest ? most : std::vector<SensorReading>();
}

std::vector<Reading> joinedReadings(const HealthWorkout& workout, const HealthData& data, std::vector<Reading> route)
{
    const ValueRange spanUnixS{workout.startUnixS, workout.startUnixS + workout.elapsedS};
    const auto isOutside = [&](const Reading& point) { return !spanUnixS.contains(point.unixS); };
    std::erase_if(route, isOutside);
    std::ranges::stable_sort(route, {}, &Reading::unixS);
    putInOrder(route);
    std::vector<Reading> points = withGapsFilled(route, spanUnixS.low, spanUnixS.high);
    std::erase_if(points, [&](const Reading& point) {
        return hasPauseBetween(workout.pauses, point.unixS - spanUnixS.low, point.unixS - spanUnixS.low);
    });
    for (std::size_t i = 0; i < healthSensors.size(); ++i) {
        const Sensor& sensor = healthSensors.at(i);
        const std::vector<SensorReading> readings = ownReadingsOf(workout, data, i);
        for (Reading& point : std::span(points).first(readings.empty() ? 0 : points.size())) {
            if (const auto value = sensorValueAt(readings, point.unixS, sensor.longestGapS)) {
                point.set(sensor.channel, *value);
            }
        }
    }
    std::erase_if(points, [](const Reading& point) {
        const auto wasRead = [&](const Sensor& sensor) { return point.value(sensor.channel).has_value(); };
        return !point.position && std::ranges::none_of(healthSensors, wasRead);
    });
    return points;
}

} // namespace debrief::formats::apple
