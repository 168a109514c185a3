#include "RawFit.h"

#include <QDateTime>

namespace debrief::test {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(FitTime, TheOffsetIsRoundedOrDropped)
{
    const std::map<std::int64_t, std::optional<int>> offsets{{3602, 3600},           {20'700, 20'700},
                                                             {-18'000, -18'000},     {50'400, 50'400},
                                                             {54'000, std::nullopt}, {-rawStart, std::nullopt}};
    for (const auto& [statedS, wantedS] : offsets) {
        const QByteArray file =
            RawFit().session(0, 9).message(34, {u32(253, rawStart + 9), u32(5, rawStart + 9 + statedS)}).file();
        EXPECT_EQ(onlyActivity(file).summary.utcOffsetS, wantedS);
    }
}

TEST(FitTime, ASummaryAtTheFrontMayBeStampedWithTheStart)
{
    for (const int localIsAtS : {0, 1300}) {
        RawFit fit;
        fit.message(34, {u32(253, rawStart), u32(5, rawStart + 7200 + localIsAtS)})
            .session(0, 1300, 1, {u32(253, rawStart)});
        const Activity run = onlyActivity(fit.records(0, 1300).file());
        EXPECT_EQ(run.summary.utcOffsetS, 7200);
        EXPECT_EQ(run.summary.elapsedS, 1300);
        EXPECT_EQ(run.samples.size(), 1301);
    }
}

TEST(FitTime, AnUnsetClockIsPlacedByTheLocalTime)
{
    const Activity run = onlyActivity(
        RawFit(500).records(0, 9).lap(0, 9).session(0, 9).message(34, {u32(253, 509), u32(5, rawStart + 9)}).file());
    EXPECT_EQ(run.summary.startUnixS, rawEpochUnixS + rawStart);
    EXPECT_EQ(run.summary.utcOffsetS, 0);
    EXPECT_TRUE(run.summary.isDatedBySaving);
    EXPECT_EQ(run.samples.size(), 10);
    EXPECT_EQ(run.laps.size(), 1);
}

TEST(FitTime, AnUnsetClockIsPlacedByAnyOtherDate)
{
    RawFit setOnTheWay(500);
    setOnTheWay.records(0, 4).records(rawStart - 495, rawStart - 491, 15).session(0, 9);
    for (const RawFit& fit : {setOnTheWay, RawFit(500).records(0, 9).session(0, 9, 1, {u32(253, rawStart + 9)})}) {
        const Activity run = onlyActivity(fit.file());
        EXPECT_EQ(run.summary.startUnixS, rawEpochUnixS + rawStart);
        EXPECT_EQ(run.samples.size(), 10);
    }
}

TEST(FitTime, AFileThatNothingDatesIsKeptWithAWarning)
{
    constexpr std::int64_t year2090 = 3'170'000'000;
    for (const std::int64_t start : {std::int64_t{500}, year2090}) {
        const Activity run = onlyActivity(RawFit(start).records(0, 9).session(0, 9).file(), "date is a guess");
        EXPECT_THAT(QDateTime::fromSecsSinceEpoch(run.summary.startUnixS).date().year(),
                    testing::AllOf(testing::Ge(2000), testing::Le(2008)));
        EXPECT_EQ(run.samples.size(), 10);
        EXPECT_EQ(onlyActivity(RawFit(start).session(0, 9).file(), "date is a guess").summary.startUnixS,
                  run.summary.startUnixS);
    }
}

TEST(FitTime, TheRecordsCorrectAnImpossibleStart)
{
    for (const std::int64_t start :
         {std::int64_t{7}, rawStart + 86'400, rawStart - 86'400, std::int64_t{3'170'000'000}}) {
        const Activity run =
            onlyActivity(RawFit().records(0, 9).session(0, 9, 1, {u32(2, start)}).file(), "cannot be true");
        EXPECT_EQ(run.summary.startUnixS, rawEpochUnixS + rawStart);
    }
}

TEST(FitTime, EitherTimeStandsInForTheOther)
{
    for (const int missing : {7, 8}) {
        const ActivitySummary run =
            onlyActivity(RawFit().session(0, 600, 1, {u32(missing, 0xFFFFFFFF)}).file()).summary;
        EXPECT_EQ(run.timerS, 600);
        EXPECT_EQ(run.elapsedS, 600);
    }
}

TEST(FitTime, ATimerCannotOutrunTheClock)
{
    RawFit fit;
    fit.records(0, 40).timer(40, 4).timer(60, 0).records(60, 100, 120);
    EXPECT_EQ(onlyActivity(RawFit(fit).session(0, 100, 1, {u32(8, 900'000)}).file(), "cannot be true").summary.timerS,
              80);
    const ActivitySummary endless =
        onlyActivity(fit.session(0, 100, 1, {u32(7, 4'000'000'000), u32(8, 4'000'000'000)}).file(), "cannot be true")
            .summary;
    EXPECT_EQ(endless.timerS, 80);
    EXPECT_EQ(endless.elapsedS, 100);

    const ActivitySummary rounded = onlyActivity(RawFit().session(0, 100, 1, {u32(8, 101'000)}).file()).summary;
    EXPECT_EQ(rounded.timerS, 101);
    EXPECT_EQ(rounded.elapsedS, 101);
}

TEST(FitTime, ASixDayRaceFitsAndAMonthDoesNot)
{
    EXPECT_EQ(onlyActivity(RawFit().session(0, 6 * 86'400).file()).summary.timerS, 6 * 86'400);
    EXPECT_THAT(readContents(RawFit().session(0, 30 * 86'400).file()).error().message.toStdString(),
                testing::HasSubstr("limit of 14 day"));
}

TEST(FitTime, TimerEventsBecomePauses)
{
    RawFit fit;
    fit.timer(0, 0).records(0, 10).timer(10, 1).timer(12, 4).timer(20, 0).timer(21, 0).records(20, 30, 30);
    fit.message(21, {u32(253, rawStart + 25), u8(0, 42), u8(1, 4)}).timer(30, 9);
    const Activity run = onlyActivity(fit.session(0, 50, 1, {u32(8, 20'000)}).file());
    EXPECT_THAT(run.pauses, ElementsAre(FieldsAre(10, 20), FieldsAre(30, 50)));
}

TEST(FitTime, AGapIsAPauseOnlyIfTheTimerMissesIt)
{
    RawFit fit;
    fit.records(0, 100).records(301, 400, 300);
    EXPECT_THAT(onlyActivity(RawFit(fit).session(0, 400, 1, {u32(8, 200'000)}).file()).pauses,
                ElementsAre(FieldsAre(100, 300)));
    EXPECT_THAT(onlyActivity(fit.session(0, 400).file()).pauses, ElementsAre());
}

} // namespace debrief::test
