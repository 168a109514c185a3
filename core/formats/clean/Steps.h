#pragma once

#include "domain/Activity.h"

#include <span>

namespace debrief::formats::clean {

/// What the distance grew by, up to a sample from the one before that has a distance.
struct Step {
    double metres = 0;
    double seconds = 0; ///< Nothing where a pause or a gap falls in it, or the sample has no distance.

    [[nodiscard]] double speedMps() const { return seconds > 0 ? metres / seconds : 0; }
};

/// One for each sample.
[[nodiscard]] std::vector<Step> stepsOf(const Activity& activity);

/// Makes the distance the sum of these steps.
void setDistance(Samples& samples, std::span<const Step> steps);

/// Some ten seconds of steps, which is long enough for a receiver's jitter to cancel out.
struct Span {
    std::size_t first = 0; ///< The sample that it starts from; its steps are those after it.
    std::size_t last = 0;
    double metres = 0;
    double seconds = 0;

    [[nodiscard]] double speedMps() const { return metres / seconds; }
};

[[nodiscard]] std::vector<Span> spansOf(std::span<const Step> steps);

/// The mean of a channel's readings in a span, or `Channel::missing`.
[[nodiscard]] double meanIn(const Channel& channel, const Span& span);

/// Slower than any walk.
inline constexpr double slowestMovingMps = 0.5;

/// 47 s for 400 m, which only the best sprinters hold for long.
inline constexpr double beyondRunningMps = 8.5;

/// Steps of both feet. Only running reaches it: a brisk walk, pedals and the shaking of a car stay below.
inline constexpr double runningCadencePerMin = 140;

/// The speed that `share` of the moving spans stay below, or zero if there are none.
[[nodiscard]] double movingSpeedMps(std::span<const Span> spans, double share = 0.5);

/// The value that `share` of the values stay below, or zero if there are none.
[[nodiscard]] double quantileOf(std::vector<double> values, double share);

} // namespace debrief::formats::clean
