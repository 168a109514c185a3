#pragma once

#include "analysis/logbook/Logbook.h"
#include "domain/Progress.h"
#include "remote/Http.h"
#include "store/Database.h"

namespace debrief {

struct WeatherCoverage {
    int outdoorCount = 0; ///< Workouts with a route.
    int knownCount = 0;

    /// "Outdoor workouts with weather: 210 of 340."
    [[nodiscard]] QString text() const;
};

[[nodiscard]] WeatherCoverage weatherCoverageOf(const Logbook& logbook);
/// Then almost any figure may rest on it, and it must be credited.
[[nodiscard]] bool hasAnyWeather(const Logbook& logbook);

struct WeatherReport {
    WeatherCoverage coverage; ///< Afterwards.
    int requestCount = 0;
    std::optional<Error> error; ///< What came before it is kept, and the next sync goes on from there.
    std::chrono::milliseconds askedPause{};
};

/// Fetches the forecast, and then the months that workouts lack, newest first. Nothing is sent without consent, which
/// is looked at again before each request. The whole fails only for lack of that, or with the database.
[[nodiscard]] Result<WeatherReport> syncWeather(Database& database, const Clock& clock, const Task& task,
                                                const HttpPolicy& policy = {});

/// Gives or withdraws consent. What was fetched stays.
[[nodiscard]] Result<> allowWeather(Database& database, bool isAllowed);
/// Withdraws consent, and deletes all that was fetched.
[[nodiscard]] Result<> forgetWeather(Database& database);

} // namespace debrief
