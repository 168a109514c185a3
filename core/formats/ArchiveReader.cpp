#include "formats/ArchiveReader.h"

#include <archive.h>
#include <archive_entry.h>

namespace debrief {

std::optional<ArchiveKind> archiveKindOf(QByteArrayView firstBytes)
{
    // The second signature is that of a zip with no entries.
    if (firstBytes.startsWith("PK\x03\x04") || firstBytes.startsWith("PK\x05\x06")) {
        return ArchiveKind::Zip;
    }
    constexpr qsizetype tarSignatureAt = 257;
    // POSIX's and GNU's. Each ends in a zero, which the word "mustard" in a table does not.
    for (const QByteArrayView signature : {QByteArrayView("ustar\0", 6), QByteArrayView("ustar  \0", 8)}) {
        if (firstBytes.sliced(std::min(firstBytes.size(), tarSignatureAt)).startsWith(signature)) {
            return ArchiveKind::Tar;
        }
    }
    return firstBytes.startsWith("\x1F\x8B\x08") ? std::optional(ArchiveKind::Gzip) : std::nullopt;
}

ArchiveReader::ArchiveReader(ArchiveKind kind, ByteSource source, Seek seek)
    : m_source(std::move(source))
    , m_seek(std::move(seek))
    , m_archive(archive_read_new(), archive_read_free)
    , m_needsContent(kind == ArchiveKind::Gzip)
{
    if (kind == ArchiveKind::Zip && m_seek) {
        archive_read_support_format_zip(m_archive.get());
        // Otherwise libarchive loads macOS's resource forks into memory by itself.
        archive_read_set_format_option(m_archive.get(), "zip", "mac-ext", nullptr);
        const auto move = [](archive* /*reader*/, void* self, la_int64_t offset, int whence) -> la_int64_t {
            const std::int64_t position = static_cast<ArchiveReader*>(self)->m_seek(offset, whence);
            return position < 0 ? ARCHIVE_FATAL : position;
        };
        archive_read_set_seek_callback(m_archive.get(), move);
    } else if (kind == ArchiveKind::Zip) {
        archive_read_support_format_zip_streamable(m_archive.get());
    } else if (kind == ArchiveKind::Tar) {
        archive_read_support_format_tar(m_archive.get());
        archive_read_set_format_option(m_archive.get(), "tar", "mac-ext", nullptr);
    } else {
        // Left to choose, libarchive would also undo any gzip inside this one, where no limit could count it.
        archive_read_append_filter(m_archive.get(), ARCHIVE_FILTER_GZIP);
        archive_read_support_format_raw(m_archive.get());
    }
    const auto supply = [](archive* /*reader*/, void* self, const void** bytes) -> la_ssize_t {
        auto& reader = *static_cast<ArchiveReader*>(self);
        auto block = reader.m_source();
        if (!block) {
            return ARCHIVE_FATAL;
        }
        reader.m_block = std::move(*block);
        *bytes = reader.m_block.constData();
        return reader.m_block.size();
    };
    m_isBroken = archive_read_open(m_archive.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK;
}

std::optional<ArchiveReader::Entry> ArchiveReader::nextEntry()
{
    archive_entry* entry = nullptr;
    const int status = m_isBroken ? ARCHIVE_FATAL : archive_read_next_header(m_archive.get(), &entry);
    // A warning is about a name that the locale cannot show.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        m_isBroken = status != ARCHIVE_EOF;
        return std::nullopt;
    }
    const bool hasNames = (archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_RAW;
    return Entry{
        .name = hasNames ? QByteArray(archive_entry_pathname(entry)) : QByteArray(),
        .statedSize = archive_entry_size_is_set(entry) != 0 ? std::optional(archive_entry_size(entry)) : std::nullopt,
        .isFile = archive_entry_filetype(entry) == AE_IFREG,
        .isEncrypted = archive_entry_is_encrypted(entry) != 0,
    };
}

Result<QByteArray> ArchiveReader::read()
{
    QByteArray block(archiveBlockBytes, Qt::Uninitialized);
    const la_ssize_t size = archive_read_data(m_archive.get(), block.data(), static_cast<std::size_t>(block.size()));
    // libarchive takes a gzip header that it cannot read for the end of the data.
    const bool lacksContent = std::exchange(m_needsContent, false) && size == 0;
    if (size >= 0 && !lacksContent) {
        block.truncate(size);
        return block;
    }
    m_isBroken = m_isBroken || lacksContent || size == ARCHIVE_FATAL;
    // Only its words tell this from damage.
    if (QByteArray(archive_error_string(m_archive.get())).startsWith("Unsupported ZIP compression method")) {
        return fail(ErrorCode::InvalidInput,
                    tr("The zip is compressed in a way that Debrief cannot unpack, such as the Deflate64 that Windows "
                       "uses for large files. Unpack it first, and import the folder."));
    }
    return fail(ErrorCode::Damaged, tr("The file cannot be unpacked, because its archive is damaged or cut short."));
}

} // namespace debrief
