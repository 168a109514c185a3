#pragma once

#include "analysis/why/FactorSelection.h"

#include <variant>

namespace debrief::why {

inline constexpr int longestHistoryDays = 365;
/// "Your usual" is the mean over the workouts of this many days, and over the last few where those are too few.
inline constexpr int usualDays = 30;
inline constexpr int fewestForUsual = 4;

/// Effort is a fitted curve, which far from the athlete's runs can turn back and call a stroll a sprint.
inline constexpr int farthestUntriedBpm = 10;

using Cause = std::variant<Condition, Factor>;
using FactorValues = std::map<Factor, double>;

/// What one cause adds to a workout, on the metric's scale, against the athlete's usual.
struct Effect {
    Cause cause;
    Estimate size;
    std::optional<double> value; ///< The cause's own measure, where it has one.
    std::optional<double> usual;
    bool isAbove = false; ///< There was more of the cause than usual.
};

struct Expectation {
    std::vector<Effect> effects;
    Estimate total; ///< Its error covers the scatter of single workouts too.
};

/// The workouts that are "usual" on `day`, of some that are oldest first.
[[nodiscard]] std::span<const Observation> recentOf(std::span<const Observation> observations, QDate day);

/// What predicts one athlete's metric: the conditions, a drifting fitness, and the factors that pass a strict test.
class Predictor {
public:
    /// No observation is later than `day`.
    Predictor(Design design, const FactorReader& reader, const std::vector<Factor>& candidates, QDate day);

    [[nodiscard]] const std::vector<Observation>& observations() const { return m_design.observations; }
    [[nodiscard]] EffortGauge gauge() const { return m_design.gauge; }
    [[nodiscard]] const Regression& regression() const { return m_selection.regression; }
    [[nodiscard]] const std::map<Factor, Trial>& trials() const { return m_selection.trials; }
    /// Whether enough workouts were in its setting.
    [[nodiscard]] bool covers(const Observation& observation) const;

    /// The conditions of a workout that are far beyond all that the predictor has seen. It says nothing of such a
    /// workout.
    [[nodiscard]] std::vector<Cause> outOfReach(const Observation& workout, double reachBpm) const;
    /// The rows that make "your usual": the recent ones that are not far off.
    [[nodiscard]] const std::vector<std::size_t>& usualRows() const { return m_usualRows; }
    /// On the metric's scale.
    [[nodiscard]] double usualScaled() const;
    /// What is unknown about the workout counts as usual.
    [[nodiscard]] Expectation expect(const Observation& workout, const FactorValues& factors) const;
    /// A row on the metric's scale, had its conditions been the usual ones.
    [[nodiscard]] double adjustedScaled(std::size_t row) const;

private:
    /// A watch's thermometer reads partly body heat, so heat must pass the test that factors do. So must wind.
    [[nodiscard]] bool holds(std::size_t term) const;
    /// With real weather, a run's heat and wind need no test: the published cost stands, as these runs revise it.
    [[nodiscard]] std::optional<Estimate> revisedSlopeOf(std::size_t term) const;
    [[nodiscard]] double usualOf(const Column& column) const;
    [[nodiscard]] std::optional<double> usualMeasure(Condition condition) const;
    [[nodiscard]] double usualValue(const FactorColumn& column) const;

    Design m_design;
    Selection m_selection;
    QDate m_day;
    std::vector<std::size_t> m_usualRows;
    Column m_usualTerms;
};

/// Tries every factor. Nothing where the workouts are too few. For `mayUseSensor`, see designFor.
[[nodiscard]] std::optional<Predictor> fitPredictor(const std::vector<Observation>& observations, Metric metric,
                                                    const FactorReader& reader, QDate day, bool mayUseSensor = true);

} // namespace debrief::why
