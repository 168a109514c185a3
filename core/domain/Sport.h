#pragma once

#include "domain/EnumKeys.h"

#include <algorithm>

namespace debrief {

enum class Sport {
    Running,
    Cycling,
    Swimming,
    Transition,
    Walking,
    Hiking,
    Rowing,
    Skiing,
    Paddling,
    Strength,
    Yoga,
    Cardio,
    Diving,
    Other,
};

constexpr auto keysOf(Sport /*tag*/)
{
    return std::array{"running", "cycling",  "swimming", "transition", "walking", "hiking", "rowing",
                      "skiing",  "paddling", "strength", "yoga",       "cardio",  "diving", "other"};
}

/// The sports that are classified, compared and prescribed. All others only add load.
inline constexpr std::array coachedSports{Sport::Running, Sport::Cycling, Sport::Swimming};

constexpr bool isCoached(Sport sport)
{
    return std::ranges::count(coachedSports, sport) > 0;
}

/// Where a workout took place. Indoor is a treadmill or trainer; Trail includes mountain and gravel rides.
enum class Surface { Road, Trail, Track, Indoor, Pool, OpenWater };

constexpr auto keysOf(Surface /*tag*/)
{
    return std::array{"road", "trail", "track", "indoor", "pool", "open_water"};
}

/// In rising order of strain.
enum class WorkoutKind { Recovery, Easy, Long, Tempo, Intervals, Race };

constexpr auto keysOf(WorkoutKind /*tag*/)
{
    return std::array{"recovery", "easy", "long", "tempo", "intervals", "race"};
}

constexpr bool isHard(WorkoutKind kind)
{
    return kind >= WorkoutKind::Tempo;
}

} // namespace debrief
