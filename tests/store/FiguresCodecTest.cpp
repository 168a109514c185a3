#include "store/FiguresCodec.h"

#include <gmock/gmock.h>

namespace debrief::test {

TEST(FiguresCodec, GivesBackWhatWentInAndNothingFromCutBytes)
{
    const Figures stored{
        .swimTimeS = 3.25,
        .segments = {{0, 600, 1800, 3.1F, 140}, {630, 84, 90, 1.1F, {}, LapRole::Rest, Movement::Walking, true}},
        .bestEfforts = {{12, 60, 290, 4.8, 171}},
        .fastestRuns = {{0, 1500, 5000, 3.3}},
        .splits = {{301, 1.02F}},
        .heartRate = {120, {1, 70'000}},
        .heartRateDriftPercent = -2.5,
        .isMotorAssisted = true,
        .repairs = {1, 2, 3, 4, 5, 6, 7, true, 8, 9}};
    const QByteArray bytes = encodeFigures(stored);
    const Figures figures = decodeFigures(bytes).value();
    EXPECT_EQ(figures.segments, stored.segments);
    EXPECT_EQ(figures.bestEfforts, stored.bestEfforts);
    EXPECT_EQ(figures.fastestRuns, stored.fastestRuns);
    EXPECT_EQ(figures.splits, stored.splits);
    EXPECT_EQ(figures.repairs, stored.repairs);
    EXPECT_EQ(figures.heartRateDriftPercent, -2.5);
    EXPECT_FALSE(figures.normalizedPowerW);
    EXPECT_TRUE(figures.isMotorAssisted);
    EXPECT_THAT(figures.heartRate.seconds, testing::ElementsAre(1, 70'000));

    for (qsizetype size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(decodeFigures(bytes.first(size)));
    }
}

} // namespace debrief::test
