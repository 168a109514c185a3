#pragma once

#include "analysis/gait/Response.h"

namespace debrief {

/// Running that is needed before a run is said to fade, or to hold.
inline constexpr int shortestFadeMinutes = 30;

struct FittedGait {
    RunningBlocks blocks;
    GaitConditions conditions;
    ByGaitMetric<std::optional<GaitResponse>> responses;
    GaitFigures figures;
};

/// Nothing without a few minutes of running that has a pace, and cadence or running dynamics.
[[nodiscard]] std::optional<FittedGait> fitGait(const Timeline& timeline);

struct GaitFade {
    GaitMetric metric = GaitMetric::GroundContact;
    double percent = 0; ///< Signed: cadence falls, the others rise.
};

/// Whether a change is a tired one, large enough to matter and well beyond its error.
[[nodiscard]] bool isClearFade(GaitMetric metric, LateChange change);

/// Whether a change is known closely enough that a fade would have shown.
[[nodiscard]] bool couldShowFade(GaitMetric metric, LateChange change);

/// The first metric that clearly faded, if any did.
[[nodiscard]] std::optional<GaitFade> clearFadeOf(const GaitFigures& figures);

enum class FadeVerdict {
    Unknown, ///< Too short a run, or its end too unlike its start.
    Held,
    Faded,
};

constexpr auto describe(FadeVerdict /*tag*/)
{
    using enum FadeVerdict;
    return std::to_array<EnumRow<FadeVerdict>>({
        {Unknown, "unknown", ""},
        {Held, "held", QT_TRANSLATE_NOOP("Names", "Gait held")},
        {Faded, "faded", QT_TRANSLATE_NOOP("Names", "Late fade")},
    });
}

[[nodiscard]] FadeVerdict fadeVerdictOf(const GaitFigures& figures);

} // namespace debrief
