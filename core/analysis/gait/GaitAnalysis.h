#pragma once

#include "analysis/gait/Episode.h"
#include "analysis/gait/Slowing.h"
#include "domain/Workout.h"

namespace debrief {

/// Why a workout's gait cannot be judged.
enum class GaitGap { NotARun, NoGaitData, NoPace, TooShort };

constexpr auto describe(GaitGap /*tag*/)
{
    using enum GaitGap;
    return std::to_array<EnumRow<GaitGap>>(
        {{NotARun, "not_a_run"}, {NoGaitData, "no_form_data"}, {NoPace, "no_pace"}, {TooShort, "too_short"}});
}

/// One metric through a run, block by block.
struct GaitTrace {
    Channel value;
    Channel low; ///< With `high`, what is expected at that pace and grade.
    Channel high;
};

struct GaitAnalysis {
    GaitFigures figures;
    double runningS = 0; ///< Without standing and walking.
    std::size_t blockCount = 0;
    ByGaitMetric<GaitTrace> traces;
    /// Of every metric, by id: those of running dynamics in order of time, then the others.
    std::vector<GaitEpisode> episodes;
    std::optional<LateSlowing> slowing;

    /// A run fades at equal pace, or by losing its pace.
    [[nodiscard]] FadeVerdict verdict() const;
    [[nodiscard]] std::vector<GaitMetric> measuredMetrics() const;
    /// The running dynamics that were measured or, without any, cadence and stride length.
    [[nodiscard]] std::vector<GaitMetric> defaultMetrics() const;
};

using GaitResult = tl::expected<GaitAnalysis, GaitGap>;

/// The one detection behind the tools and the window.
[[nodiscard]] GaitResult analyseGait(const Timeline& timeline, const Workout& workout);

} // namespace debrief
