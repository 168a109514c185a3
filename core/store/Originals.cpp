#include "store/Originals.h"

#include "store/Query.h"

#include <QCoreApplication>

#include <xxhash.h>
#include <zstd.h>

namespace debrief {
namespace {

constexpr int compressionLevel = 1; // Higher levels save a few percent of FIT data at twice the time.
// A FIT record repeats only those just before it, so a small table finds as much, and sooner.
constexpr int fitHashLog = 10;
constexpr int fitShortestMatchBytes = 7;
constexpr unsigned long long largestOriginalBytes = 1ULL << 31;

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
    const bool isWhole = ZSTD_decompress(bytes.data(), bytes.size(), compressed.data(), compressed.size()) == size &&
                         hashOfOriginal(bytes) == hash;
    return isWhole ? std::optional(bytes) : std::nullopt;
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

QByteArray zstdFrameOf(const QByteArray& bytes, bool isFit)
{
    QByteArray compressed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    if (isFit) {
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_hashLog, fitHashLog);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, fitShortestMatchBytes);
    }
    const std::size_t size =
        ZSTD_compress2(context.get(), compressed.data(), compressed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // With room for the bound, nothing else can fail.
    }
    compressed.resize(static_cast<qsizetype>(size));
    compressed.squeeze();
    return compressed;
}

} // namespace

QByteArray hashOfOriginal(const QByteArray& bytes)
{
    return bytesOfHash(XXH3_128bits(bytes.data(), bytes.size()));
}

PackedOriginal packOriginal(const QByteArray& bytes, FileFormat format)
{
    return {hashOfOriginal(bytes), format, zstdFrameOf(bytes, format == FileFormat::Fit)};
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
    m_compressed += zstdFrameOf(block, false);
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
    if (execute(database, QStringLiteral("UPDATE original SET bytes = ? WHERE hash = ? AND bytes != ?"),
                original.compressed, original.hash, original.compressed) > 0) {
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
    constexpr unsigned long long mostHeldBytes = 32ULL << 20;
    const QByteArray compressed = compressedOriginal(database, hash);
    if (unpackedSizeOf(compressed) <= mostHeldBytes) {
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
