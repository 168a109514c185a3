#pragma once

#include "analysis/Fitness.h"
#include "analysis/Load.h"
#include "analysis/Zones.h"

#include <span>

namespace debrief {

enum class KindSource {
    Athlete,
    Detected,
    Assumed, ///< Too little to go by: planned round as easy, but not called so.
};

constexpr auto keysOf(KindSource /*tag*/)
{
    return std::array{"athlete", "detected", "assumed"};
}

struct Classification {
    WorkoutKind kind = WorkoutKind::Easy;
    KindSource source = KindSource::Assumed;
};

enum class OutingPart { Main, WarmUp, CoolDown };

/// A workout with all that follows from the athlete's thresholds and earlier training.
struct Entry {
    Workout workout;
    QDateTime start; ///< On the workout's own clock.
    QDate day;
    std::optional<double> output;       ///< See trustedOutput.
    std::optional<double> heartRateBpm; ///< See trustedHeartRateBpm.
    Thresholds thresholds;
    Load load;
    std::optional<ZoneSeconds> zones;
    std::optional<Classification> classification; ///< Runs, rides and swims.
    OutingPart part = OutingPart::Main;
    std::size_t outingIndex = 0;

    [[nodiscard]] const ActivitySummary& summary() const { return workout.recording.summary; }
    [[nodiscard]] const Figures& figures() const { return workout.recording.figures; }
};

/// Workouts of one sport under 30 minutes apart, which the coach reviews as one.
/// Totals cover all parts. Means do too, except in a hard outing, where they are those of the hard part.
struct Outing {
    WorkoutId mainId = 0;
    int partCount = 1;
    QDate day;
    Sport sport = Sport::Other;
    Surface surface = Surface::Road;
    std::optional<Classification> classification;
    double durationS = 0;
    double tss = 0;
    std::optional<double> distanceM;
    std::optional<double> mainDistanceM;
    std::optional<ZoneSeconds> zones;
    bool wasIll = false;

    std::optional<double> speedMps;
    std::optional<double> output;   ///< See trustedOutput.
    bool isPowerNormalized = false; ///< Or a ride's output is a plain average, for lack of samples.
    std::optional<double> heartRateBpm;
    std::optional<double> temperatureC;
    std::optional<Repeats> repeats; ///< Of an intervals workout.

    [[nodiscard]] bool is(WorkoutKind kind) const { return classification && classification->kind == kind; }
    [[nodiscard]] bool wasHard() const { return classification && isHard(classification->kind); }

    /// A run, ride or swim that is long enough to compare, and to count in the training week.
    [[nodiscard]] bool isTraining() const { return isCoached(sport) && durationS >= shortestTrainingS; }

    /// Metres a minute, or watts, for each beat a minute. Higher is better.
    [[nodiscard]] std::optional<double> efficiency() const;

    static constexpr double shortestTrainingS = 8 * secondsPerMinute;
};

/// All of an athlete's training, assessed. Each entry rests only on what was known by the end of its day.
struct Logbook {
    Profile profile;
    std::vector<Entry> entries;        ///< Oldest first.
    std::vector<Outing> outings;       ///< Oldest first.
    std::vector<WellnessDay> wellness; ///< Oldest first; one for each date and origin.
    FitnessSeries fitness;

    [[nodiscard]] const Entry* find(WorkoutId id) const;
    /// The main part of the newest run, ride or swim; else the newest workout; null when empty.
    [[nodiscard]] const Entry* newest() const;
    /// The workout with this id or, without one, the newest.
    [[nodiscard]] Result<const Entry*> choose(std::optional<WorkoutId> id) const;
    [[nodiscard]] std::span<const Entry> entriesIn(DateRange range) const;
    [[nodiscard]] std::span<const Outing> outingsIn(DateRange range) const;
    [[nodiscard]] std::span<const WellnessDay> wellnessIn(DateRange range) const;
    [[nodiscard]] Thresholds thresholdsOn(QDate day) const;
};

[[nodiscard]] Logbook makeLogbook(std::vector<Workout> workouts, Profile profile,
                                  std::vector<WellnessDay> wellness = {});

} // namespace debrief
