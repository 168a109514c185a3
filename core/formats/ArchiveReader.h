#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

struct archive;

namespace debrief {

/// Gives the next bytes of a stream: none at its end, and nothing on failure.
using ByteSource = std::function<std::optional<QByteArray>()>;

enum class ArchiveKind { Zip, Gzip };

[[nodiscard]] std::optional<ArchiveKind> archiveKindOf(QByteArrayView firstBytes);

/// The entries of a zip, or the one of a gzip, in bounded memory.
class ArchiveReader {
public:
    struct Entry {
        QString name; ///< Empty where the archive has none that can be shown.
        std::optional<std::int64_t> statedSize;
        bool isFile = false;
        bool isEncrypted = false;
    };

    /// Reads `source` once, from front to back.
    ArchiveReader(ArchiveKind kind, ByteSource source);
    /// Reads a zip on disk by its directory, which is more reliable. The descriptor stands at the start of the file.
    explicit ArchiveReader(int zipDescriptor);
    Q_DISABLE_COPY_MOVE(ArchiveReader)
    ~ArchiveReader() = default;

    /// Nothing at the end, or where the archive is broken.
    [[nodiscard]] std::optional<Entry> nextEntry();
    /// The next bytes of the current entry, as a ByteSource gives them.
    [[nodiscard]] std::optional<QByteArray> read();
    [[nodiscard]] bool isBroken() const { return m_isBroken; }

private:
    ArchiveReader();

    ByteSource m_source;
    QByteArray m_block; ///< libarchive reads from it until it asks for the next.
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    bool m_isBroken = false;
    bool m_needsContent = false;
};

inline constexpr qsizetype archiveBlockBytes = qsizetype{64} * 1024;

} // namespace debrief
