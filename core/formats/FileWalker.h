#pragma once

#include "formats/FoundFile.h"
#include "formats/Limits.h"

#include <QStringList>

#include <filesystem>
#include <stop_token>

namespace debrief {

/// The paths, with each folder replaced by the files below it, in a stable order. A missing path stays in the list,
/// and so does a folder that cannot be read, for `unpackFile` to report. A path that is not UTF-8, which Qt can neither
/// list nor open, is given percent-encoded.
[[nodiscard]] QStringList listFiles(const QStringList& paths, std::stop_token stop);

/// Where a file of that list is on disk.
[[nodiscard]] std::filesystem::path nativePathOf(const QString& path);

/// Hands over the file at `path` or, if it is a zip, tar or gzip, each file inside it at any allowed depth, one at a
/// time. Whatever cannot be read (missing, damaged, past a limit) is handed over as an error, after what preceded it.
void unpackFile(const QString& path, std::stop_token stop, const FileVisitor& visit, const UnpackLimits& limits = {});

/// Most are zips, but are handed over as one error that says what to do.
[[nodiscard]] bool isSpreadsheet(const QString& name);

/// Such as "96 MB".
[[nodiscard]] QString dataSizeText(std::int64_t bytes);

} // namespace debrief
