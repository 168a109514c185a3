#pragma once

#include "formats/FoundFile.h"

#include <QCoreApplication>

#include <memory>

struct archive;

namespace debrief {

enum class ArchiveKind { Zip, Gzip, Tar };

[[nodiscard]] std::optional<ArchiveKind> archiveKindOf(QByteArrayView firstBytes);

/// The entries of a zip or tar, or the one of a gzip, in bounded memory.
class ArchiveReader {
    Q_DECLARE_TR_FUNCTIONS(FileWalker)

public:
    struct Entry {
        QByteArray name; ///< Empty where the archive has none that can be shown.
        std::optional<std::int64_t> statedSize;
        bool isFile = false;
        bool isEncrypted = false;
    };

    /// Moves a source as `lseek` does.
    using Seek = std::function<std::int64_t(std::int64_t offset, int whence)>;

    /// With `seek`, a zip is read by its directory, which is more reliable. Otherwise `source` is read front to back.
    ArchiveReader(ArchiveKind kind, ByteSource source, Seek seek = {});
    Q_DISABLE_COPY_MOVE(ArchiveReader)
    ~ArchiveReader() = default;

    /// Nothing at the end, or where the archive is broken.
    [[nodiscard]] std::optional<Entry> nextEntry();
    /// The next bytes of the current entry, as a ByteSource gives them.
    [[nodiscard]] Result<QByteArray> read();
    [[nodiscard]] bool isBroken() const { return m_isBroken; }

private:
    ByteSource m_source;
    Seek m_seek;
    QByteArray m_block; ///< libarchive reads from it until it asks for the next.
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    bool m_isBroken = false;
    bool m_needsContent = false;
};

inline constexpr qsizetype archiveBlockBytes = qsizetype{64} * 1024;

} // namespace debrief
