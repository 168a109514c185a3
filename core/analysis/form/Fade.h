#pragma once

#include "analysis/form/Response.h"

namespace debrief {

/// Running that is needed before a run is said to fade, or to hold.
inline constexpr int shortestFadeMinutes = 30;

struct FittedForm {
    RunningBlocks blocks;
    FormConditions conditions;
    ByFormMetric<std::optional<FormResponse>> responses;
    FormFigures figures;
};

/// Nothing without a few minutes of running that has a pace, and cadence or running dynamics.
[[nodiscard]] std::optional<FittedForm> fitForm(const Timeline& timeline);

struct FormFade {
    FormMetric metric = FormMetric::GroundContact;
    double percent = 0; ///< Signed: cadence falls, the others rise.
};

/// Whether a change is a tired one, large enough to matter and well beyond its error.
[[nodiscard]] bool isClearFade(FormMetric metric, LateChange change);

/// Whether a change is known closely enough that a fade would have shown.
[[nodiscard]] bool couldShowFade(FormMetric metric, LateChange change);

/// The first metric that clearly faded, if any did.
[[nodiscard]] std::optional<FormFade> clearFadeOf(const FormFigures& figures);

enum class FadeVerdict {
    Unknown, ///< Too short a run, or its end too unlike its start.
    Held,
    Faded,
};

constexpr auto keysOf(FadeVerdict /*tag*/)
{
    return std::array{"unknown", "held", "faded"};
}

[[nodiscard]] FadeVerdict fadeVerdictOf(const FormFigures& figures);

} // namespace debrief
