#include "formats/FileWalker.h"

#include "formats/ArchiveReader.h"

#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <set>

namespace debrief {
namespace {

namespace fs = std::filesystem;

constexpr const char* compoundFileSignature = "\xD0\xCF\x11\xE0"; // Of the old .xls.

/// What macOS leaves in folders and archives.
bool isLitter(const QString& path)
{
    return std::ranges::any_of(QStringView(path).split(u'/'), [](QStringView part) {
        return part == u"__MACOSX" || part == u".DS_Store" || part.startsWith(u"._");
    });
}

QString textOfName(const QByteArray& name)
{
    return QString::fromUtf8(name.isValidUtf8() ? name : name.toPercentEncoding("/ "));
}

QString textOfPath(const fs::path& path)
{
    return textOfName(reinterpret_cast<const char*>(path.generic_u8string().c_str()));
}

/// By name. Nothing where the folder cannot be read.
std::optional<std::vector<fs::directory_entry>> entriesOf(const fs::path& folder)
{
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator each(folder / ".", error); each != fs::directory_iterator(); each.increment(error)) {
        std::error_code isDangling;
        entries.emplace_back(folder / each->path().filename(), isDangling);
    }
    std::ranges::sort(entries, {}, [](const fs::directory_entry& each) -> auto& { return each.path().native(); });
    return error ? std::nullopt : std::optional(std::move(entries));
}

void listFolder(const fs::path& folder, const std::stop_token& stop, std::set<fs::path>& visited, QStringList& files)
{
    std::error_code error;
    if (stop.stop_requested() || !visited.insert(fs::canonical(folder, error)).second) {
        return;
    }
    const auto entries = entriesOf(folder);
    if (!entries) {
        files << textOfPath(folder);
        return;
    }
    for (const fs::directory_entry& child : *entries) {
        if (isLitter(textOfPath(child.path().filename()))) {
            continue;
        }
        if (child.is_regular_file(error)) {
            files << textOfPath(child.path());
        } else if (child.is_directory(error)) {
            listFolder(child.path(), stop, visited, files);
        }
    }
}

/// A file on disk, and all that is needed to go through it again.
struct Walk {
    QString path;
    std::stop_token stop;
    UnpackLimits limits;
    std::shared_ptr<std::atomic_int> searchCount = std::make_shared<std::atomic_int>();
    std::function<bool(const QString& name)> wantsEntry = [](const QString& /*name*/) { return true; };
};

void searchSiblings(Walk walk, const QString& name, const SiblingSearch& search, const FileVisitor& visit);

class Unpacker {
    Q_DECLARE_TR_FUNCTIONS(FileWalker)

public:
    Unpacker(Walk walk, const FileVisitor& visit)
        : m_walk(std::move(walk))
        , m_visit(visit)
    {
    }

    void unpack()
    {
        const QString& path = m_walk.path;
        std::ifstream file;
        if (const Result<> opened = open(file); !opened) {
            m_visit({path, fail(opened.error())});
            return;
        }
        const ByteSource source = [&]() -> Result<QByteArray> {
            QByteArray block(archiveBlockBytes, Qt::Uninitialized);
            block.truncate(file.read(block.data(), block.size()).gcount());
            if (file.bad() || isOver()) {
                return failure(ErrorCode::Io, tr("The file cannot be read from its disk."));
            }
            return block;
        };
        const ArchiveReader::Seek seek = [&](std::int64_t offset, int whence) -> std::int64_t {
            file.clear();
            const auto from = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
            return file.seekg(offset, from).tellg();
        };
        m_sizeOnDisk = seek(0, SEEK_END);
        seek(0, SEEK_SET);
        readStream(path, source, m_sizeOnDisk, 0, seek);
        if (m_passedLimit) {
            m_visit({path, fail(ErrorCode::TooLarge, *m_passedLimit)});
        }
    }

private:
    Result<> open(std::ifstream& file) const
    {
        const fs::path path = nativePathOf(m_walk.path);
        std::error_code error;
        const fs::file_type type = fs::status(path, error).type();
        if (type == fs::file_type::not_found) {
            return fail(ErrorCode::NotFound, tr("There is no such file or folder."));
        }
        if (type == fs::file_type::directory) {
            return fail(ErrorCode::Io, tr("The folder cannot be read. Check its permissions."));
        }
        // Opening a pipe would wait for ever.
        if (!error && type != fs::file_type::regular) {
            return fail(ErrorCode::Unsupported, tr("This is a device or a pipe, not a file."));
        }
        file.open(path, std::ios::binary);
        if (!file.is_open()) {
            return fail(ErrorCode::Io, tr("The file cannot be opened: %1.").arg(qt_error_string()));
        }
        return {};
    }

    [[nodiscard]] bool isOver() const { return m_passedLimit || m_walk.stop.stop_requested(); }

    /// Once the walk is over, that is why a stream fails, and no fault of the file.
    [[nodiscard]] tl::unexpected<Error> failure(ErrorCode code, const QString& message) const
    {
        return fail(isOver() ? ErrorCode::Cancelled : code, message);
    }

    void report(const QString& name, ErrorCode code, const QString& message) const
    {
        if (!isOver()) {
            m_visit({name, fail(code, message)});
        }
    }

    /// `depth` counts the archives around the stream.
    void readStream(const QString& name, const ByteSource& source, std::optional<std::int64_t> statedSize, int depth,
                    const ArchiveReader::Seek& seek = {})
    {
        const UnpackLimits& limits = m_walk.limits;
        Result<QByteArray> block = source();
        const auto kind = block ? archiveKindOf(*block) : std::nullopt;
        if (isSpreadsheet(name) && block && (kind || block->startsWith(compoundFileSignature))) {
            report(name, ErrorCode::Unsupported, tr("This is a spreadsheet. Save it as “CSV UTF-8”, and import that."));
        } else if (kind && depth >= limits.nesting) {
            report(name, ErrorCode::TooLarge,
                   tr("Archives are nested deeper than the limit of %n level(s).", nullptr, limits.nesting));
        } else if (kind == ArchiveKind::Zip && seek) {
            seek(0, SEEK_SET);
            ArchiveReader zip(*kind, source, seek);
            readArchive(name, zip, depth + 1);
        } else if (kind) {
            ArchiveReader inner(*kind, [&] { return block->isEmpty() ? source() : std::exchange(block, {}); });
            readArchive(name, inner, depth + 1);
        } else {
            FoundFile file{.name = name, .statedSizeBytes = statedSize};
            // Only the disk is believed: an archive can state any size.
            file.bytes->reserve(depth == 0 ? std::min<std::int64_t>(m_sizeOnDisk, limits.heldBytes + archiveBlockBytes)
                                           : 0);
            handOver(std::move(file), std::move(block), source);
        }
    }

    void handOver(FoundFile file, Result<QByteArray> block, const ByteSource& source) const
    {
        for (; block && !block->isEmpty(); block = source()) {
            if (file.bytes->append(block->constData(), block->size()).size() > m_walk.limits.heldBytes) {
                file.rest = source;
                break;
            }
        }
        if (!block) {
            file.bytes = block;
        }
        file.visitSiblings = [walk = m_walk, name = file.name](const SiblingSearch& search, const FileVisitor& visit) {
            searchSiblings(walk, name, search, visit);
        };
        if (!isOver()) {
            m_visit(std::move(file));
        }
    }

    void readArchive(const QString& name, ArchiveReader& reader, int depth)
    {
        const UnpackLimits& limits = m_walk.limits;
        while (!isOver()) {
            const auto entry = reader.nextEntry();
            if (!entry) {
                break;
            }
            if (++m_entryCount > limits.entries) {
                m_passedLimit = tr("The archive holds more than the limit of %L1 entries.").arg(limits.entries);
                return;
            }
            if (!readEntry(entry->name.isEmpty() ? name : name + u'/' + textOfName(entry->name), *entry, reader,
                           depth)) {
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
        const ByteSource source = [&]() -> Result<QByteArray> {
            Result<QByteArray> block = isOver() ? fail(ErrorCode::Cancelled, {}) : reader.read();
            hasEnded = !block || block->isEmpty();
            count(hasEnded ? 0 : block->size());
            return block ? block : failure(block.error().code, block.error().message);
        };
        const bool isWanted = entry.isFile && !isLitter(QString::fromUtf8(entry.name)) && m_walk.wantsEntry(name);
        if (isWanted && entry.isEncrypted) {
            report(name, ErrorCode::Unsupported, tr("The file is protected by a password. Unpack the archive first."));
        } else if (isWanted) {
            readStream(name, source, entry.statedSize, depth);
        }
        const bool isReported = isWanted && reader.isBroken();
        // An entry of unknown size is skipped by unpacking it, and that work has to count.
        while (!hasEnded && !entry.statedSize && !entry.isEncrypted) {
            std::ignore = source();
        }
        return !isReported;
    }

    void count(std::int64_t bytes)
    {
        const UnpackLimits& limits = m_walk.limits;
        m_unpackedBytes += bytes;
        if (m_unpackedBytes > limits.totalBytes) {
            m_passedLimit =
                tr("The archive unpacks to more than the limit of %1.").arg(dataSizeText(limits.totalBytes));
        } else if (m_unpackedBytes > std::max(limits.expansionFreeBytes, limits.expansion * m_sizeOnDisk)) {
            m_passedLimit =
                tr("The archive unpacks to more than the limit of %L1 times its own size.").arg(limits.expansion);
        }
    }

    Walk m_walk;
    const FileVisitor& m_visit;
    std::int64_t m_sizeOnDisk = 0;
    std::int64_t m_unpackedBytes = 0;
    std::int64_t m_entryCount = 0;
    std::optional<QString> m_passedLimit; ///< A limit on the whole archive, which ends the walk.
};

void searchSiblings(Walk walk, const QString& name, const SiblingSearch& search, const FileVisitor& visit)
{
    if (name == walk.path) {
        const fs::path folder = nativePathOf(name).parent_path() / search.subfolder.toStdU16String();
        for (const fs::directory_entry& each : entriesOf(folder).value_or(std::vector<fs::directory_entry>())) {
            std::error_code error;
            if (each.is_regular_file(error) && search.isWanted(textOfPath(each.path().filename()))) {
                unpackFile(textOfPath(each.path()), walk.stop, visit, walk.limits);
            }
        }
        return;
    }
    if (++*walk.searchCount > walk.limits.siblingSearches) {
        const QString message = QCoreApplication::translate(
            "FileWalker", "More than the limit of %1 files in the archive depend on others. Unpack it first.");
        visit({walk.path, fail(ErrorCode::TooLarge, message.arg(walk.limits.siblingSearches))});
        return;
    }
    const QString folder = name.left(name.lastIndexOf(u'/') + 1) + search.subfolder;
    // A sibling may outlive this search, and start its own.
    walk.wantsEntry = [name, folder, isWanted = search.isWanted](const QString& entry) {
        const QString fileName = entry.startsWith(folder) ? entry.mid(folder.size()) : QString();
        return name.startsWith(entry + u'/') || (!fileName.isEmpty() && !fileName.contains(u'/') && isWanted(fileName));
    };
    Unpacker(std::move(walk), visit).unpack();
}

} // namespace

QStringList listFiles(const QStringList& paths, std::stop_token stop)
{
    QStringList files;
    std::set<fs::path> visited;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir()) {
            listFolder(nativePathOf(path), stop, visited, files);
        } else {
            files << path;
        }
    }
    return files;
}

fs::path nativePathOf(const QString& path)
{
    // Where names are not bytes, none was percent-encoded.
    if constexpr (!std::is_same_v<fs::path::value_type, char>) {
        return path.toStdU16String();
    }
    const QByteArray decoded = QByteArray::fromPercentEncoding(path.toUtf8());
    const QByteArray bytes = decoded.isValidUtf8() || QFileInfo::exists(path) ? path.toUtf8() : decoded;
    return std::u8string(bytes.begin(), bytes.end());
}

void unpackFile(const QString& path, std::stop_token stop, const FileVisitor& visit, const UnpackLimits& limits)
{
    Unpacker({path, std::move(stop), limits}, visit).unpack();
}

bool isSpreadsheet(const QString& name)
{
    static const QStringList endings{".xlsx", ".xlsm", ".xls", ".ods", ".numbers"};
    return std::ranges::any_of(endings,
                               [&](const QString& ending) { return name.endsWith(ending, Qt::CaseInsensitive); });
}

QString dataSizeText(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeTraditionalFormat);
}

} // namespace debrief
