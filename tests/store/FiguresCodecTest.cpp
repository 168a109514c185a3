#include "store/FiguresCodec.h"

#include <gmock/gmock.h>

namespace debrief::test {

TEST(FiguresCodec, GivesBackWhatWentInAndNothingFromCutBytes)
{
    const QByteArray bytes = encodeFigures({.gradedSpeedMps = 3.25,
                                            .repeats = Repeats{6, 180, 4.1, true},
                                            .heartRate = {120, {1, 70'000}},
                                            .heartRateDriftPercent = -2.5});
    const Figures figures = decodeFigures(bytes);
    EXPECT_EQ(figures.gradedSpeedMps, 3.25);
    EXPECT_EQ(figures.heartRateDriftPercent, -2.5);
    EXPECT_FALSE(figures.normalizedPowerW);
    EXPECT_TRUE(figures.repeats->isFromWorkoutSteps);
    EXPECT_THAT(figures.heartRate.seconds, testing::ElementsAre(1, 70'000));

    for (qsizetype size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(decodeFigures(bytes.first(size)).gradedSpeedMps);
    }
}

} // namespace debrief::test
