#pragma once

#include "analysis/why/Explanation.h"

namespace debrief::test {

/// The circumstances of a simulated runner. Every one has the traps of real logs: a pulse that tells effort only
/// roughly, long sleep and long runs at weekends, HRV that rises with fitness, hot nights that spoil sleep, and hard
/// runs that raise the same day's stress. The last morning is bad on every gauge.
struct World {
    const char* name = "plain";
    int days = 240;
    double effectPercent = 1.0; ///< Of the cause, for each of its standard deviations.
    double noisePercent = 1.8;
    double fitnessDriftPercent = 2.5;
    double spellPercent = 0; ///< Good and bad spells of about a week.
    double skippedRuns = 0.2;
    double unwornNights = 0.05;
    double oddRuns = 0;   ///< Far slower, for no recorded reason.
    bool isMixed = false; ///< Trails, a treadmill and intervals, each with its own scatter, on no fixed weekdays.
    std::optional<double> pulseNoiseBpm = 1.5; ///< Nothing for a runner without a sensor.
    why::Metric metric = why::Metric::Pace;    ///< The one that is asked about.
    bool hasRing = false;                      ///< Oura's raw figures in place of Garmin's.
};

struct SimulatedRunner {
    std::vector<Workout> workouts; ///< As a table's rows give them, with drift and cadence stability besides.
    std::vector<WellnessDay> wellness;
    double trueImpactPercent = 0; ///< On the last run, against those of the 30 days before.

    [[nodiscard]] Logbook logbook() const { return makeLogbook(workouts, {}, wellness); }
};

[[nodiscard]] QDate lastSimulatedDay();

/// The cause is a wellness factor or the form. Without one, nothing but the conditions sets the pace.
[[nodiscard]] SimulatedRunner simulateRunner(unsigned seed, std::optional<why::Factor> cause, const World& world = {});

/// How the explanation of the last run fares over many runners, each figure as a share.
struct WhyScore {
    double falseCause = 0; ///< Of runners without a cause.
    double unusual = 0;    ///< Of the same: the rest was called beyond the normal spread.
    double found = 0;      ///< Of runners with a cause: its story came first.
    double sizeError = 0;  ///< The median, where it was found.
    double coverage = 0;
};

/// `count` runners without a cause, and as many with one of `causes` in turn.
[[nodiscard]] WhyScore scoreWhy(const World& world, int count, const std::vector<why::Factor>& causes,
                                unsigned firstSeed = 0);

} // namespace debrief::test
