#include "RawFit.h"

namespace debrief::test {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(FitActivity, SportAndSurfaceComeFromBothNumbers)
{
    const std::vector<std::tuple<int, int, Sport, Surface>> cases{
        {1, 1, Sport::Running, Surface::Indoor}, {1, 3, Sport::Running, Surface::Trail},
        {1, 4, Sport::Running, Surface::Track},  {2, 58, Sport::Cycling, Surface::Indoor},
        {2, 46, Sport::Cycling, Surface::Trail}, {5, 18, Sport::Swimming, Surface::OpenWater},
        {5, 0, Sport::Swimming, Surface::Pool},  {4, 14, Sport::Rowing, Surface::Indoor},
        {4, 1, Sport::Running, Surface::Indoor}, {10, 20, Sport::Strength, Surface::Road},
        {10, 43, Sport::Yoga, Surface::Road},    {200, 200, Sport::Other, Surface::Road},
    };
    for (const auto& [number, subSport, sport, surface] : cases) {
        const ActivitySummary got = onlyActivity(RawFit().session(0, 9, number, {u8(6, subSport)}).file()).summary;
        EXPECT_EQ(got.sport, sport) << number << ' ' << subSport;
        EXPECT_EQ(got.surface, surface) << number << ' ' << subSport;
    }
}

TEST(FitActivity, MissingAveragesAreWeightedByTime)
{
    const auto reading = [](int value) {
        return RawFit::Fields{u8(3, value), u16(7, 2 * value), u8(4, value / 2), u8(13, value / 10),
                              u16(6, 30 * value)};
    };
    const ActivitySummary ride =
        onlyActivity(
            RawFit().record(0, reading(100)).record(9, reading(100)).record(10, reading(200)).session(0, 10, 2).file())
            .summary;
    EXPECT_EQ(ride.avgHeartRateBpm, 110);
    EXPECT_EQ(ride.maxHeartRateBpm, 200);
    EXPECT_EQ(ride.avgPowerW, 220);
    EXPECT_EQ(ride.avgCadencePerMin, 55);
    EXPECT_EQ(ride.avgTemperatureC, 11);
    EXPECT_EQ(ride.distanceM, 33);
}

TEST(FitActivity, AnImpossibleDistanceIsWorkedOutAgain)
{
    EXPECT_EQ(
        onlyActivity(RawFit().records(0, 100).session(0, 100, 1, {u32(9, 2'000'000'000)}).file(), "cannot be true")
            .summary.distanceM,
        300);
}

TEST(FitActivity, LegsShareOutRecordsLapsAndPauses)
{
    // The second leg's distance carries on from the first's, or starts again.
    for (const int secondFromM : {30, 0}) {
        RawFit fit;
        fit.records(0, 9).lap(0, 10).session(0, 10, 2).records(10, 12, secondFromM).timer(12, 4).timer(15, 0);
        fit.records(15, 16, secondFromM + 6).lap(10, 12).lap(12, 16).session(10, 16, 1, {u32(8, 3000)});
        const std::vector<Activity> legs = readContents(fit.file())->activities;
        ASSERT_EQ(legs.size(), 2);
        EXPECT_TRUE(legs[0].summary.isMultisportLeg);
        EXPECT_EQ(legs[0].samples.size(), 10);
        EXPECT_EQ(legs[0].laps.size(), 1);
        EXPECT_TRUE(legs[0].pauses.empty());
        EXPECT_THAT(legs[1].samples.elapsedS, ElementsAre(0, 1, 2, 5, 6));
        EXPECT_EQ(legs[1].samples.distanceM.at(4), secondFromM > 0 ? 12 : 9);
        EXPECT_EQ(legs[1].laps.at(1).startS, 2);
        EXPECT_THAT(legs[1].pauses, ElementsAre(FieldsAre(2, 5)));
    }
}

TEST(FitActivity, LapsHaveRolesAndKnowWhatEndedThem)
{
    RawFit fit;
    fit.message(27, {u16(254, 0), u8(7, 2)}).message(27, {u16(254, 1), u8(7, 4)});
    fit.lap(0, 10, {u8(24, 2), u16(71, 0)}).lap(10, 20, {u8(24, 1), u16(71, 0)}).lap(20, 30, {u8(24, 1), u16(71, 1)});
    fit.lap(30, 40, {u8(24, 2), u8(23, 5)})
        .lap(40, 70, {u32(9, 100'000)})
        .lap(70, 80, {u8(24, 0)})
        .lap(80, 90, {u8(24, 7), u8(23, 3)});
    std::vector<std::pair<LapRole, bool>> got;
    for (const Lap& lap : onlyActivity(fit.session(0, 90).file()).laps) {
        got.emplace_back(lap.role, lap.isAutomatic);
    }
    using enum LapRole;
    EXPECT_THAT(got, ElementsAre(FieldsAre(WarmUp, true), FieldsAre(WarmUp, false), FieldsAre(Rest, false),
                                 FieldsAre(Active, true), FieldsAre(Active, true), FieldsAre(Active, false),
                                 FieldsAre(CoolDown, false)));
}

TEST(FitActivity, APoolSwimLeavesItsRestsOut)
{
    RawFit fit;
    fit.timer(0, 0);
    // As on old watches, neither a record nor the length that follows it has a timestamp.
    const auto length = [&](int fromS, int seconds, int type, std::int64_t totalM) {
        fit.message(20, {u32(5, 100 * totalM)})
            .message(101, {u32(2, rawStart + fromS), u32(4, std::int64_t{1000} * seconds), u8(12, type)});
    };
    length(0, 25, 1, 25);
    length(25, 30, 1, 50);
    length(55, 45, 0, 50);
    fit.lap(0, 55, {u32(9, 5000)}).lap(55, 100, {u32(9, 0)});
    const Activity swim = onlyActivity(fit.session(0, 100, 5, {u8(6, 17)}).file());
    EXPECT_EQ(swim.swimTimeS, 55);
    EXPECT_THAT(swim.samples.elapsedS, ElementsAre(25, 55, 100));
    EXPECT_EQ(swim.laps.at(0).role, LapRole::Active);
    EXPECT_EQ(swim.laps.at(1).role, LapRole::Rest);
}

TEST(FitActivity, EachLegHasTheThresholdsOfItsSport)
{
    RawFit fit;
    fit.message(3, {u8(8, 48), u8(11, 185)});
    fit.message(12, {u8(0, 2)}).message(7, {u8(1, 180), u8(2, 0), u16(3, 240)}).session(0, 10, 2);
    fit.message(12, {u8(0, 1)}).message(7, {u8(2, 165), u16(3, 390)}).session(10, 20, 1);
    fit.session(20, 30, 2, {u16(45, 250)}).message(216, {u16(0, 18), u16(1, 2), u8(12, 51), u8(13, 160)});
    fit.message(216, {u16(0, 19), u16(1, 0), u8(11, 199)});
    const std::vector<Activity> legs = readContents(fit.file())->activities;
    EXPECT_THAT(legs.at(0).deviceThresholds, FieldsAre(180, 48, std::nullopt, 240));
    EXPECT_THAT(legs.at(1).deviceThresholds, FieldsAre(185, 48, 165, std::nullopt));
    EXPECT_THAT(legs.at(2).deviceThresholds, FieldsAre(180, 51, 160, 250));
}

} // namespace debrief::test
