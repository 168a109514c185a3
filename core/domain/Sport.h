#pragma once

#include "domain/Enums.h"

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

constexpr auto describe(Sport /*tag*/)
{
    using enum Sport;
    return std::to_array<EnumRow<Sport>>({
        {Running, "running", QT_TRANSLATE_NOOP("Names", "Run")},
        {Cycling, "cycling", QT_TRANSLATE_NOOP("Names", "Ride")},
        {Swimming, "swimming", QT_TRANSLATE_NOOP("Names", "Swim")},
        {Transition, "transition", QT_TRANSLATE_NOOP("Names", "Transition")},
        {Walking, "walking", QT_TRANSLATE_NOOP("Names", "Walk")},
        {Hiking, "hiking", QT_TRANSLATE_NOOP("Names", "Hike")},
        {Rowing, "rowing", QT_TRANSLATE_NOOP("Names", "Row")},
        {Skiing, "skiing", QT_TRANSLATE_NOOP("Names", "Ski")},
        {Paddling, "paddling", QT_TRANSLATE_NOOP("Names", "Paddle")},
        {Strength, "strength", QT_TRANSLATE_NOOP("Names", "Strength")},
        {Yoga, "yoga", QT_TRANSLATE_NOOP("Names", "Yoga")},
        {Cardio, "cardio", QT_TRANSLATE_NOOP("Names", "Cardio")},
        {Diving, "diving", QT_TRANSLATE_NOOP("Names", "Dive")},
        {Other, "other", QT_TRANSLATE_NOOP("Names", "Workout")},
    });
}

/// The sports that are classified, compared and prescribed. All others only add load.
inline constexpr std::array coachedSports{Sport::Running, Sport::Cycling, Sport::Swimming};

constexpr bool isCoached(Sport sport)
{
    return std::ranges::count(coachedSports, sport) > 0;
}

constexpr bool isOnFoot(Sport sport)
{
    return sport == Sport::Running || sport == Sport::Walking || sport == Sport::Hiking;
}

/// Where a workout took place. Indoor is a treadmill or trainer; Trail includes mountain and gravel rides.
enum class Surface { Road, Trail, Track, Indoor, Pool, OpenWater };

constexpr auto describe(Surface /*tag*/)
{
    using enum Surface;
    return std::to_array<EnumRow<Surface>>({
        {Road, "road", QT_TRANSLATE_NOOP("Names", "Outdoors")},
        {Trail, "trail", QT_TRANSLATE_NOOP("Names", "Trail")},
        {Track, "track", QT_TRANSLATE_NOOP("Names", "Track")},
        {Indoor, "indoor", QT_TRANSLATE_NOOP("Names", "Indoors")},
        {Pool, "pool", QT_TRANSLATE_NOOP("Names", "Pool")},
        {OpenWater, "open_water", QT_TRANSLATE_NOOP("Names", "Open water")},
    });
}

/// Nothing where "road" would only mean that the file named no surface, as in a gym or on a hike.
constexpr std::optional<Surface> knownSurface(Sport sport, Surface surface)
{
    const bool goesByRoad = sport == Sport::Running || sport == Sport::Cycling || sport == Sport::Walking;
    return surface != Surface::Road || goesByRoad ? std::optional(surface) : std::nullopt;
}

/// That of a workout whose sport was corrected: nobody runs in a pool, or swims on a road.
constexpr Surface surfaceFor(Sport sport, Surface recorded)
{
    const bool wasIndoors = recorded == Surface::Pool || recorded == Surface::Indoor;
    if (sport == Sport::Swimming) {
        return wasIndoors ? Surface::Pool : Surface::OpenWater;
    }
    if (wasIndoors) {
        return Surface::Indoor;
    }
    return recorded == Surface::OpenWater ? Surface::Road : recorded;
}

/// In rising order of strain.
enum class WorkoutKind { Recovery, Easy, Long, Tempo, Intervals, Race };

constexpr auto describe(WorkoutKind /*tag*/)
{
    using enum WorkoutKind;
    return std::to_array<EnumRow<WorkoutKind>>({
        {Recovery, "recovery", QT_TRANSLATE_NOOP("Names", "Recovery")},
        {Easy, "easy", QT_TRANSLATE_NOOP("Names", "Easy")},
        {Long, "long", QT_TRANSLATE_NOOP("Names", "Long")},
        {Tempo, "tempo", QT_TRANSLATE_NOOP("Names", "Tempo")},
        {Intervals, "intervals", QT_TRANSLATE_NOOP("Names", "Intervals")},
        {Race, "race", QT_TRANSLATE_NOOP("Names", "Race")},
    });
}

constexpr bool isHard(WorkoutKind kind)
{
    return kind >= WorkoutKind::Tempo;
}

} // namespace debrief
