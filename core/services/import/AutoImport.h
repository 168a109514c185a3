#pragma once

#include "services/import/Import.h"
#include "store/SeenFiles.h"

// Files that import by themselves: those of the watched folder and of a plugged-in watch. They are only ever read.
namespace debrief {

struct NewFiles {
    std::vector<FileStamp> files; ///< New, or changed since they were imported.
    bool isStillWriting = false;  ///< Another file changed a moment ago, and is left for the next look.
};

[[nodiscard]] Result<NewFiles> findNewFiles(Database& database, std::stop_token stop);

/// Imports the files and remembers them, but for those that are worth retrying, unless the task is cancelled.
[[nodiscard]] Result<ImportReport> importNewFiles(Database& database, const std::vector<FileStamp>& files,
                                                  const Task& task, ImportOptions options);

} // namespace debrief
