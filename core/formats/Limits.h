#pragma once

#include <cstddef>
#include <cstdint>

namespace debrief {

inline constexpr std::int64_t bytesPerMebibyte = std::int64_t{1} << 20;

/// What one file or archive on disk may unpack to. A Garmin account export, a zip of zips of several gigabytes with
/// some hundred thousand entries, fits with room to spare.
struct UnpackLimits {
    std::int64_t heldBytes = 32 * bytesPerMebibyte;           ///< A larger file is handed over as a stream.
    std::int64_t totalBytes = 131'072 * bytesPerMebibyte;     ///< Every level of nesting counts.
    std::int64_t expansion = 200;                             ///< Unpacked size over size on disk.
    std::int64_t expansionFreeBytes = 512 * bytesPerMebibyte; ///< Up to here, any expansion is allowed.
    std::int64_t entries = 2'000'000;
    int nesting = 5;           ///< Archives around a file.
    int siblingSearches = 200; ///< Each reads the archive again.
};

/// Six-day races and rides across a continent fit; a longer time is taken for damage.
inline constexpr int maxActivityDays = 14;
inline constexpr double maxActivityS = maxActivityDays * 86'400.0;

/// 1998. An earlier time is a clock that was never set, or a route planner's stand-in.
inline constexpr double earliestDateUnixS = 883'612'800;
/// 2060-01-01. A later date is taken for damage.
inline constexpr std::int64_t latestDateUnixS = 2'840'140'800;

/// Faster than any descent on a bike or on skis.
inline constexpr double maxSpeedMps = 70;
inline constexpr double maxClimbMps = 3;

inline constexpr double maxUtcOffsetS = 14 * 3600;

// What one file may hold.
inline constexpr std::int64_t maxFitBytes = 256 * bytesPerMebibyte;
/// TCX and GPX are read as a stream, but their original is read again whenever the workout is opened.
inline constexpr std::int64_t maxTrackBytes = 1024 * bytesPerMebibyte;
inline constexpr std::size_t maxActivitiesPerFile = 200;
inline constexpr std::size_t maxSamplesPerFile = 2'000'000;
inline constexpr std::size_t maxHeartBeatsPerFile = 4'000'000;
inline constexpr std::size_t maxMarksPerFile = 100'000; ///< Laps, pool lengths, timer events and the like.
inline constexpr int maxXmlNesting = 64;
inline constexpr std::int64_t maxXmlTextBytes = 16 * bytesPerMebibyte; ///< One text, comment or tag.

// Ten years with an Apple Watch hold about a million readings of the pulse, and 3,000 workouts.
inline constexpr std::size_t maxHealthReadings = 15'000'000; ///< Of the sensors that workouts use.
inline constexpr std::size_t maxHealthNightRecords = 1'000'000;
inline constexpr std::size_t maxHealthWorkouts = 50'000;
inline constexpr std::size_t maxHealthSources = 10'000;

// Twenty years of Oura's sleep periods make about 60 MB; Garmin splits its JSON into files of a few megabytes.
inline constexpr std::int64_t maxTableBytes = 96 * bytesPerMebibyte;
inline constexpr std::size_t maxTableRows = 100'000; ///< Also the workouts of a JSON file.
inline constexpr std::size_t maxTableCells = 3'000'000;
inline constexpr std::size_t maxTableColumns = 500;
inline constexpr std::ptrdiff_t maxHeaderRow = 20;
inline constexpr std::int64_t maxJsonBytes = 32 * bytesPerMebibyte;
inline constexpr std::int64_t maxJsonValues = 3'000'000;

} // namespace debrief
