#pragma once

#include <QByteArray>

#include <archive.h>
#include <archive_entry.h>

#include <vector>

namespace debrief::test {

struct ZipEntry {
    QByteArray name; ///< A folder's ends in a slash.
    QByteArray bytes;
};

/// `setUp` chooses the format.
template <typename SetUp>
QByteArray archiveOf(const std::vector<ZipEntry>& entries, bool statesSizes, SetUp setUp)
{
    QByteArray packed;
    archive* writer = archive_write_new();
    setUp(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive* /*writer*/, void* out, const void* bytes, std::size_t size) -> la_ssize_t {
        static_cast<QByteArray*>(out)->append(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &packed, nullptr, append, nullptr);
    for (const ZipEntry& each : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, each.name.constData());
        archive_entry_set_filetype(entry, each.name.endsWith('/') ? AE_IFDIR : AE_IFREG);
        if (statesSizes) {
            archive_entry_set_size(entry, each.bytes.size());
        }
        archive_write_header(writer, entry);
        archive_write_data(writer, each.bytes.constData(), static_cast<std::size_t>(each.bytes.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return packed;
}

/// `options` are libarchive's, such as "compression=store" or "zip64".
inline QByteArray zipOf(const std::vector<ZipEntry>& entries, const char* options = "", bool statesSizes = true)
{
    return archiveOf(entries, statesSizes, [&](archive* writer) {
        archive_write_set_format_zip(writer);
        archive_write_set_options(writer, options);
        archive_write_set_passphrase(writer, "used only with the option encryption");
    });
}

inline QByteArray tarOf(const std::vector<ZipEntry>& entries, int (*setFormat)(archive*) = archive_write_set_format_pax)
{
    return archiveOf(entries, true, setFormat);
}

inline QByteArray gzipOf(const QByteArray& bytes)
{
    return archiveOf({{"data", bytes}}, true, [](archive* writer) {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    });
}

} // namespace debrief::test
