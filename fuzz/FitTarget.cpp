// FIT, on through the figures of each activity.

#include "formats/RawFit.h"
#include "formats/fit/FitEncoder.h"
#include "fuzz/Files.h"
#include "fuzz/Target.h"

#include <QtEndian>

namespace debrief::fuzz {
namespace {

/// What the encoder never writes.
QByteArrayList handMadeFitSeeds()
{
    using namespace test;
    const RawField packedDistance{8, 0x0D, littleEndian(0x0C8'15E, 3)};
    const RawField beats{6, 0x02, QByteArray(8, '\x78')};
    const RawField beatTimes{10, 0x0D, QByteArray("\x00\x02\x40\x00\x06\x80\x00\x0A\xC0\x00\x0E\x00", 12)};
    return {
        RawFit(rawStart, 4, true).timer(0, 0).records(0, 3).timer(3, 4).timer(60, 0).records(60, 62, 9).file(),
        RawFit(5000).records(0, 2).session(0, 2).message(34, {u32(253, 5002), u32(5, rawStart)}).file(),
        RawFit()
            .message(206, {u8(0, 0), u8(1, 0), u8(2, 0x84), rawText(3, "Power"), u8(15, 7)})
            .record(0, {packedDistance, u32(0, 560'000'000), u32(1, 95'000'000)}, {{0, 0, littleEndian(250, 2)}})
            .message(20, {packedDistance}, {}, 0x85)
            .lap(0, 5)
            .session(0, 5)
            .file(),
        RawFit()
            .records(0, 2)
            .message(101, {u32(253, rawStart + 30), u32(2, rawStart), u32(3, 30'000), u32(4, 30'000), u8(12, 1)})
            .session(0, 40, 5, {u8(6, 17), u16(44, 2500)})
            .message(132, {u32(253, rawStart), u32(9, 0), u8(6, 120)})
            .message(132, {beats, beatTimes})
            .file(),
        RawFit(rawStart, 68).message(370, {u32(253, rawStart), u16(0, 52 * 128), u16(1, 55 * 128)}).file(),
    };
}

QByteArrayList fitSeeds()
{
    QByteArrayList seeds = handMadeFitSeeds();
    seeds << seeds[0] + seeds[2];
    // Long enough for the analysis of gait, which needs minutes of steady running.
    for (const Activity& activity : demoActivities(250)) {
        seeds << encodeFit({&activity, 1});
    }
    return seeds << encodeFit(demoActivities(3));
}

/// Nearly every mutation breaks the size or the checksum, and a reader trusts a damaged file less.
QByteArray withSizeAndChecksum(QByteArray file)
{
    constexpr qsizetype crcBytes = 2;
    constexpr qsizetype sizeAt = 4;
    const qsizetype headerBytes = std::max<qsizetype>(file.isEmpty() ? 0 : static_cast<quint8>(file.at(0)), 12);
    if (file.size() < headerBytes + crcBytes) {
        return file;
    }
    file.chop(crcBytes);
    qToLittleEndian(static_cast<quint32>(file.size() - headerBytes), file.data() + sizeAt);
    return file + test::littleEndian(formats::fit::crcOf(file), crcBytes);
}

void checkFit(const QByteArray& input)
{
    checkFile(input);
    if (const QByteArray mended = withSizeAndChecksum(input); mended != input) {
        checkFile(mended);
    }
}

} // namespace

Target fitTarget()
{
    return {fitSeeds, checkFit};
}

} // namespace debrief::fuzz
