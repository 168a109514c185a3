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

bool loadIgnoresWatches(Database& database)
{
    return Query(database, QStringLiteral("SELECT value FROM setting WHERE key = 'ignore_watches'"))
        .run()
        .single<bool>()
        .value_or(false);
}

void storeIgnoresWatches(Database& database, bool ignores)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO setting VALUES ('ignore_watches', ?)"), ignores);
}

} // namespace debrief
