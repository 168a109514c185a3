#pragma once

#include "analysis/statistics/Regression.h"
#include "analysis/why/Conditions.h"

namespace debrief::why {

inline constexpr int fewestForPredictor = 15;
/// Of one setting, such as the treadmill, before it can be told from the others.
inline constexpr int fewestOfASetting = 3;

/// Workouts laid out for a regression of their metric on the conditions.
struct Design {
    Metric metric = Metric::Pace;
    EffortGauge gauge = EffortGauge::Kind;
    std::vector<Observation> observations;
    Response response;
    std::vector<Term> terms;
    std::vector<Column> columns; ///< One for each term. An unknown value stands at the mean.
};

/// Picks the gauge of effort, and leaves out the workouts that lack it or are in a rare setting.
/// Nothing where too few are left. `mayUseSensor` is false where the workout to be explained lacks the best gauge.
[[nodiscard]] std::optional<Design> designFor(std::vector<Observation> observations, Metric metric, bool mayUseSensor);

/// Heart rate and output each tell effort only roughly, so a factor that merely goes with easy days seems to slow the
/// pace at a given pulse. But it then seems to lower the pulse at a given pace, where a true cause raises it.
/// These are the designs that look from the other side; there are none for drift and cadence.
[[nodiscard]] std::vector<Design> mirrorsOf(const Design& design);

[[nodiscard]] double dayNumber(QDate day);

} // namespace debrief::why
