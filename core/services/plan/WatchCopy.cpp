#include "services/plan/WatchCopy.h"

#include "formats/FileSaver.h"
#include "platform/Platform.h"
#include "services/import/WatchFolders.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace debrief {

QStringList watchInboxes()
{
    QStringList inboxes;
    for (const QString& garmin : garminFolders()) {
        if (const QStringList found = subfoldersNamed(garmin, {"NewFiles"}); !found.isEmpty()) {
            inboxes << found.first();
        } else if (!QDir(garmin).entryList({"GarminDevice.xml"}, QDir::Files).isEmpty()) {
            inboxes << garmin + QLatin1String("/NewFiles");
        }
    }
    inboxes.removeDuplicates();
    return inboxes;
}

Result<> copyToWatch(const QString& inbox, const QString& fileName, const QByteArray& bytes)
{
    const QString path = QDir(inbox).filePath(fileName);
    const auto hasArrived = [&] { return QFileInfo(path).size() == bytes.size(); };
    // Only the last folder is made: those above it are missing if the watch was pulled out.
    QDir().mkdir(inbox);
    // MTP may refuse the renaming of a safe save. It may also refuse this, or take it and leave an empty file.
    if (saveFile(path, bytes, Saving::Scratch) && hasArrived()) {
        return {};
    }
    QFile::remove(path);
    const QTemporaryDir scratch;
    const QString source = scratch.filePath(fileName);
    if (scratch.isValid() && saveFile(source, bytes, Saving::Scratch) && copyThroughDesktop(source, path) &&
        hasArrived()) {
        return {};
    }
    QFile::remove(path);
    return fail(ErrorCode::Io,
                QCoreApplication::translate("PlanFiles", "The watch did not take %1. Save the workout as a file, and "
                                                         "copy that to %2 with your file manager.")
                    .arg(fileName, QDir::toNativeSeparators(inbox)));
}

} // namespace debrief
