#include "store/Originals.h"

#include "store/Query.h"
#include "store/RecordDifferences.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QtEndian>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Each has a time and a distance that rise, a noisy reading, and bytes that stay.
QByteArray risingRecords(quint32 count, int recordBytes)
{
    QRandomGenerator random(1);
    QByteArray bytes;
    for (quint32 i = 0; i < count; ++i) {
        QByteArray record = QByteArray("bytes of a record that stay as they are").first(recordBytes);
        qToLittleEndian(1'000'000'000 + i, record.data() + 1);
        qToLittleEndian(301 * i, record.data() + 5);
        record[9] = static_cast<char>(140 + random.bounded(4));
        bytes += record;
    }
    return bytes;
}

class Originals : public testing::Test {
protected:
    void storeBytes(const QByteArray& compressed) { execute(*database, "UPDATE original SET bytes = ?", compressed); }

    [[nodiscard]] QByteArray storedBytes() const
    {
        return Query(*database, "SELECT bytes FROM original").run().single<QByteArray>().value();
    }

    const QByteArray hour = risingRecords(3600, 25);
    const PackedOriginal packed = packOriginal(hour, FileFormat::Fit);
    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("db")).value();
};

} // namespace

TEST_F(Originals, TheLengthOfRecordsIsFound)
{
    for (const int recordBytes : {11, 25, 38}) {
        EXPECT_EQ(likelyRecordBytes(risingRecords(200, recordBytes)), recordBytes);
    }
    EXPECT_EQ(likelyRecordBytes(risingRecords(3, 25)), 0);
}

TEST_F(Originals, RecordsPackSmallerAsDifferences)
{
    EXPECT_LT(packed.compressed.size(), packOriginal(hour, FileFormat::Csv).compressed.size());
}

TEST_F(Originals, AFileOfAnyLengthComesBackAsItWas)
{
    for (const int size : {1, 24, 799, 800, 801, 4097, 90'000, 300'001}) {
        const QByteArray bytes = hour.repeated(4).first(size);
        const PackedOriginal original = packOriginal(bytes, FileFormat::Fit);
        ASSERT_TRUE(insertOriginal(*database, original));
        EXPECT_TRUE(loadOriginal(*database, original.hash) == bytes) << size;
        EXPECT_TRUE(openOriginal(*database, original.hash).bytes == bytes) << size;
    }
    EXPECT_EQ(countDamagedOriginals(*database), 0);
}

TEST_F(Originals, OneInPlainZstdIsReadAndLeftAsItIs)
{
    const QByteArray plain = packOriginal(hour, FileFormat::Csv).compressed;
    ASSERT_TRUE(insertOriginal(*database, {packed.hash, FileFormat::Fit, plain}));
    EXPECT_TRUE(loadOriginal(*database, packed.hash) == hour);
    EXPECT_FALSE(insertOriginal(*database, packed));
    EXPECT_TRUE(storedBytes() == plain);
}

TEST_F(Originals, DamageToTheMarkOfDifferencesIsNoticedAndMended)
{
    constexpr int markBytes = 9;
    ASSERT_TRUE(insertOriginal(*database, packed));
    for (int i = 0; i < markBytes; ++i) {
        QByteArray changed = packed.compressed;
        changed[i] = static_cast<char>(changed[i] == 0 ? 0xFF : 0);
        for (const QByteArray& damaged : {changed, packed.compressed.first(i + 1)}) {
            storeBytes(damaged);
            EXPECT_EQ(countDamagedOriginals(*database), 1) << i;
            EXPECT_THROW(std::ignore = loadOriginal(*database, packed.hash), StoreFailure) << i;
            EXPECT_FALSE(insertOriginal(*database, packed));
            EXPECT_TRUE(storedBytes() == packed.compressed) << i;
        }
    }
}

} // namespace debrief::test
