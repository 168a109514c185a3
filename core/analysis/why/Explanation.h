#pragma once

#include "analysis/performance/RaceReview.h"
#include "analysis/performance/RepeatSet.h"
#include "analysis/why/Predictor.h"

namespace debrief::why {

/// One step of the waterfall, in percent of the usual or in percentage points. Positive raises the metric.
struct Part {
    Cause cause;
    double percent = 0;
    std::optional<ValueRange> interval; ///< 95%. The fitness trend has none.
    std::optional<double> value;        ///< The cause's own measure, where it has one.
    std::optional<double> usual;
    bool isAbove = false;    ///< There was more of the cause than usual.
    bool isPlausible = true; ///< It acts in the direction in which such a cause can.

    /// Large and sure enough to be named in a sentence.
    [[nodiscard]] bool isNotable() const;
};

/// The parts in percent, largest first among the conditions and then among the factors. `difference` is what they and
/// any rest come to on the metric's scale; they are stretched alike, so that they add up in percent too.
[[nodiscard]] std::vector<Part> partsOf(const std::vector<Effect>& effects, Metric metric, double difference);

/// How much data an answer rests on.
struct Basis {
    int workoutCount = 0;
    DateRange period;
    int withWellnessCount = 0; ///< For the wellness factor that is known most often.
    int farOffCount = 0;       ///< Given little or no weight.
    int usualCount = 0;
    std::optional<EffortGauge> gauge; ///< Absent without a predictor.
};

[[nodiscard]] Basis basisOf(const Predictor& predictor);
[[nodiscard]] Basis basisOf(std::span<const Observation> observations);

enum class Outcome { Explained, TooFewWorkouts, NewSetting, NoMetric, Race, HardEfforts };

constexpr auto describe(Outcome /*tag*/)
{
    using enum Outcome;
    return std::to_array<EnumRow<Outcome>>({
        {Explained, "explained"},
        {TooFewWorkouts, "too_few_workouts"},
        {NewSetting, "too_few_like_it"},
        {NoMetric, "metric_not_recorded"},
        {Race, "held_against_races"},
        {HardEfforts, "held_against_similar"},
    });
}

/// One workout against the athlete's usual. The parts and the unexplained rest add up to the change.
struct Explanation {
    WorkoutId id = 0;
    QDate day;
    Sport sport = Sport::Running;
    Metric metric = Metric::Pace;
    bool wasIll = false;
    Outcome outcome = Outcome::NoMetric;
    Basis basis;

    std::optional<double> actual;
    std::optional<double> usual;
    std::optional<double> changePercent; ///< Known with the usual, as is the unexplained rest.
    std::optional<double> unexplainedPercent;
    std::vector<Part> parts;
    std::optional<double> spreadPercent; ///< 19 workouts in 20 leave a smaller rest than this.
    std::map<Factor, Trial> trials;
    FactorValues factors; ///< As known before this workout.
    std::vector<Cause> outOfReach;
    std::optional<RaceReview> race; ///< Its "usual" is the best before it.
    std::optional<RepeatSet> repeats;

    [[nodiscard]] bool isRestUnusual() const { return spreadPercent && std::abs(*unexplainedPercent) > *spreadPercent; }
};

/// Uses the workouts of the `historyDays` before it, and nothing later.
[[nodiscard]] Explanation explain(const Logbook& logbook, const Outing& outing, Metric metric,
                                  int historyDays = longestHistoryDays);

} // namespace debrief::why
