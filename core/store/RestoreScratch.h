#pragma once

#include "store/CopyAndVerify.h"

#include <QTemporaryDir>

namespace debrief {

/// A private folder beside the database, for one restore at a time to work in.
class RestoreScratch {
public:
    explicit RestoreScratch(const QString& databasePath);

    [[nodiscard]] QString filePath(const char* name) const { return m_folder->filePath(QLatin1String(name)); }

    /// Removes what a killed restore left.
    static void removeAbandoned(const QString& databasePath);

private:
    FileLock m_lock;
    std::optional<QTemporaryDir> m_folder;
};

} // namespace debrief
