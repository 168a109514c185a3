#pragma once

#include "store/Database.h"

#include <set>

namespace debrief {

/// A file on disk in one state.
struct FileStamp {
    QString path;
    std::int64_t sizeBytes = 0;
    std::int64_t modifiedUnixMs = 0;

    bool operator==(const FileStamp&) const = default;
    bool operator<(const FileStamp& other) const
    {
        return std::tie(path, sizeBytes, modifiedUnixMs) < std::tie(other.path, other.sizeBytes, other.modifiedUnixMs);
    }
};

[[nodiscard]] std::set<FileStamp> loadSeenFiles(Database& database);
void storeSeenFile(Database& database, const FileStamp& file);

} // namespace debrief
