#include "RawFit.h"
#include "Soundness.h"

#include <random>

namespace debrief::test {
namespace {

/// Has every kind of message that is read.
QByteArray smallBrickFile()
{
    RawFit fit;
    fit.message(12, {u8(0, 2)}).message(7, {u8(1, 180)}).message(26, {rawText(8, "Brick")});
    fit.message(206, {u8(0, 0), u8(1, 0), u8(2, 0x84), rawText(3, "Power")});
    fit.timer(0, 0).records(0, 5).timer(5, 4).timer(9, 0).records(9, 12, 15).lap(0, 13).session(0, 13, 2);
    fit.message(12, {u8(0, 1)}).records(13, 18, 27).record(19, {u32(0, 6000), u32(1, 6000)}, {{0, 0, "\x10\x01"}});
    fit.message(20, {{8, 0x0D, "abc"}}, {}, 0x80 | 20).message(101, {u32(2, rawStart), u32(4, 900), u8(12, 1)});
    fit.message(132, {u32(253, rawStart), u8(6, 100), u32(9, 0)}).message(132, {{6, 2, "dd"}, {10, 0x0D, "abc"}});
    return fit.lap(13, 20).session(13, 20).message(34, {u32(253, rawStart + 20), u32(5, rawStart + 3620)}).file();
}

TEST(FitDamage, ACutFileIsRebuiltWithoutItsPausesAndGaps)
{
    RawFit fit;
    fit.message(12, {u8(0, 1), u8(1, 3)});
    const auto climb = [&](int fromS, int fromM, int altitudeM) {
        for (int i = 0; i <= 100; ++i) {
            fit.record(fromS + i,
                       {u32(5, std::int64_t{100} * (fromM + 3 * i)), u16(2, 5 * (500 + altitudeM) + i), u8(3, 150)});
        }
    };
    climb(0, 0, 100);
    fit.timer(100, 4).timer(400, 0);
    climb(400, 2000, 900);
    climb(1101, 9000, 1800);
    const Activity run = onlyActivity(fit.session(0, 1201).file().chopped(10), "cut short");
    EXPECT_EQ(run.summary.sport, Sport::Running);
    EXPECT_EQ(run.summary.surface, Surface::Trail);
    EXPECT_EQ(run.summary.elapsedS, 1201);
    EXPECT_NEAR(run.summary.timerS, 300, 1);
    EXPECT_EQ(run.summary.distanceM, 900);
    EXPECT_NEAR(run.summary.ascentM.value(), 60, 9);
    EXPECT_EQ(run.summary.avgHeartRateBpm, 150);
}

TEST(FitDamage, TheLegThatWasCutIsKeptToo)
{
    RawFit fit;
    fit.records(0, 99).session(0, 100, 2).message(12, {u8(0, 1)}).records(100, 300, 300);
    const std::vector<Activity> legs = readContents(fit.file().chopped(5))->activities;
    ASSERT_EQ(legs.size(), 2);
    EXPECT_EQ(legs[0].summary.elapsedS, 100);
    EXPECT_EQ(legs[1].summary.sport, Sport::Running);
    EXPECT_EQ(legs[1].summary.timerS, 199);
}

TEST(FitDamage, AFileThatWasNeverFinishedHasNoSize)
{
    const QByteArray file = RawFit().records(0, 60).file().chopped(2).replace(4, 4, QByteArray(4, 0));
    EXPECT_EQ(onlyActivity(file, "cut short").summary.timerS, 60);
}

TEST(FitDamage, AnUndefinedSlotEndsWhatCanBeRead)
{
    EXPECT_EQ(onlyActivity(RawFit().records(0, 9).bytes("\x05").records(10, 20).file(), "is damaged").samples.size(),
              10);
    EXPECT_EQ(readContents(RawFit().bytes("\x05").records(0, 9).file()).error().code, ErrorCode::Damaged);
}

TEST(FitDamage, WithABadChecksumTheRecordsMustBearTheTotalsOut)
{
    QByteArray file = RawFit().records(0, 60).session(0, 400'000, 1, {u32(9, 4'000'000)}).file();
    file.back() = static_cast<char>(~file.back());
    const ActivitySummary run = onlyActivity(file, "checksum").summary;
    EXPECT_EQ(run.timerS, 60);
    EXPECT_EQ(run.distanceM, 180);
}

TEST(FitDamage, EveryCutIsNoticedAndKeepsWhatCameBefore)
{
    const QByteArray file = smallBrickFile();
    std::size_t mostSamples = 0;
    for (qsizetype size = 0; size < file.size(); ++size) {
        SCOPED_TRACE(size);
        const auto contents = readContents(file.first(size));
        std::size_t samples = 0;
        for (const Activity& activity : contents.value_or(FileContents{}).activities) {
            EXPECT_EQ(brokenPromise(activity), "");
            samples += activity.samples.size();
        }
        EXPECT_TRUE(!contents || !contents->warnings.isEmpty());
        EXPECT_GE(samples, std::exchange(mostSamples, samples));
    }
    EXPECT_EQ(mostSamples, 18);
}

TEST(FitDamage, NoCorruptionYieldsAnUnsoundActivity)
{
    const QByteArray sound = smallBrickFile();
    std::mt19937 random(1);
    int readCount = 0;
    for (int round = 0; round < 4000; ++round) {
        QByteArray file = sound.chopped(2);
        for (int i = 0; i <= round % 6; ++i) {
            file[static_cast<qsizetype>(random() % static_cast<std::size_t>(file.size()))] =
                static_cast<char>(random());
        }
        // Every other file has a true checksum, as if the device itself had written nonsense.
        file += round % 2 == 0 ? sound.last(2) : littleEndian(formats::fit::crcOf(file), 2);
        for (const Activity& activity : readContents(file).value_or(FileContents{}).activities) {
            ASSERT_EQ(brokenPromise(activity), "") << round;
            ++readCount;
        }
    }
    EXPECT_GT(readCount, 2000);
}

} // namespace
} // namespace debrief::test
