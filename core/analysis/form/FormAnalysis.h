#pragma once

#include "analysis/form/Episode.h"
#include "analysis/form/Slowing.h"
#include "model/Workout.h"

namespace debrief {

/// Why a workout's form cannot be judged.
enum class FormGap { NotARun, NoFormData, NoPace, TooShort };

constexpr auto keysOf(FormGap /*tag*/)
{
    return std::array{"not_a_run", "no_form_data", "no_pace", "too_short"};
}

/// One metric through a run, block by block.
struct FormTrace {
    Channel value;
    Channel low; ///< With `high`, what is expected at that pace and grade.
    Channel high;
};

struct FormAnalysis {
    FormFigures figures;
    double runningS = 0; ///< Without standing and walking.
    std::size_t blockCount = 0;
    ByFormMetric<FormTrace> traces;
    /// Of every metric, by id: those of running dynamics in order of time, then the others.
    std::vector<FormEpisode> episodes;
    std::optional<LateSlowing> slowing;

    /// A run fades at equal pace, or by losing its pace.
    [[nodiscard]] FadeVerdict verdict() const;
    [[nodiscard]] std::vector<FormMetric> measuredMetrics() const;
    /// The running dynamics that were measured or, without any, cadence and stride length.
    [[nodiscard]] std::vector<FormMetric> defaultMetrics() const;
};

using FormResult = tl::expected<FormAnalysis, FormGap>;

/// The one detection behind the tools and the window.
[[nodiscard]] FormResult analyseForm(const Timeline& timeline, const Workout& workout);

} // namespace debrief
