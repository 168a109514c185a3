#include "store/Originals.h"

#include "store/Query.h"
#include "store/RecordDifferences.h"

#include <QCoreApplication>

#include <xxhash.h>
#define ZSTD_STATIC_LINKING_ONLY // For the name of ZSTD_c_literalCompressionMode, which a shared library takes too.
#include <zstd.h>

namespace debrief {
namespace {

constexpr unsigned long long largestOriginalBytes = 1ULL << 31;
constexpr qsizetype largestHeldOriginalBytes = qsizetype{32} << 20;

/// Leads an original that is stored as the differences of its records. To zstd it is a frame to skip, of one more byte:
/// the length of a record. No original that is too large to hold has it.
constexpr QByteArrayView differencesMark("\x50\x2A\x4D\x18\x01\x00\x00\x00", 8);

/// Of all its frames, or more than the largest where one is damaged.
unsigned long long unpackedSizeOf(QByteArrayView frames)
{
    unsigned long long size = 0;
    while (!frames.isEmpty()) {
        const std::size_t frameBytes = ZSTD_findFrameCompressedSize(frames.data(), frames.size());
        if (ZSTD_isError(frameBytes) != 0) {
            return largestOriginalBytes + 1;
        }
        size += std::min(ZSTD_getFrameContentSize(frames.data(), frames.size()), largestOriginalBytes + 1);
        frames = frames.sliced(static_cast<qsizetype>(frameBytes));
    }
    return size;
}

std::optional<QByteArray> unpackOriginal(const QByteArray& compressed, const QByteArray& hash)
{
    const unsigned long long size = unpackedSizeOf(compressed);
    QByteArray bytes(size <= largestOriginalBytes ? static_cast<qsizetype>(size) : 0, Qt::Uninitialized);
    if (ZSTD_decompress(bytes.data(), bytes.size(), compressed.data(), compressed.size()) != size) {
        return std::nullopt;
    }
    if (compressed.startsWith(differencesMark) && compressed.size() > differencesMark.size()) {
        sumRecordDifferences(bytes, static_cast<std::uint8_t>(compressed[differencesMark.size()]));
    }
    return hashOfOriginal(bytes) == hash ? std::optional(bytes) : std::nullopt;
}

StoreFailure damagedOriginal()
{
    return StoreFailure(
        {ErrorCode::Damaged,
         QCoreApplication::translate(
             "Store", "The stored copy of this workout's file is damaged. Importing the file again mends it.")});
}

QByteArray bytesOfHash(XXH128_hash_t hash)
{
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, hash);
    return {reinterpret_cast<const char*>(canonical.digest), sizeof canonical.digest};
}

/// Gives nothing more at damage, which the hash then tells.
class OriginalStream {
public:
    explicit OriginalStream(QByteArray compressed)
        : m_compressed(std::move(compressed))
        , m_context(ZSTD_createDCtx(), ZSTD_freeDCtx)
    {
        if (!m_context) {
            throw std::bad_alloc();
        }
    }

    QByteArray operator()()
    {
        QByteArray block(static_cast<qsizetype>(ZSTD_DStreamOutSize()), Qt::Uninitialized);
        ZSTD_outBuffer out{block.data(), static_cast<std::size_t>(block.size()), 0};
        ZSTD_inBuffer in{m_compressed.constData(), static_cast<std::size_t>(m_compressed.size()), m_readBytes};
        // A call ends with a frame, and a file that was packed as a stream has many.
        while (ZSTD_isError(ZSTD_decompressStream(m_context.get(), &out, &in)) == 0 && out.pos < out.size &&
               in.pos < in.size) {
        }
        m_readBytes = in.pos;
        block.truncate(static_cast<qsizetype>(out.pos));
        return block;
    }

private:
    QByteArray m_compressed;
    std::size_t m_readBytes = 0;
    std::shared_ptr<ZSTD_DCtx> m_context;
};

bool isOriginalWhole(const QByteArray& compressed, const QByteArray& hash)
{
    if (unpackedSizeOf(compressed) <= largestHeldOriginalBytes) {
        return unpackOriginal(compressed, hash).has_value();
    }
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    if (XXH3_128bits_reset(state.get()) != XXH_OK) {
        throw std::bad_alloc();
    }
    if (unpackedSizeOf(compressed) > largestOriginalBytes) {
        return false;
    }
    OriginalStream stream(compressed);
    for (QByteArray block = stream(); !block.isEmpty(); block = stream()) {
        XXH3_128bits_update(state.get(), block.constData(), block.size());
    }
    return bytesOfHash(XXH3_128bits_digest(state.get())) == hash;
}

QByteArray compressedOriginal(Database& database, const QByteArray& hash)
{
    return Query(database, QStringLiteral("SELECT bytes FROM original WHERE hash = ?"))
        .run(hash)
        .single<QByteArray>()
        .value_or(QByteArray());
}

QByteArray wholeOriginal(const QByteArray& compressed, const QByteArray& hash)
{
    std::optional<QByteArray> bytes = unpackOriginal(compressed, hash);
    if (!bytes) {
        throw damagedOriginal();
    }
    return std::move(*bytes);
}

using ZstdSetting = std::pair<ZSTD_cParameter, int>;

QByteArray zstdFrameOf(const QByteArray& bytes, std::initializer_list<ZstdSetting> settings = {})
{
    constexpr int compressionLevel = 1; // Higher levels save a few percent at twice the time.
    QByteArray compressed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    for (const auto& [parameter, value] : settings) {
        ZSTD_CCtx_setParameter(context.get(), parameter, value);
    }
    const std::size_t size =
        ZSTD_compress2(context.get(), compressed.data(), compressed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // With room for the bound, nothing else can fail.
    }
    return compressed.first(static_cast<qsizetype>(size));
}

QByteArray packedDifferencesOf(const QByteArray& bytes, std::uint8_t recordBytes)
{
    // Differences seldom repeat, but a few values are common. So the search for repeats is all but skipped, and the
    // Huffman coding, which zstd would drop with it, is kept.
    constexpr int searchStepBytes = 1000;
    return differencesMark.toByteArray() + static_cast<char>(recordBytes) +
           zstdFrameOf(recordDifferencesOf(bytes, recordBytes), {{ZSTD_c_targetLength, searchStepBytes},
                                                                 {ZSTD_c_hashLog, ZSTD_HASHLOG_MIN},
                                                                 {ZSTD_c_literalCompressionMode, ZSTD_ps_enable}});
}

} // namespace

QByteArray hashOfOriginal(const QByteArray& bytes)
{
    return bytesOfHash(XXH3_128bits(bytes.data(), bytes.size()));
}

PackedOriginal packOriginal(const QByteArray& bytes, FileFormat format)
{
    const bool hasRecords = format == FileFormat::Fit && bytes.size() <= largestHeldOriginalBytes;
    const std::uint8_t recordBytes = hasRecords ? likelyRecordBytes(bytes) : 0;
    return {hashOfOriginal(bytes), format,
            recordBytes > 0 ? packedDifferencesOf(bytes, recordBytes) : zstdFrameOf(bytes)};
}

OriginalPacker::OriginalPacker()
    : m_hash(XXH3_createState(), XXH3_freeState)
{
    if (XXH3_128bits_reset(m_hash.get()) != XXH_OK) {
        throw std::bad_alloc();
    }
}

void OriginalPacker::add(const QByteArray& block)
{
    XXH3_128bits_update(m_hash.get(), block.data(), block.size());
    m_compressed += zstdFrameOf(block);
}

PackedOriginal OriginalPacker::finish(FileFormat format) const
{
    return {bytesOfHash(XXH3_128bits_digest(m_hash.get())), format, m_compressed};
}

bool insertOriginal(Database& database, const PackedOriginal& original)
{
    if (execute(database, QStringLiteral("INSERT OR IGNORE INTO original (hash, format, bytes) VALUES (?, ?, ?)"),
                original.hash, original.format, original.compressed) > 0) {
        return true;
    }
    // Another version may have packed it otherwise, which is no damage.
    if (const QByteArray stored = compressedOriginal(database, original.hash);
        stored != original.compressed && !isOriginalWhole(stored, original.hash)) {
        execute(database, QStringLiteral("UPDATE original SET bytes = ? WHERE hash = ?"), original.compressed,
                original.hash);
        // A rebuild may have passed over it while it was damaged.
        execute(database, QStringLiteral("UPDATE recording SET analysis_version = 0 WHERE original_hash = ?"),
                original.hash);
    }
    return false;
}

QByteArray loadOriginal(Database& database, const QByteArray& hash)
{
    return wholeOriginal(compressedOriginal(database, hash), hash);
}

OpenedOriginal openOriginal(Database& database, const QByteArray& hash)
{
    const QByteArray compressed = compressedOriginal(database, hash);
    if (unpackedSizeOf(compressed) <= largestHeldOriginalBytes) {
        return {wholeOriginal(compressed, hash), {}};
    }
    if (!isOriginalWhole(compressed, hash)) {
        throw damagedOriginal();
    }
    OriginalStream stream(compressed);
    QByteArray first = stream();
    return {std::move(first), stream};
}

int countDamagedOriginals(Database& database)
{
    int count = 0;
    Query originals(database, QStringLiteral("SELECT hash, bytes FROM original"));
    for (originals.run(); originals.nextRow();) {
        const auto hash = originals.take<QByteArray>();
        count += isOriginalWhole(originals.take<QByteArray>(), hash) ? 0 : 1;
    }
    return count;
}

FileFormat formatOfOriginal(Database& database, const QByteArray& hash)
{
    return Query(database, QStringLiteral("SELECT format FROM original WHERE hash = ?"))
        .run(hash)
        .single<FileFormat>()
        .value_or(FileFormat::Fit);
}

void markWellnessOriginal(Database& database, const WellnessOriginal& original)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO wellness_original VALUES (?, ?, ?)"), original.hash,
            original.lastDay, original.dateOrder);
}

std::vector<WellnessOriginal> loadWellnessOriginals(Database& database)
{
    std::vector<WellnessOriginal> originals;
    Query query(database, QStringLiteral("SELECT original_hash, last_day, date_order FROM wellness_original"));
    for (query.run(); query.nextRow();) {
        WellnessOriginal& original = originals.emplace_back();
        query.read(original.hash, original.lastDay, original.dateOrder);
    }
    return originals;
}

} // namespace debrief
