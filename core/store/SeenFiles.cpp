#include "store/SeenFiles.h"

#include "store/Query.h"

namespace debrief {

std::set<FileStamp> loadSeenFiles(Database& database)
{
    Query query(database, QStringLiteral("SELECT path, size_bytes, modified_unix_ms FROM seen_file"));
    query.run();
    std::set<FileStamp> files;
    while (query.nextRow()) {
        FileStamp file;
        query.read(file.path, file.sizeBytes, file.modifiedUnixMs);
        files.insert(std::move(file));
    }
    return files;
}

void storeSeenFile(Database& database, const FileStamp& file)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO seen_file VALUES (?, ?, ?)"), file.path, file.sizeBytes,
            file.modifiedUnixMs);
}

} // namespace debrief
