#pragma once

#include "domain/Sport.h"

namespace debrief::formats {

struct NamedSport {
    Sport sport = Sport::Other;
    Surface surface = Surface::Road;
    bool isMotorAssisted = false;
};

/// What an activity type means: Garmin's keys, such as "trail_running", its names in the languages of Garmin Connect,
/// those of Strava, Polar and Whoop, and the types of TCX and GPX files. Nothing for a word that is not known.
[[nodiscard]] std::optional<NamedSport> sportOfType(const QString& type);

/// A workout's title on one line, without control characters, and no longer than a list can show.
[[nodiscard]] QString cleanName(const QString& title);

} // namespace debrief::formats
