// Tracks as phones record them: positions and heights with errors, and no totals.

#include "PhoneTrack.h"
#include "RawFit.h"
#include "formats/SportWords.h"

namespace debrief::test {
namespace {

double longestIntervalS(const Samples& samples)
{
    double longestS = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        longestS = std::max(longestS, samples.elapsedS[i] - samples.elapsedS[i - 1]);
    }
    return longestS;
}

std::vector<Stretch> timesOver(int count, const std::vector<Stretch>& round)
{
    std::vector<Stretch> all;
    for (int i = 0; i < count; ++i) {
        all.insert(all.end(), round.begin(), round.end());
    }
    return all;
}

Sport sportGuessedFor(const std::vector<Stretch>& stretches)
{
    const Activity activity = cleaned(phoneGpx({every(2, phonePoints(stretches))}, ""));
    EXPECT_TRUE(activity.repairs.isSportGuessed);
    return activity.summary.sport;
}

} // namespace

TEST(CleanTrack, AnOrdinaryRunNeedsNoRepair)
{
    const Activity run = cleaned(phoneGpx({phonePoints({{.seconds = 1200}})}));
    EXPECT_EQ(run.repairs, Repairs{});
    EXPECT_NEAR(*run.summary.distanceM, 3600, 25);
}

TEST(CleanTrack, AJumpAwayAndBackAddsNothing)
{
    for (const int intervalS : {1, 5}) {
        PhonePoints points = every(intervalS, phonePoints({{.seconds = 1200}}));
        const std::size_t third = points.size() / 3;
        points[third].eastM += 2000;
        for (std::size_t i = 2 * third; i < 2 * third + 4; ++i) {
            points[i].northM -= 120;
        }
        const Activity run = cleaned(phoneGpx({points}));
        EXPECT_EQ(run.repairs.gpsJumpCount, 2);
        EXPECT_NEAR(*run.summary.distanceM, 3600, 30);
        EXPECT_LT(fastestStepMps(run.samples), 4.5);
    }
}

TEST(CleanTrack, AFirstFixFromElsewhereAddsNothing)
{
    PhonePoints points = phonePoints({{.seconds = 600}});
    points.front().eastM += 40'000;
    const Activity run = cleaned(phoneGpx({points}));
    EXPECT_EQ(run.repairs.gpsJumpCount, 1);
    EXPECT_NEAR(*run.summary.distanceM, 1800, 25);
}

TEST(CleanTrack, SparseLoggingKeepsItsTurnAndIsFilledIn)
{
    const Activity run =
        cleaned(phoneGpx({every(150, phonePoints({{.seconds = 900}, {.seconds = 901, .speedMps = -3}}))}));
    EXPECT_EQ(run.repairs, Repairs{});
    EXPECT_EQ(run.summary.timerS, 1800);
    EXPECT_NEAR(*run.summary.distanceM, 5400, 30);
    EXPECT_LE(longestIntervalS(run.samples), 30);
}

TEST(CleanTrack, StandingAddsNoDistanceAndASlowClimbDoes)
{
    const Activity run =
        cleaned(phoneGpx({phonePoints({{.seconds = 300}, {.seconds = 900, .speedMps = 0}, {.seconds = 300}}, 3)}));
    EXPECT_NEAR(*run.summary.distanceM, 1800, 45);
    EXPECT_GT(run.repairs.wanderM, 300);
    const Activity climb = cleaned(phoneGpx({phonePoints({{.seconds = 2400, .speedMps = 0.2}}, 1)}, "hiking"));
    EXPECT_NEAR(*climb.summary.distanceM, 480, 40);
}

TEST(CleanTrack, ALostSignalKeepsTimeAndDistanceButAStopIsAPause)
{
    const PhonePoints points = phonePoints({{.seconds = 900, .pauseAfterS = 300}, {.seconds = 300}});
    const std::vector<PhonePoints> segments{without(200, 9000, points), without(-1, 320, without(899, 9000, points)),
                                            without(-1, 1200, points)};
    for (const QByteArray& file : {phoneGpx({without(200, 320, points)}), phoneGpx(segments)}) {
        const Activity run = cleaned(file);
        EXPECT_EQ(run.repairs.signalGapS, 120);
        EXPECT_NEAR(run.summary.timerS, 1200, 2);
        EXPECT_NEAR(*run.summary.distanceM, 3600, 30);
        EXPECT_EQ(run.pauses.size(), 1);
    }
}

TEST(CleanTrack, AGapThatWasNotRunIsAPause)
{
    for (const Stretch& unseen : {Stretch{120, 1}, Stretch{120, 15}, Stretch{900, 3}}) {
        const PhonePoints points = phonePoints({{.seconds = 300}, unseen, {.seconds = 300}});
        const Activity run = cleaned(phoneGpx({without(300, 300 + unseen.seconds, points)}));
        EXPECT_EQ(run.repairs.signalGapS, 0);
        EXPECT_NEAR(run.summary.timerS, 600, 2);
        EXPECT_NEAR(*run.summary.distanceM, 1800, 20);
    }
}

TEST(CleanTrack, TheDriveHomeIsLeftOutOfTheTotals)
{
    const Activity run = cleaned(phoneGpx({phonePoints({{.seconds = 1200}, {200, 13}, {40, 0}, {200, 11}})}));
    EXPECT_NEAR(run.summary.timerS, 1200, 15);
    EXPECT_NEAR(*run.summary.distanceM, 3600, 50);
    EXPECT_NEAR(run.repairs.vehicleM, 4800, 50);
    EXPECT_EQ(std::tie(run.repairs.excessDistanceM, run.repairs.excessTimerS), std::tuple(0, 0));
}

TEST(CleanTrack, NoiseIsNoAscentAndHillsAre)
{
    const std::vector<Stretch> hills =
        timesOver(4, {{.seconds = 300, .grade = 0.05}, {.seconds = 300, .grade = -0.05}});
    for (const int intervalS : {1, 5}) {
        const Activity flat = cleaned(phoneGpx({every(intervalS, phonePoints({{.seconds = 3000}}, 2, 3))}));
        EXPECT_LT(flat.summary.ascentM, 25);
        const auto [lowestM, highestM] = std::ranges::minmax(flat.samples.altitudeM.rawValues());
        EXPECT_LT(highestM - lowestM, 11);
        EXPECT_NEAR(*cleaned(phoneGpx({every(intervalS, phonePoints(hills, 2, 3))})).summary.ascentM, 180, 30);
    }
    EXPECT_NEAR(*cleaned(phoneGpx({phonePoints(hills)})).summary.ascentM, 180, 1);
}

TEST(CleanTrack, FindingTheAltitudeIsNoClimb)
{
    PhonePoints points = phonePoints({{.seconds = 600}});
    std::for_each_n(points.begin(), 20, [](PhonePoint& point) { point.altitudeM = 0; });
    const Activity run = cleaned(phoneGpx({points}));
    EXPECT_EQ(run.summary.ascentM, 0);
    EXPECT_EQ(run.samples.altitudeM.at(0), 500);

    // The first height after a pause is false, which says nothing of those before the pause.
    points = phonePoints({{.seconds = 200, .pauseAfterS = 100}, {.seconds = 400}});
    points[200].altitudeM = 440;
    EXPECT_THAT(valuesOf(cleaned(phoneGpx({points})), &Samples::altitudeM), testing::Each(500));
}

TEST(CleanTrack, WhatIsWrittenTwiceCountsOnce)
{
    const PhonePoints points = phonePoints({{.seconds = 601}});
    const Activity once = cleaned(phoneGpx({points}));
    const Activity twice = cleaned(phoneGpx({points, points}));
    const Activity overlapping = cleaned(phoneGpx({without(400, 900, points), without(-1, 300, points)}));
    for (const Activity& run : {twice, overlapping}) {
        EXPECT_EQ(std::tie(run.summary.timerS, run.summary.distanceM), std::tuple(600, once.summary.distanceM));
    }
    EXPECT_EQ(twice.repairs.repeatedS, 600);
    EXPECT_EQ(overlapping.repairs.repeatedS, 100);
}

TEST(CleanTrack, OnlyAFirstFixSetsTheClock)
{
    PhonePoints points = phonePoints({{.seconds = 900}});
    std::for_each_n(points.begin(), 100, [](PhonePoint& point) { point.atS -= 7200; });
    EXPECT_EQ(cleaned(phoneGpx({points})).summary.elapsedS, 7200 + 899);

    QByteArrayList lines = phoneGpx({points}).split('\n');
    std::for_each_n(lines.begin(), 100, [](QByteArray& line) { line.replace("lat=", "none="); });
    const Activity run = cleaned(lines.join());
    EXPECT_EQ(std::tie(run.summary.startUnixS, run.summary.elapsedS), std::tuple(1'780'000'000, 899));
    EXPECT_EQ(run.repairs.clockShiftS, 7200);
}

TEST(CleanTrack, AnUnnamedSportIsToldByTheSpeedOnTheMove)
{
    EXPECT_EQ(sportGuessedFor(timesOver(4, {{200, 6.4}, {200, 0}})), Sport::Cycling);
    EXPECT_EQ(sportGuessedFor(timesOver(2, {{500, 2.5}, {100, 11}})), Sport::Cycling);
    EXPECT_EQ(sportGuessedFor({{600, 3.6}, {600, 0}, {600, 3.6}}), Sport::Running);
    EXPECT_EQ(sportGuessedFor({{1200, 3.6}, {300, 12}}), Sport::Running);
    EXPECT_EQ(sportGuessedFor({{900, 1.2}, {300, 3.2}}), Sport::Running);
    EXPECT_EQ(sportGuessedFor({{1200, 1.4}}), Sport::Walking);
    EXPECT_EQ(sportGuessedFor({{1200, 25}}), Sport::Other);
}

TEST(CleanTrack, TheZoneIsThatOfTheNearestTown)
{
    const PhonePoints points = phonePoints({{.seconds = 60}});
    const auto offsetAt = [&](formats::Position start, const char* type = "running") {
        return cleaned(phoneGpx({points}, type, start)).summary.utcOffsetS;
    };
    EXPECT_EQ(offsetAt({-33.8, 151.05}), 10 * 3600);
    EXPECT_EQ(offsetAt({50.6, 9.4}), 2 * 3600);
    EXPECT_EQ(offsetAt({19.1, 72.9}), 19'800);
    EXPECT_EQ(offsetAt({-16.8, 180}), 12 * 3600);
    EXPECT_EQ(offsetAt({-50, -130}), std::nullopt);
    EXPECT_EQ(offsetAt({-11.6, 166.9}, "VirtualRide"), std::nullopt);

    const QByteArray file = phoneGpx({points});
    EXPECT_EQ(cleaned(QByteArray(file).replace("Z<", "-03:00<")).summary.utcOffsetS, -3 * 3600);
    EXPECT_EQ(cleaned(QByteArray(file).replace("Z<", "<")).summary.utcOffsetS, std::nullopt);
    EXPECT_EQ(cleaned(QByteArray(file).replace("Phone", "Zwift")).summary.utcOffsetS, std::nullopt);
}

TEST(CleanTrack, TheDateLineIsNoJump)
{
    const Activity run = cleaned(phoneGpx({phonePoints({{.seconds = 600}})}, "running", {-16.8, 180}));
    EXPECT_EQ(run.repairs, Repairs{});
    EXPECT_NEAR(*run.summary.distanceM, 1800, 20);
}

TEST(CleanTrack, AnEBikeIsToldByItsType)
{
    for (const char* type : {"EBikeRide", "e_bike_fitness", "E-Mountain Bike Ride", "eMTB", "Vélo électrique",
                             "Bicicleta eléctrica", "Elektrische fiets", "Pedelec", "電動自転車"}) {
        const auto named = formats::sportOfType(type).value_or(formats::NamedSport{});
        EXPECT_EQ(std::tie(named.sport, named.isMotorAssisted), std::tuple(Sport::Cycling, true)) << type;
    }
    for (const char* type : {"Exercise Bike", "mountain_biking", "Elliptical"}) {
        EXPECT_FALSE(formats::sportOfType(type)->isMotorAssisted) << type;
    }
    const QByteArray untyped = phoneGpx({phonePoints({{60, 7}})}, "");
    EXPECT_TRUE(cleaned(QByteArray(untyped).replace("<type>", "<type>EBikeRide")).isMotorAssisted);
    EXPECT_TRUE(cleaned(QByteArray(untyped).replace("<type>", "<name>Lunch E-Bike Ride</name><type>")).isMotorAssisted);
    EXPECT_FALSE(cleaned(untyped).isMotorAssisted);
}

} // namespace debrief::test
