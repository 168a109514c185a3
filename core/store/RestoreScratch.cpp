#include "store/RestoreScratch.h"

#include <QDir>

namespace debrief {
namespace {

constexpr const char* restoreLockEnding = ".restore.lock";
constexpr QLatin1String restoreFolderEnding(".restoring-XXXXXX");

void removeRestoreFolders(const QString& databasePath)
{
    const QFileInfo pattern(databasePath + restoreFolderEnding);
    const QString name = pattern.fileName();
    const auto folders = QDir::Dirs | QDir::Hidden | QDir::NoSymLinks;
    for (const QFileInfo& folder : pattern.dir().entryInfoList(folders)) {
        if (folder.fileName().size() == name.size() && folder.fileName().startsWith(name.chopped(6))) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

} // namespace

RestoreScratch::RestoreScratch(const QString& databasePath)
    : m_lock(databasePath, restoreLockEnding)
{
    removeRestoreFolders(databasePath);
    if (!m_folder.emplace(QFileInfo(databasePath).absoluteFilePath() + restoreFolderEnding).isValid()) {
        throwCannotWrite(databasePath);
    }
}

void RestoreScratch::removeAbandoned(const QString& databasePath)
{
    const QString lockPath = databasePath + QLatin1String(restoreLockEnding);
    if (QLockFile lock(lockPath); QFile::exists(lockPath) && lock.tryLock()) {
        removeRestoreFolders(databasePath);
    }
}

} // namespace debrief
