#include "RawFit.h"
#include "formats/Limits.h"

namespace debrief::test {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(FitContainer, TheCrcIsArc)
{
    EXPECT_EQ(formats::fit::crcOf("123456789"), 0xBB3D);
}

TEST(FitContainer, TheCrcOfAnyLengthIsThatWorkedOutBitByBit)
{
    QByteArray bytes;
    unsigned expected = 0;
    for (unsigned length = 0; length < 700; ++length) {
        ASSERT_EQ(formats::fit::crcOf(bytes), expected) << length;
        const unsigned byte = (length * 167U + 13U) & 0xFFU;
        bytes += static_cast<char>(byte);
        expected ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            expected = (expected >> 1U) ^ ((expected & 1U) != 0 ? 0xA001U : 0);
        }
    }
}

TEST(FitContainer, OtherFilesAreUnsupported)
{
    for (const char* bytes : {"", ".FIT", "<?xml version=\"1.0\"?><html/>"}) {
        EXPECT_EQ(readContents(bytes).error().code, ErrorCode::Unsupported);
    }
}

TEST(FitContainer, BothByteOrdersReadTheSame)
{
    for (const bool isBigEndian : {false, true}) {
        const Activity run = onlyActivity(RawFit(rawStart, 4, isBigEndian).records(0, 2).session(0, 2).file());
        EXPECT_EQ(run.summary.startUnixS, rawEpochUnixS + rawStart);
        EXPECT_EQ(run.summary.device, "Garmin");
        EXPECT_THAT(valuesOf(run, &Samples::distanceM), ElementsAre(0, 3, 6));
    }
}

TEST(FitContainer, CompressedTimestampsRollOver)
{
    static_assert(rawStart % 32 == 0);
    RawFit fit;
    fit.record(0, {u8(3, 100)});
    for (const int offset : {30, 2, 1}) {
        fit.message(20, {u8(3, 100)}, {}, 0x80 | offset);
    }
    EXPECT_THAT(onlyActivity(fit.session(0, 65).file()).samples.elapsedS, ElementsAre(0, 30, 34, 65));
}

TEST(FitContainer, FieldsAreReadByTheirOwnTypeAndSize)
{
    const RawField oddSize{5, 0x86, "\x01"};
    const RawField belowZero{13, 0x01, "\xF6"};
    const RawField unknownType{200, 0x1F, "abc"};
    const Activity run = onlyActivity(RawFit()
                                          .message(999, {u32(1, 1)})
                                          .record(0, {oddSize, unknownType, u32(3, 150), belowZero})
                                          .session(0, 9)
                                          .file());
    EXPECT_EQ(run.samples.heartRateBpm.at(0), 150);
    EXPECT_EQ(run.samples.temperatureC.at(0), -10);
    EXPECT_TRUE(run.samples.distanceM.empty());
}

TEST(FitContainer, TextEndsAtANulOrAtTheFieldsEnd)
{
    for (const QByteArray& name :
         {QByteArray("H\xC3\xBCgel"), QByteArray("H\xC3\xBCgel\0\xFFx", 9), QByteArray("H\xC3\xBCgel\xC3")}) {
        EXPECT_EQ(onlyActivity(RawFit().session(0, 9).message(26, {rawText(8, name)}).file()).summary.name, "Hügel");
    }
}

TEST(FitContainer, FilesLaidEndToEndAreSeparateOutings)
{
    const QByteArray both = RawFit().records(0, 5).session(0, 5).file() +
                            RawFit(rawStart + 9'000'000).records(0, 7).session(0, 7, 2).file();
    const FileContents contents = readContents(both + QByteArray(100, 0)).value();
    ASSERT_EQ(contents.activities.size(), 2);
    EXPECT_TRUE(contents.warnings.isEmpty());
    EXPECT_FALSE(contents.activities[0].summary.isMultisportLeg);
    EXPECT_EQ(contents.activities[1].samples.size(), 8);
}

TEST(FitContainer, FilesWithoutTrainingSayWhatTheyAre)
{
    const std::map<int, const char*> words{
        {6, "course"}, {5, "planned workout"}, {2, "settings"}, {32, "monitoring"}, {49, "other data"}};
    for (const auto& [type, word] : words) {
        const FileContents contents = readContents(RawFit(rawStart, type).records(0, 9).file()).value();
        EXPECT_TRUE(contents.activities.empty());
        EXPECT_THAT(contents.skipReason.toStdString(), HasSubstr(word));
    }
    EXPECT_THAT(readContents(RawFit().file())->skipReason.toStdString(), HasSubstr("no recorded training"));
}

TEST(FitContainer, MoreThanTheLimitsIsRefused)
{
    RawFit sessions;
    for (int i = 0; i <= static_cast<int>(maxActivitiesPerFile); ++i) {
        sessions.session(i, i + 1);
    }
    const Error error = readContents(sessions.file()).error();
    EXPECT_EQ(error.code, ErrorCode::TooLarge);
    EXPECT_THAT(error.message.toStdString(), HasSubstr("200 activities"));

    // A message without fields takes one byte.
    const QByteArray laps = RawFit().message(19, {}).bytes(QByteArray(maxMarksPerFile, 0)).file();
    EXPECT_THAT(readContents(laps).error().message.toStdString(), HasSubstr("100,000 laps"));
}

} // namespace debrief::test
