#pragma once

#include "analysis/why/Design.h"
#include "analysis/why/Factors.h"

namespace debrief::why {

inline constexpr int fewestForFactor = 20;

// A weighted Bonferroni cut: how often luck may pass each factor. Six leads and 22 others add up to 2.4%.
// Each has its own allowance, so one without data takes nothing from the rest.
inline constexpr double leadAllowance = 0.003;
inline constexpr double lesserAllowance = 0.00025;

enum class Evidence {
    Holds,
    CreditedElsewhere, ///< It holds alone, but adds nothing to one that holds better.
    WithinChance,
    NoVariation, ///< It is constant, or moves only with the conditions.
    TooFew,
    EffortUnknown, ///< Without a sensor for effort, an easy day cannot be told from a bad one.
};

constexpr auto describe(Evidence /*tag*/)
{
    using enum Evidence;
    return std::to_array<EnumRow<Evidence>>({
        {Holds, "holds", QT_TRANSLATE_NOOP("Names", "Matters")},
        {CreditedElsewhere, "credited_elsewhere", QT_TRANSLATE_NOOP("Names", "Already counted")},
        {WithinChance, "within_chance", QT_TRANSLATE_NOOP("Names", "No clear link")},
        {NoVariation, "no_variation", QT_TRANSLATE_NOOP("Names", "Never varies")},
        {TooFew, "too_few_workouts", QT_TRANSLATE_NOOP("Names", "Too few")},
        {EffortUnknown, "effort_unknown", QT_TRANSLATE_NOOP("Names", "Cannot tell")},
    });
}

/// What came of trying one factor on top of the conditions.
struct Trial {
    Evidence evidence = Evidence::TooFew;
    int workoutCount = 0;
    std::optional<Estimate> slope; ///< On the metric's scale, for one unit of the factor.
};

/// A factor over a design's rows.
struct FactorColumn {
    Factor factor = Factor::SleepHours;
    std::vector<std::optional<double>> known;
    ValueRange believed; ///< One wild night must not set a slope, nor be extrapolated from.
    Column values;       ///< Within that range; the mean where unknown.
    Column tested;       ///< The part of those values that the slope is taken from.
};

struct Selection {
    Regression regression; ///< On the design's columns, then on the factors that hold.
    std::vector<FactorColumn> held;
    std::map<Factor, Trial> trials;
};

[[nodiscard]] Selection tryFactors(const Design& design, const FactorReader& reader,
                                   const std::vector<Factor>& factors);

/// How often luck alone would make something look as harmful to the metric as this slope does.
[[nodiscard]] double chanceOfHarm(const Estimate& slope, bool harmsWhenHigh, Metric metric);

} // namespace debrief::why
