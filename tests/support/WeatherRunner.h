#pragma once

#include "analysis/weather/WeatherCost.h"
#include "domain/WeatherPlace.h"
#include "support/TrainingLog.h"

#include <numbers>
#include <random>

namespace debrief::test {

[[nodiscard]] inline Weather calmAirAt(double celsius)
{
    return {celsius, celsius - 8, 60, 2, 300};
}

/// Gives it a place too.
inline void putInWeather(Workout& workout, const Weather& weather)
{
    workout.weather = weather;
    workout.recording.figures.routeShape = {{0, 52.5F, 13.4F}};
}

/// Easy runs every other day up to a summer's day, with an effort that varies and a fitness that rises with the
/// temperature. Half of what the heat costs shows in the pace, and half in the pulse.
[[nodiscard]] inline TrainingLog runnerWhoLoses(double percentPerC, unsigned seed, int days = 300)
{
    std::mt19937 dice(seed);
    const auto bell = [&](double deviation) {
        double sum = 0;
        for (int i = 0; i < 12; ++i) {
            sum += static_cast<double>(dice()) / std::mt19937::max();
        }
        return deviation * (sum - 6);
    };
    TrainingLog log;
    for (int daysAgo = days; daysAgo >= 2; daysAgo -= 2) {
        const double season = std::cos(2 * std::numbers::pi * daysAgo / 365);
        const Weather air = calmAirAt(14 + 10 * season + bell(4));
        const double halfCost = percentPerC * heatExcessC(air) / 2;
        const double effort = bell(3);
        putInWeather(log.add({.daysAgo = daysAgo,
                              .paceSPerKm = 330 * std::exp((halfCost - effort - 3 * season + bell(1.5)) / 100),
                              .bpm = 140 * std::exp((halfCost + effort + bell(1.5)) / 100)}),
                     air);
    }
    return log;
}

/// At 5:30 /km and 140 bpm, always at 12 °C.
[[nodiscard]] inline TrainingLog runnerOfCoolDays()
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    for (Workout& workout : log.workouts) {
        putInWeather(workout, calmAirAt(12));
    }
    return log;
}

} // namespace debrief::test
