#pragma once

#include "domain/Result.h"

#include <QByteArray>

#include <functional>
#include <optional>

namespace debrief {

/// Gives the next bytes of a stream, and none at its end.
using ByteSource = std::function<Result<QByteArray>()>;

struct FoundFile;
using FileVisitor = std::function<void(FoundFile)>;

/// Which of the files that lie with another, on disk or in its archive, are wanted.
struct SiblingSearch {
    QString subfolder; ///< Empty, or such as "activities/".
    std::function<bool(const QString& fileName)> isWanted;
};

/// A file on disk or in an archive, as a reader gets it.
struct FoundFile {
    QString name;             ///< The path; inside an archive, "outer.zip/inner/run.fit".
    Result<QByteArray> bytes; ///< All of them or, where there is a `rest`, the first.
    /// Set for a file that is too large to hold. It can be read once, while the file is being visited.
    ByteSource rest;
    std::optional<std::int64_t> statedSizeBytes;
    /// Hands them over in one pass, on any thread. A stored original has none, and must read without.
    std::function<void(const SiblingSearch&, const FileVisitor&)> visitSiblings = [](const auto&, const auto&) {};
};

} // namespace debrief
