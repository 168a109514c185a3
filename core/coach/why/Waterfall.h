#pragma once

#include "analysis/why/Prediction.h"

namespace debrief::why {

enum class StepRole {
    Level,  ///< The usual, and where the steps end.
    Worse,  ///< A named cause.
    Better, ///< A named cause.
    Minor,  ///< A cause that is too small or too unsure to name, or a rest within the normal spread.
    Unusual ///< A rest beyond it.
};

/// One row of a waterfall, ready to draw or print. Positions are in percent of the usual.
struct Step {
    StepRole role = StepRole::Level;
    QString name;
    QString detail;
    QString figure;
    QString intervalText;
    double from = 0;
    double to = 0;
    std::optional<ValueRange> interval; ///< Where `to` may truly lie; for the rest, where it normally does.
};

enum class StepDetail {
    Every,
    Named ///< The minor causes share one step, after the others.
};

/// From the usual to the workout. Empty where there is nothing to split.
[[nodiscard]] std::vector<Step> waterfallOf(const Explanation& explanation, Units units,
                                            StepDetail detail = StepDetail::Every);
[[nodiscard]] std::vector<Step> waterfallOf(const Prediction& prediction, Units units,
                                            StepDetail detail = StepDetail::Every);

} // namespace debrief::why
