#pragma once

#include "formats/FoundFile.h"

namespace debrief {

enum class Saving {
    Lasting, ///< The file appears only once it is whole and on the disk.
    Scratch, ///< Much quicker, in one plain pass: for a file that will not outlive the program, or for a device.
};

/// `rest` follows the bytes, for a file that is too large to hold.
[[nodiscard]] Result<> saveFile(const QString& path, const QByteArray& bytes, Saving saving,
                                const ByteSource& rest = {});

/// With the folders above it, if they are missing.
[[nodiscard]] Result<> makeFolder(const QString& path);

} // namespace debrief
