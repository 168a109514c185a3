#include "analysis/samples/Timeline.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace debrief::test {
namespace {

/// Whole numbers, whose sums are exact. About one in twelve is missing.
Channel channelWithGaps(std::size_t size)
{
    return Channel::generate(size, [](std::size_t /*index*/) {
        const int drawn = *rc::gen::resize(100, rc::gen::inRange(-20, 220));
        return drawn < 0 ? Channel::missing : static_cast<float>(drawn);
    });
}

} // namespace

TEST(Channel, OneWithoutAReadingIsEmpty)
{
    EXPECT_TRUE(Channel::generate(5, [](std::size_t /*index*/) { return Channel::missing; }).empty());
    const Channel lone = Channel::generate(5, [](std::size_t i) { return i == 2 ? 0 : Channel::missing; });
    EXPECT_EQ(lone.at(1), std::nullopt);
    EXPECT_EQ(lone.at(2), 0);
    EXPECT_TRUE(std::isnan(lone.raw(3)));
}

RC_GTEST_PROP(Channel, SmoothingIsTheMeanRoundEachReading, ())
{
    const auto size = *rc::gen::inRange<std::size_t>(0, 80);
    const auto half = *rc::gen::inRange<std::size_t>(0, 12);
    const Channel channel = channelWithGaps(size);
    const Channel smooth = smoothed(channel, size, half);
    for (std::size_t i = 0; i < size; ++i) {
        RC_ASSERT(smooth.at(i).has_value() == channel.at(i).has_value());
        if (smooth.at(i)) {
            RC_ASSERT(*smooth.at(i) == static_cast<float>(*meanOver(channel, i - std::min(i, half), i + half + 1)));
        }
    }
}

RC_GTEST_PROP(Channel, TheBestMeanIsThatOfTheBestWindowWithFewGaps, ())
{
    const auto size = *rc::gen::inRange<std::size_t>(0, 80);
    const auto window = *rc::gen::inRange<std::size_t>(1, 40);
    const Channel channel = channelWithGaps(size);
    std::optional<double> best;
    for (std::size_t first = 0; first + window <= size; ++first) {
        std::size_t gaps = 0;
        for (std::size_t i = first; i < first + window; ++i) {
            gaps += channel.at(i) ? 0 : 1;
        }
        if (10 * gaps <= window) {
            best = std::max(best, meanOver(channel, first, first + window));
        }
    }
    RC_ASSERT(bestMean(channel, size, window) == best);
}

} // namespace debrief::test
