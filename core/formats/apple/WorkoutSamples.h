#pragma once

#include "formats/apple/HealthData.h"

#include <ranges>

namespace debrief::formats::apple {

/// All sources' readings of a sensor, by its place in `healthSensors`, from a workout's start to its end.
[[nodiscard]] std::ranges::subrange<std::deque<SensorReading>::const_iterator>
readingsDuring(const HealthWorkout& workout, const HealthData& data, std::size_t sensor);

/// Of those, the ones of the source that has most. None where they are too few to tell of the workout, as when a watch
/// took its occasional pulse during a run that the phone recorded.
[[nodiscard]] std::vector<SensorReading> ownReadingsOf(const HealthWorkout& workout, const HealthData& data,
                                                       std::size_t sensor);

/// The route's points while the timer ran, with what each sensor read at their times, and points of the sensors alone
/// where there is no route.
[[nodiscard]] std::vector<Reading> joinedReadings(const HealthWorkout& workout, const HealthData& data,
                                                  std::vector<Reading> route);

} // namespace debrief::formats::apple
