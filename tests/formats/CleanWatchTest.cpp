// Files as watches write them: with a distance of their own, and totals that must stay.

#include "PhoneTrack.h"
#include "RawFit.h"
#include "formats/fit/FitEncoder.h"

namespace debrief::test {
namespace {

Activity cleanedFit(const Activity& recorded)
{
    Activity activity = cleaned(encodeFit(std::array{recorded}));
    EXPECT_NEAR(activity.summary.timerS, recorded.summary.timerS, 0.01);
    EXPECT_NEAR(*activity.summary.distanceM, *recorded.summary.distanceM, 0.01);
    return activity;
}

Stretch onFoot(int seconds, double speedMps = 3)
{
    return {.seconds = seconds, .speedMps = speedMps, .bpm = 145, .cadencePerMin = 168};
}

Stretch seated(int seconds, double speedMps)
{
    return {.seconds = seconds, .speedMps = speedMps, .bpm = 85, .cadencePerMin = 0};
}

/// The clock is off by `errorS` for three minutes of a run of fifteen.
RawFit withClockOff(int errorS)
{
    RawFit fit;
    fit.timer(errorS, 0).records(errorS, errorS + 179).lap(errorS, errorS + 100);
    return fit;
}

} // namespace

TEST(CleanWatch, ALeapThatCatchesUpIsSpreadOverItsStall)
{
    const Activity run = cleanedFit(record({{.seconds = 300}, {120, 0}, {1, 380}, {.seconds = 300}}));
    EXPECT_EQ(run.repairs, Repairs{.signalGapS = 120});
    EXPECT_LT(fastestStepMps(run.samples), 3.3);
    EXPECT_NEAR(run.samples.distanceM.rawValues().back(), 2177, 1);
    EXPECT_NEAR(run.samples.speedMps.raw(360), 3.1, 0.1);
}

TEST(CleanWatch, ALeapOutOfNowhereIsSetAside)
{
    // Without steps, a standstill was no stall.
    for (const Stretch& before : {onFoot(120), seated(120, 0)}) {
        const Activity run = cleanedFit(record({onFoot(300), before, onFoot(1, 303), onFoot(300)}));
        EXPECT_EQ(run.repairs.gpsJumpCount, 1);
        EXPECT_NEAR(run.repairs.excessDistanceM, 300, 3.1);
        EXPECT_LT(fastestStepMps(run.samples), 3.1);
        EXPECT_LT(std::ranges::max(run.samples.speedMps.rawValues()), 3.1);
    }
    EXPECT_EQ(cleanedFit(record({onFoot(300), onFoot(2, 53), onFoot(300)})).repairs,
              (Repairs{.gpsJumpCount = 1, .excessDistanceM = 100}));
}

TEST(CleanWatch, ASmallCorrectionIsKeptAndEvenedOut)
{
    const Activity run = cleanedFit(record({onFoot(300), onFoot(1, 20), onFoot(300)}));
    EXPECT_EQ(run.repairs, Repairs{});
    EXPECT_LT(fastestStepMps(run.samples), 3.4);
    EXPECT_NEAR(run.samples.distanceM.rawValues().back(), 1817, 0.1);
}

TEST(CleanWatch, ALeapThatTheTotalLeftOutIsNotTakenOffTwice)
{
    Activity recorded = record({onFoot(300), onFoot(1, 303), onFoot(300)});
    recorded.summary.distanceM = 1800;
    EXPECT_NEAR(cleanedFit(recorded).repairs.excessDistanceM, 0, 3.1);
}

TEST(CleanWatch, TheDriveHomeIsAPauseWithItsLights)
{
    for (const int intervalS : {1, 6}) {
        const Activity run = cleanedFit(record(
            {onFoot(1200), seated(120, 7), seated(60, 0), seated(180, 13), seated(30, 2), seated(60, 9), seated(30, 0)},
            Sport::Running, intervalS));
        ASSERT_EQ(run.pauses.size(), 1);
        EXPECT_NEAR(run.pauses.front().startS, 1200, 12);
        EXPECT_NEAR(run.repairs.excessTimerS, 480, 15);
        EXPECT_NEAR(run.repairs.excessDistanceM, 3780, 40);
        EXPECT_NEAR(run.samples.distanceM.rawValues().back(), 3600, 40);
    }
}

TEST(CleanWatch, ARunBetweenTwoTrainsStays)
{
    Stretch train{.seconds = 200, .speedMps = 20, .pauseAfterS = 100};
    const Activity run =
        cleanedFit(record({{.seconds = 600}, train, train, {.seconds = 200}, train, {.seconds = 600}}));
    EXPECT_EQ(run.pauses.size(), 2);
    EXPECT_NEAR(run.repairs.vehicleS, 600, 25);
    EXPECT_NEAR(run.repairs.vehicleM, 12'000, 100);
}

TEST(CleanWatch, FastRunningIsNoVehicle)
{
    const Stretch deadFootPod{.seconds = 180, .speedMps = 6, .bpm = 180, .cadencePerMin = 0};
    const std::vector<std::vector<Stretch>> runs{
        {{.seconds = 600}, {110, 7.5}, {120, 0}, {110, 7.5}, {120, 0}, {22, 9.2}, {.seconds = 600}},
        {onFoot(600), onFoot(60, 9), onFoot(600)},
        {onFoot(600), deadFootPod, onFoot(600)},
        {{1800, 5.7}},
    };
    for (const std::vector<Stretch>& stretches : runs) {
        EXPECT_EQ(cleanedFit(record(stretches)).repairs, Repairs{});
    }
    EXPECT_EQ(cleanedFit(record({{600, 7}, {120, 19}, {600, 7}}, Sport::Cycling)).repairs, Repairs{});
}

TEST(CleanWatch, ARideSavedAsARunIsARideButARaceWithADriveHomeIsNot)
{
    const Activity commute = cleanedFit(record({{400, 6}, {60, 10}, {60, 0}, {200, 3}, {400, 6}, {90, 9}, {200, 5}}));
    EXPECT_EQ(commute.summary.sport, Sport::Cycling);
    EXPECT_EQ(commute.repairs, Repairs{.isSportGuessed = true});
    EXPECT_EQ(cleanedFit(record({{1200, 7.5}})).summary.sport, Sport::Cycling);

    const Activity race = cleanedFit(record({{1000, 5.2}, {600, 12}}));
    EXPECT_EQ(race.summary.sport, Sport::Running);
    EXPECT_NEAR(race.repairs.vehicleS, 600, 10);
}

TEST(CleanWatch, AFileOfNothingButDrivingKeepsItsSamples)
{
    EXPECT_EQ(cleanedFit(record({{60, 1}, {1200, 25}})).repairs, Repairs{});
}

TEST(CleanWatch, ATreadmillIsLeftAlone)
{
    Activity recorded = record({onFoot(600), onFoot(1, 60), onFoot(60)});
    recorded.summary.surface = Surface::Indoor;
    EXPECT_EQ(cleanedFit(recorded).repairs, Repairs{});
}

TEST(CleanWatch, AGapThatTheTimerCountedIsBridged)
{
    const Activity run = onlyActivity(RawFit().records(0, 100).records(220, 400, 660).session(0, 400).file());
    EXPECT_EQ(run.repairs, Repairs{.signalGapS = 120});
    EXPECT_EQ(std::tuple(run.samples.elapsedS.at(104), run.samples.distanceM.at(104), run.samples.speedMps.at(104)),
              std::tuple(160, 480, 3));
}

TEST(CleanWatch, AClockSetOnTheWayIsBelieved)
{
    for (const int errorS : {-11 * 3600, -3600, 5 * 3600}) {
        RawFit fit = withClockOff(errorS);
        const RawFit::Fields times{u32(7, errorS < 0 ? 1000 * (900 - errorS) : 900'000), u32(8, 900'000)};
        fit.records(180, 900, 540).timer(900, 4).lap(400, 900).session(errorS, 900, 1, times);
        const Activity run = cleaned(fit.file());
        EXPECT_EQ(std::tie(run.summary.startUnixS, run.summary.elapsedS), std::tuple(rawEpochUnixS + rawStart, 900));
        EXPECT_EQ(run.repairs, Repairs{.clockShiftS = -1.0 * errorS});
        ASSERT_EQ(run.laps.size(), 2);
        EXPECT_EQ(std::tie(run.laps[0].startS, run.laps[1].startS), std::tuple(0, 400));
    }
}

TEST(CleanWatch, AnEarlyPauseIsNoClockSet)
{
    RawFit stopped = withClockOff(-3600);
    stopped.timer(-3421, 4).timer(180, 0).records(180, 900, 540).session(-3600, 900, 1, {u32(8, 900'000)});
    RawFit unannounced = withClockOff(-3600);
    unannounced.records(180, 900, 537).session(-3600, 900, 1, {u32(8, 900'000)});
    RawFit timed = withClockOff(-3600);
    timed.records(180, 900, 540).session(-3600, 900);
    for (const RawFit& fit : {stopped, unannounced, timed}) {
        EXPECT_EQ(cleaned(fit.file()).summary.elapsedS, 4500);
    }
}

TEST(CleanWatch, RepeatedRecordsCountOnce)
{
    const Activity run = cleaned(RawFit().records(0, 300).records(200, 600, 600).session(0, 600).file());
    EXPECT_EQ(run.samples.size(), 601);
    EXPECT_EQ(run.repairs, Repairs{.repeatedS = 100});
}

TEST(CleanWatch, AnEBikeIsToldByItsCodes)
{
    const auto isAssisted = [](int sport, int subSport) {
        return cleaned(RawFit().session(0, 600, sport, {u8(6, subSport)}).file()).isMotorAssisted;
    };
    EXPECT_TRUE(isAssisted(21, 0));
    EXPECT_TRUE(isAssisted(2, 28));
    EXPECT_TRUE(isAssisted(2, 47));
    EXPECT_FALSE(isAssisted(2, 8));
}

TEST(CleanWatch, AnEBikeIsToldInGarminsLists)
{
    for (const char* list : {R"([{"summarizedActivitiesExport":
                                  [{"activityType":"e_bike_fitness","startTimeGmt":1780000000000,"duration":3600000}]}])",
                             "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR\n"
                             "eBiking,2026-05-28 18:00:00,false,Home,21.50,300,01:00:00,105,120\n"}) {
        EXPECT_TRUE(contentsOf(list).listed.at(0).isMotorAssisted) << list;
    }
}

} // namespace debrief::test
