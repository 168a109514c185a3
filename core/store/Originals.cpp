#include "store/Originals.h"

#include "store/Query.h"

#include <QCoreApplication>

#include <xxhash.h>
#include <zstd.h>

namespace debrief {
namespace {

constexpr int compressionLevel = 1; // Higher levels save a few percent of FIT data at twice the time.
constexpr unsigned long long largestOriginalBytes = 1ULL << 31;

QByteArray hashOf(const QByteArray& bytes)
{
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits(bytes.data(), bytes.size()));
    return {reinterpret_cast<const char*>(hash.digest), sizeof hash.digest};
}

} // namespace

PackedOriginal packOriginal(const QByteArray& bytes, const QString& format)
{
    QByteArray compressed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress(compressed.data(), compressed.size(), bytes.data(), bytes.size(), compressionLevel);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // With room for the bound, nothing else can fail.
    }
    compressed.resize(static_cast<qsizetype>(size));
    compressed.squeeze();
    return {hashOf(bytes), format, compressed};
}

bool insertOriginal(Database& database, const PackedOriginal& original)
{
    return execute(database, QStringLiteral("INSERT OR IGNORE INTO original (hash, format, bytes) VALUES (?, ?, ?)"),
                   original.hash, original.format, original.compressed) > 0;
}

QByteArray loadOriginal(Database& database, const QByteArray& hash)
{
    const QByteArray compressed = Query(database, QStringLiteral("SELECT bytes FROM original WHERE hash = ?"))
                                      .run(hash)
                                      .single<QByteArray>()
                                      .value_or(QByteArray());
    const unsigned long long size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    QByteArray bytes(size <= largestOriginalBytes ? static_cast<qsizetype>(size) : 0, Qt::Uninitialized);
    if (ZSTD_decompress(bytes.data(), bytes.size(), compressed.data(), compressed.size()) != size ||
        hashOf(bytes) != hash) {
        throw StoreFailure({ErrorCode::Damaged, QCoreApplication::translate(
                                                    "Store", "The stored copy of this workout's file is damaged.")});
    }
    return bytes;
}

QString formatOfOriginal(Database& database, const QByteArray& hash)
{
    return Query(database, QStringLiteral("SELECT format FROM original WHERE hash = ?"))
        .run(hash)
        .single<QString>()
        .value_or(QString());
}

} // namespace debrief
