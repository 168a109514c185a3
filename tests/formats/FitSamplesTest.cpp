#include "RawFit.h"

#include <bit>

namespace debrief::test {

using testing::ElementsAre;

TEST(FitSamples, EnhancedFieldsWinWhereTheyAreValid)
{
    const Activity run = onlyActivity(RawFit()
                                          .record(0, {u16(6, 2000), u32(73, 2500), u16(2, 3000), u32(78, 3500)})
                                          .record(1, {u16(6, 2000), u32(73, 0xFFFFFFFF), u16(2, 3000)})
                                          .session(0, 1)
                                          .file());
    EXPECT_THAT(valuesOf(run, &Samples::speedMps), ElementsAre(2.5, 2));
    EXPECT_THAT(valuesOf(run, &Samples::altitudeM), ElementsAre(200, 100));
}

TEST(FitSamples, PackedDistanceRollsOver)
{
    const auto packed = [](int metres) { return RawField{8, 0x0D, littleEndian(350 | (metres * 16 % 4096) << 12, 3)}; };
    const Activity run = onlyActivity(
        RawFit().record(0, {packed(0)}).record(30, {packed(200)}).record(45, {packed(300)}).session(0, 45).file());
    EXPECT_THAT(valuesOf(run, &Samples::distanceM), ElementsAre(0, 200, 300));
    EXPECT_EQ(run.samples.speedMps.at(2), 3.5);
}

TEST(FitSamples, CadenceCountsBothFeetButOneCrank)
{
    for (const auto& [sport, wanted] : {std::pair(1, 159.0), std::pair(11, 159.0), std::pair(2, 79.5)}) {
        const Activity activity = onlyActivity(RawFit()
                                                   .record(0, {u8(4, 79), u8(53, 64)})
                                                   .lap(0, 9, {u8(17, 79), u8(80, 64)})
                                                   .session(0, 9, sport, {u8(18, 79), u8(92, 64)})
                                                   .file());
        EXPECT_EQ(activity.samples.cadencePerMin.at(0), wanted);
        EXPECT_EQ(activity.laps.at(0).avgCadencePerMin, wanted);
        EXPECT_EQ(activity.summary.avgCadencePerMin, wanted);
    }
}

TEST(FitSamples, ALapThatCountsBothFeetIsNotDoubledAgain)
{
    const Activity run = onlyActivity(
        RawFit().record(0, {u8(4, 75)}).record(9, {u8(4, 75)}).lap(0, 9, {u8(17, 149)}).session(0, 9).file());
    EXPECT_EQ(run.summary.avgCadencePerMin, 150);
    EXPECT_EQ(run.laps.at(0).avgCadencePerMin, 149);
}

TEST(FitSamples, RunningDynamicsDropOutAtAStandstill)
{
    const Activity run = onlyActivity(RawFit()
                                          .record(0, {u16(41, 2505), u16(39, 885), u16(83, 825), u16(85, 10'730)})
                                          .record(1, {u16(41, 0), u16(39, 0), u16(83, 0), u16(85, 0)})
                                          .session(0, 1)
                                          .file());
    EXPECT_THAT(valuesOf(run, &Samples::groundContactMs), ElementsAre(250.5, -1));
    EXPECT_THAT(valuesOf(run, &Samples::verticalOscillationMm), ElementsAre(88.5, -1));
    EXPECT_THAT(valuesOf(run, &Samples::verticalRatioPercent), ElementsAre(8.25, -1));
    EXPECT_THAT(valuesOf(run, &Samples::stepLengthM), ElementsAre(1.073, -1));
}

TEST(FitSamples, ZeroThroughoutMeansNoSensor)
{
    const RawFit::Fields zeros{u8(3, 0), u8(4, 0), u16(7, 0), u32(5, 0), u16(6, 0)};
    const Activity ride = onlyActivity(
        RawFit()
            .record(0, zeros)
            .record(1, zeros)
            .session(0, 1, 2, {u32(9, 0), u8(16, 0), u8(17, 0), u8(18, 0), u16(20, 0), u8(24, 0), u8(137, 0)})
            .file());
    for (const auto channel : allChannels) {
        EXPECT_TRUE((ride.samples.*channel).empty());
    }
    const ActivitySummary& got = ride.summary;
    EXPECT_THAT((std::array{got.distanceM, got.avgHeartRateBpm, got.maxHeartRateBpm, got.avgCadencePerMin,
                            got.avgPowerW, got.aerobicEffect, got.anaerobicEffect}),
                testing::Each(std::nullopt));
}

TEST(FitSamples, CoastingIsZeroButASpikeIsMissing)
{
    const Activity ride = onlyActivity(RawFit()
                                           .record(0, {u16(7, 200), u8(3, 255)})
                                           .record(1, {u16(7, 0), u8(3, 0)})
                                           .record(2, {u16(7, 47'140), u8(3, 120)})
                                           .session(0, 2, 2)
                                           .file());
    EXPECT_THAT(valuesOf(ride, &Samples::powerW), ElementsAre(200, 0, -1));
    EXPECT_THAT(valuesOf(ride, &Samples::heartRateBpm), ElementsAre(-1, -1, 120));
}

TEST(FitSamples, AnAppsPowerCountsOnlyWhereThereIsNoOther)
{
    const auto powerOf = [](const RawFit::Fields& native) {
        RawFit fit;
        fit.message(206, {u8(0, 1), u8(1, 0), u8(2, 0x84), rawText(3, "Power"), u8(15, 7)})
            .message(206, {u8(0, 1), u8(1, 8), u8(2, 0x84), rawText(3, "Form Power")})
            .message(206, {u8(0, 1), u8(1, 4), u8(2, 0x88), rawText(3, "Vertical Oscillation"), u8(15, 39)});
        const RawFit::Fields added{{0, 0, "xx"},
                                   {8, 1, littleEndian(60, 2)},
                                   {0, 1, littleEndian(280, 2)},
                                   {4, 1, littleEndian(std::bit_cast<std::uint32_t>(7.5F), 4)}};
        const Activity run = onlyActivity(fit.record(0, native, added).record(1, {}, added).session(0, 1).file());
        EXPECT_TRUE(run.samples.verticalOscillationMm.empty());
        return valuesOf(run, &Samples::powerW);
    };
    EXPECT_THAT(powerOf({}), ElementsAre(280, 280));
    EXPECT_THAT(powerOf({u16(7, 350)}), ElementsAre(350, -1));
}

TEST(FitSamples, BeatsInALaterPartGiveTheHeartRate)
{
    RawFit watch;
    for (const int atS : {0, 1, 2, 4, 20}) {
        watch.record(atS, {u8(3, 77)});
    }
    // The counter starts 100 ticks short of rolling over in 12 bits.
    const auto low = [](std::int64_t seconds) { return (3996 + 1024 * seconds) & 0xFFF; };
    RawFit strap;
    strap.message(132, {u32(253, rawStart), u16(0, 0), u8(6, 100), u32(9, 3996)})
        .message(132, {{6, 0x02, littleEndian(0x8C'82'78'78, 4)},
                       {10, 0x0D, littleEndian(low(1) | low(2) << 12 | low(3) << 24 | low(5) << 36, 6)}});
    const Activity swim = onlyActivity(watch.session(0, 20, 5).file() + strap.file());
    EXPECT_THAT(valuesOf(swim, &Samples::heartRateBpm), ElementsAre(100, 105, 120, 126, 77));
}

TEST(FitSamples, OneInstantIsOneSample)
{
    const Activity run = onlyActivity(RawFit()
                                          .record(0, {u8(3, 100)})
                                          .record(0, {u16(6, 2000)})
                                          .record(5, {u8(3, 110)})
                                          .record(4, {u16(6, 3000)})
                                          .record(6, {u8(3, 120)})
                                          .session(0, 6)
                                          .file());
    EXPECT_THAT(run.samples.elapsedS, ElementsAre(0, 5, 6));
    EXPECT_THAT(valuesOf(run, &Samples::heartRateBpm), ElementsAre(100, 110, 120));
    EXPECT_THAT(valuesOf(run, &Samples::speedMps), ElementsAre(2, 3, -1));
}

TEST(FitSamples, AStrayTimeCostsOnlyItsOwnRecord)
{
    for (const int strayS : {-5000, 900, 500'000'000}) {
        const Activity run =
            onlyActivity(RawFit().records(0, 2).record(strayS, {u8(3, 99)}).records(4, 5, 12).session(0, 5).file());
        EXPECT_THAT(run.samples.elapsedS, ElementsAre(0, 1, 2, 4, 5));
    }
}

TEST(FitSamples, RecordsAfterTheClockWasSetBackFollowOn)
{
    const Activity run = onlyActivity(RawFit().records(0, 2).records(-3597, -3595, 9).session(0, 5).file(), "set back");
    EXPECT_THAT(run.samples.elapsedS, ElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_EQ(run.summary.distanceM, 15);
}

TEST(FitSamples, DistanceNeverFallsOrLeaps)
{
    RawFit fit;
    int atS = 0;
    for (const std::int64_t metres : {0, 10, 0, 20, 900'000, 30, 2, 12}) {
        fit.record(atS++, {u32(5, 100 * metres)});
    }
    EXPECT_THAT(valuesOf(onlyActivity(fit.session(0, 7).file()), &Samples::distanceM),
                ElementsAre(0, 10, 10, 20, 20, 30, 30, 40));
}

TEST(FitSamples, PositionsAloneGiveDistanceAndSpeedButNotAcrossAPause)
{
    // 3,219 semicircles of latitude are 30 m.
    const auto north = [](int steps) { return RawFit::Fields{u32(0, 600'000'000 + 3219 * steps), u32(1, 1000)}; };
    RawFit fit;
    fit.record(0, north(0)).record(10, north(1)).timer(10, 4).timer(20, 0).record(20, north(9)).record(30, north(10));
    const Activity run = onlyActivity(fit.session(0, 30, 1, {u32(8, 20'000)}).file());
    EXPECT_NEAR(run.summary.distanceM.value(), 60, 0.05);
    EXPECT_NEAR(run.samples.speedMps.at(3).value(), 3, 0.01);
}

} // namespace debrief::test
