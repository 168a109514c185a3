#include "formats/FileWalker.h"

#include "formats/ArchiveReader.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QSet>

#include <algorithm>

namespace debrief {
namespace {

/// What macOS leaves in folders and archives.
bool isLitter(const QString& path)
{
    return std::ranges::any_of(QStringView(path).split(u'/'), [](QStringView part) {
        return part == u"__MACOSX" || part == u".DS_Store" || part.startsWith(u"._");
    });
}

void listFolder(const QFileInfo& folder, const std::stop_token& stop, QSet<QString>& visited, QStringList& files)
{
    const QString canonical = folder.canonicalFilePath();
    if (stop.stop_requested() || visited.contains(canonical)) {
        return;
    }
    visited.insert(canonical);
    if (!folder.isReadable() || !folder.isExecutable()) {
        files << folder.filePath();
        return;
    }
    constexpr auto wanted = QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QFileInfo& child : QDir(folder.filePath()).entryInfoList(wanted, QDir::Name)) {
        if (isLitter(child.fileName())) {
            continue;
        }
        if (child.isDir()) {
            listFolder(child, stop, visited, files);
        } else if (child.isFile()) {
            files << child.filePath();
        }
    }
}

QString dataSizeText(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeTraditionalFormat);
}

class Unpacker {
    Q_DECLARE_TR_FUNCTIONS(FileWalker)

public:
    Unpacker(std::stop_token stop, const std::function<void(FoundFile)>& visit, const UnpackLimits& limits)
        : m_stop(std::move(stop))
        , m_visit(visit)
        , m_limits(limits)
    {
    }

    void unpack(const QString& path)
    {
        QFile file(path);
        if (const Result<> opened = open(file); !opened) {
            m_visit({path, fail(opened.error())});
            return;
        }
        m_sizeOnDisk = file.size();
        const auto kind = archiveKindOf(file.read(4));
        file.seek(0);
        if (kind == ArchiveKind::Zip) {
            ArchiveReader zip(file.handle());
            readArchive(path, zip, 1);
        } else {
            const ByteSource source = [&]() -> std::optional<QByteArray> {
                QByteArray block = file.read(archiveBlockBytes);
                return file.error() == QFile::NoError && !isOver() ? std::optional(std::move(block)) : std::nullopt;
            };
            readStream(path, source, m_sizeOnDisk, 0);
        }
        if (m_passedLimit) {
            m_visit({path, fail(ErrorCode::TooLarge, *m_passedLimit)});
        }
    }

private:
    static Result<> open(QFile& file)
    {
        const QFileInfo info(file);
        if (!info.exists()) {
            return fail(ErrorCode::NotFound, tr("There is no such file or folder."));
        }
        if (info.isDir()) {
            return fail(ErrorCode::Io, tr("The folder cannot be read. Check its permissions."));
        }
        // Opening a pipe would wait for ever.
        if (!info.isFile()) {
            return fail(ErrorCode::Unsupported, tr("This is a device or a pipe, not a file."));
        }
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            return fail(ErrorCode::Io, tr("The file cannot be opened: %1.").arg(file.errorString()));
        }
        return {};
    }

    [[nodiscard]] bool isOver() const { return m_passedLimit || m_stop.stop_requested(); }

    void report(const QString& name, ErrorCode code, const QString& message) const
    {
        if (!isOver()) {
            m_visit({name, fail(code, message)});
        }
    }

    /// `depth` counts the archives around the stream.
    void readStream(const QString& name, const ByteSource& source, std::optional<std::int64_t> statedSize, int depth)
    {
        std::optional<QByteArray> block = source();
        if (const auto kind = block ? archiveKindOf(*block) : std::nullopt) {
            if (depth >= m_limits.nesting) {
                report(name, ErrorCode::TooLarge,
                       tr("Archives are nested deeper than the limit of %n level(s).", nullptr, m_limits.nesting));
                return;
            }
            ArchiveReader inner(*kind, [&] { return block ? std::exchange(block, std::nullopt) : source(); });
            readArchive(name, inner, depth + 1);
            return;
        }
        QByteArray bytes;
        // Only the disk is believed: an archive can state any size.
        bytes.reserve(depth == 0 && m_sizeOnDisk <= m_limits.fileBytes ? m_sizeOnDisk : 0);
        for (; block && !block->isEmpty(); block = source()) {
            if (std::max<std::int64_t>(statedSize.value_or(0), bytes.size() + block->size()) > m_limits.fileBytes) {
                report(name, ErrorCode::TooLarge,
                       tr("The file is larger than the limit of %1.").arg(dataSizeText(m_limits.fileBytes)));
                return;
            }
            bytes.append(block->constData(), block->size());
        }
        if (!block && depth == 0) {
            report(name, ErrorCode::Io, tr("The file cannot be read from its disk."));
        } else if (!block) {
            report(name, ErrorCode::Damaged,
                   tr("The file cannot be unpacked, because its archive is damaged or cut short."));
        } else if (!isOver()) {
            m_visit({name, std::move(bytes)});
        }
    }

    void readArchive(const QString& name, ArchiveReader& reader, int depth)
    {
        while (!isOver()) {
            const auto entry = reader.nextEntry();
            if (!entry) {
                break;
            }
            if (++m_entryCount > m_limits.entries) {
                m_passedLimit = tr("The archive holds more than the limit of %L1 entries.").arg(m_limits.entries);
                return;
            }
            if (!readEntry(entry->name.isEmpty() ? name : name + u'/' + entry->name, *entry, reader, depth)) {
                return;
            }
        }
        if (reader.isBroken()) {
            report(name, ErrorCode::Damaged,
                   tr("The archive is damaged or cut short, so the rest of it cannot be read."));
        }
    }

    /// False where the archive broke and that has been reported.
    bool readEntry(const QString& name, const ArchiveReader::Entry& entry, ArchiveReader& reader, int depth)
    {
        bool hasEnded = false;
        const ByteSource source = [&] {
            auto block = isOver() ? std::nullopt : reader.read();
            hasEnded = !block || block->isEmpty();
            count(hasEnded ? 0 : block->size());
            return block;
        };
        const bool isWanted = entry.isFile && !isLitter(entry.name);
        if (isWanted && entry.isEncrypted) {
            report(name, ErrorCode::Unsupported, tr("The file is protected by a password. Unpack the archive first."));
        } else if (isWanted) {
            readStream(name, source, entry.statedSize, depth);
        }
        const bool isReported = isWanted && reader.isBroken();
        // An entry of unknown size is skipped by unpacking it, and that work has to count.
        while (!hasEnded && !entry.statedSize && !entry.isEncrypted) {
            source();
        }
        return !isReported;
    }

    void count(std::int64_t bytes)
    {
        m_unpackedBytes += bytes;
        if (m_unpackedBytes > m_limits.totalBytes) {
            m_passedLimit =
                tr("The archive unpacks to more than the limit of %1.").arg(dataSizeText(m_limits.totalBytes));
        } else if (m_unpackedBytes > std::max(m_limits.expansionFreeBytes, m_limits.expansion * m_sizeOnDisk)) {
            m_passedLimit =
                tr("The archive unpacks to more than the limit of %L1 times its own size.").arg(m_limits.expansion);
        }
    }

    std::stop_token m_stop;
    const std::function<void(FoundFile)>& m_visit;
    UnpackLimits m_limits;
    std::int64_t m_sizeOnDisk = 0;
    std::int64_t m_unpackedBytes = 0;
    std::int64_t m_entryCount = 0;
    std::optional<QString> m_passedLimit; ///< A limit on the whole archive, which ends the walk.
};

} // namespace

QStringList listFiles(const QStringList& paths, std::stop_token stop)
{
    QStringList files;
    QSet<QString> visited;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.isDir()) {
            listFolder(info, stop, visited, files);
        } else {
            files << path;
        }
    }
    return files;
}

void unpackFile(const QString& path, std::stop_token stop, const std::function<void(FoundFile)>& visit,
                const UnpackLimits& limits)
{
    Unpacker(std::move(stop), visit, limits).unpack(path);
}

} // namespace debrief
