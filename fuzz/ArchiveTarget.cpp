// Zips, tars and gzips inside one another, under limits small enough to reach.

#include "formats/FileWalker.h"
#include "fuzz/Target.h"
#include "support/Zip.h"

#include <QTemporaryFile>

namespace debrief::fuzz {
namespace {

constexpr UnpackLimits fuzzedLimits{.heldBytes = 100'000,
                                    .totalBytes = 600'000,
                                    .expansion = 200,
                                    .expansionFreeBytes = 300'000,
                                    .entries = 12,
                                    .nesting = 3};

QByteArrayList archiveSeeds()
{
    using test::gzipOf;
    using test::zipOf;
    constexpr const char* stored = "compression=store";
    const std::vector<test::ZipEntry> files{
        {"runs/", {}}, {"runs/a.csv", "date,hrv_ms\n2026-03-02,50\n"}, {"__MACOSX/._a", "x"}, {"empty", {}}};
    const QByteArray large(fuzzedLimits.heldBytes + 1, 'x');
    // An inner archive is stored, so that a mutation reaches it.
    return {
        zipOf(files),
        zipOf(files, "zip64"),
        zipOf(files, "encryption=zipcrypt"),
        gzipOf(gzipOf("text")),
        gzipOf(zipOf(files)),
        test::tarOf(files),
        gzipOf(test::tarOf(files, archive_write_set_format_gnutar)),
        zipOf({{"inner.zip", zipOf(files, "", false)}, {"a.gz", gzipOf("text")}}, stored),
        zipOf({{"1", zipOf({{"2", zipOf({{"3", zipOf(files)}}, stored)}}, stored)}}, stored),
        zipOf({{"inner.zip", zipOf({{"a", large}, {"b", large}, {"c", large}}, "", false)}, {"d", large}}, stored),
    };
}

void checkArchive(const QByteArray& input)
{
    QTemporaryFile file;
    require(file.open() && file.write(input) == input.size() && file.flush(), "a temporary file");
    std::int64_t fileCount = 0;
    std::int64_t totalBytes = 0;
    const auto visit = [&](const FoundFile& found) {
        require(found.name.startsWith(file.fileName()), "a name that tells where the file lies");
        if (found.bytes) {
            require(found.rest || found.bytes->size() <= fuzzedLimits.heldBytes, "a large file as a stream");
            ++fileCount;
            totalBytes += found.bytes->size();
        } else {
            require(!found.bytes.error().message.isEmpty(), "a refusal with a reason");
        }
    };
    unpackFile(file.fileName(), {}, visit, fuzzedLimits);
    require(fileCount <= fuzzedLimits.entries && totalBytes <= fuzzedLimits.totalBytes, "an archive within the limits");
}

} // namespace

Target archiveTarget()
{
    return {archiveSeeds, checkArchive};
}

} // namespace debrief::fuzz
