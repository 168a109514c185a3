#pragma once

#include "model/Activity.h"
#include "model/Result.h"

#include <QByteArray>
#include <QStringList>

namespace debrief {

enum class FileFormat { Fit };

constexpr auto keysOf(FileFormat /*tag*/)
{
    return std::array{"fit"};
}

struct FileContents {
    FileFormat format = FileFormat::Fit;
    std::vector<Activity> activities;
    QStringList warnings; ///< Damage that cost part of the file.
    QString skipReason;   ///< Why a sound file holds no training, such as a course.
};

/// Reads a file of any supported format, told by its content. Safe to call from several threads.
/// Fails with Unsupported for a file of no known format, with Damaged where nothing can be saved from it, and with
/// TooLarge where it holds more than Limits.h allows.
[[nodiscard]] Result<FileContents> readContents(const QByteArray& bytes);

} // namespace debrief
