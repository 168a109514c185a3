#include "services/import/WatchFolders.h"

#include "platform/Platform.h"

#include <QDir>

namespace debrief {

QStringList garminFolders()
{
    QStringList folders;
    for (const QString& volume : removableVolumes()) {
        // Through MTP, the name of a storage such as "Primary" stands above GARMIN.
        for (const QString& root : QStringList{volume} + subfoldersNamed(volume, {"*"})) {
            folders << subfoldersNamed(root, {"GARMIN"});
        }
    }
    return folders;
}

QStringList subfoldersNamed(const QString& folder, const QStringList& names)
{
    QStringList paths;
    for (const QFileInfo& each : QDir(folder).entryInfoList(names, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        paths << each.filePath();
    }
    return paths;
}

} // namespace debrief
