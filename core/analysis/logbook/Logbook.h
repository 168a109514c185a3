#pragma once

#include "analysis/classification/EasyBaseline.h"
#include "analysis/load/Fitness.h"
#include "analysis/load/Load.h"
#include "analysis/performance/RepeatSet.h"
#include "analysis/thresholds/Zones.h"

#include <span>

namespace debrief {

enum class KindSource {
    Athlete,
    Detected,
    Assumed, ///< Too little to go by: planned round as easy, but not called so.
};

constexpr auto describe(KindSource /*tag*/)
{
    using enum KindSource;
    return std::to_array<EnumRow<KindSource>>({{Athlete, "athlete"}, {Detected, "detected"}, {Assumed, "assumed"}});
}

struct Classification {
    WorkoutKind kind = WorkoutKind::Easy;
    KindSource source = KindSource::Assumed;
};

enum class OutingRole { Main, WarmUp, CoolDown };

/// The believed effort that says most of a workout's athlete.
struct Proof {
    double thresholdOutput = 0; ///< Theirs is at least this.
    double durationS = 0;
    double output = 0;
};

/// The best of the year before a run, each as the threshold speed that it would prove. 0 where there was none.
struct EarlierBests {
    double briefMps = 0;     ///< Of any effort of four minutes or more.
    double sustainedMps = 0; ///< Of a quarter of an hour or more, which speed alone does not give.
};

/// A running race by the clock, without the warm-up and cool-down that may share its recording.
struct RaceResult {
    double distanceM = 0; ///< That of the course, where the watch's is close to a usual one.
    bool isUsualDistance = false;
    double timeS = 0;
    double startS = 0; ///< From the activity's start, pauses included.

    [[nodiscard]] double speedMps() const { return distanceM / timeS; }
};

/// A workout with all that follows from the athlete's thresholds and earlier training.
struct Entry {
    Workout workout;
    QDateTime start; ///< On the workout's own clock.
    QDate day;
    std::optional<double> output;       ///< See trustedOutput.
    std::optional<double> heartRateBpm; ///< See trustedHeartRateBpm.
    std::optional<EasyRunning> easy;    ///< Runs: that of the weeks before.
    std::optional<EasyRunning> ownEasy; ///< Runs: that of this one.
    EarlierBests earlierBests;          ///< Runs.
    std::optional<Proof> proof;
    bool isTooFastToBeRun = false; ///< For this athlete. Most likely a ride, so its pace counts for nothing.
    Thresholds thresholds;
    Load load;
    std::optional<ZoneSeconds> zones;
    std::optional<Classification> classification; ///< Runs, rides and swims.
    std::vector<WorkoutPart> parts;               ///< Of a hard run or ride; empty where it was all of a piece.
    std::optional<RaceResult> race;
    QString shoe; ///< Its own, or for a run the default pair of its day.
    OutingRole role = OutingRole::Main;
    std::size_t outingIndex = 0;

    [[nodiscard]] const ActivitySummary& summary() const { return workout.recording.summary; }
    [[nodiscard]] const Figures& figures() const { return workout.recording.figures; }
};

/// Workouts of one sport under 30 minutes apart, which the coach reviews as one.
/// Totals cover all its recordings. Means do too, stops left out, except in a hard outing: there they are of the work.
struct Outing {
    WorkoutId mainId = 0;
    int recordingCount = 1;
    QDate day;
    QDate finishDay; ///< Later than `day` where it went on through a night.
    Sport sport = Sport::Other;
    Surface surface = Surface::Road;
    std::optional<Classification> classification;
    double durationS = 0;
    double tss = 0;
    std::optional<double> distanceM;
    std::optional<double> mainDistanceM; ///< Of the race or the tempo itself; else of the main recording.
    double mainDurationS = 0;
    std::optional<ZoneSeconds> zones;
    bool wasIll = false;

    std::optional<double> speedMps;
    std::optional<double> output;   ///< See trustedOutput.
    bool isPowerNormalized = false; ///< Or a ride's output is a plain average, for lack of samples.
    std::optional<double> heartRateBpm;
    std::optional<double> temperatureC;
    bool isTemperatureTyped = false;
    std::optional<Weather> weather;
    std::optional<RepeatSet> repeats; ///< Of an intervals workout.
    std::optional<RaceResult> race;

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
    std::map<QDate, std::vector<PlannedSession>>
        advised;                         ///< What the athlete was told beforehand. None for a rest day.
    std::vector<HourlyWeather> forecast; ///< For where they last trained outdoors, oldest first.

    [[nodiscard]] const Entry* find(WorkoutId id) const;
    /// The main recording of the newest run, ride or swim; else the newest workout; null when empty.
    [[nodiscard]] const Entry* newest() const;
    /// `today`, or the last day with a workout if that is weeks ago: where trends end unless a date is given.
    [[nodiscard]] QDate lastActiveDay(QDate today) const;
    /// The workout with this id or, without one, the newest.
    [[nodiscard]] Result<const Entry*> choose(std::optional<WorkoutId> id) const;
    [[nodiscard]] std::span<const Entry> entriesIn(DateRange range) const;
    [[nodiscard]] std::span<const Outing> outingsIn(DateRange range) const;
    [[nodiscard]] std::span<const WellnessDay> wellnessIn(DateRange range) const;
    /// See Outing::isTraining.
    [[nodiscard]] bool hasTrainedOn(QDate day) const;
    [[nodiscard]] Thresholds thresholdsOn(QDate day) const;
};

[[nodiscard]] Logbook makeLogbook(std::vector<Workout> workouts, Profile profile,
                                  std::vector<WellnessDay> wellness = {});

} // namespace debrief
