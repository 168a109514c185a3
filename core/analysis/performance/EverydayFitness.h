#pragma once

#include "analysis/weather/WeatherCost.h"

namespace debrief {

/// The middle of six weeks' outdoor running. Its level says little of racing, as pulses and habits differ, but its
/// change does.
struct EverydayFitness {
    std::optional<double> speedMps;
    std::optional<double> speedPerBeat; ///< For each beat a minute above rest.
};

/// Each figure takes five runs, each as on a cool, calm day.
[[nodiscard]] EverydayFitness everydayFitnessOn(const Logbook& logbook, QDate day, const WeatherTolerance& tolerance);

struct FitnessChange {
    double gain = 0; ///< The logarithm of racing speed now over then.
    bool isByPulse = false;
};

/// By pace at a given pulse where both have one, else by pace alone.
[[nodiscard]] FitnessChange changeBetween(const EverydayFitness& then, const EverydayFitness& now);

} // namespace debrief
