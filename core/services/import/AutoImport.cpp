#include "services/import/AutoImport.h"

#include "formats/FileWalker.h"
#include "platform/Platform.h"
#include "services/import/WatchFolders.h"
#include "store/Profiles.h"

#include <QDir>

namespace debrief {
namespace {

/// The watched folder may well be the one that a browser saves everything to.
bool mayHoldTraining(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return fromKey<FileFormat>(suffix) || QStringList{"zip", "gz", "tar", "tgz"}.contains(suffix);
}

FileStamp stampOf(const QString& path)
{
    std::error_code error;
    const std::filesystem::directory_entry file(nativePathOf(path), error);
    const auto modified = file.last_write_time(error);
    if (error) {
        return {path};
    }
    return {path, static_cast<std::int64_t>(file.file_size(error)), unixMsOfFileTime(modified)};
}

/// The folders of workouts and of nightly HRV on the Garmin devices that are plugged in.
QStringList foldersOnWatches()
{
    QStringList folders;
    for (const QString& garmin : garminFolders()) {
        folders << subfoldersNamed(garmin, {"Activity", "Activities", "HRVStatus"});
    }
    return folders;
}

} // namespace

Result<NewFiles> findNewFiles(Database& database, std::stop_token stop)
{
    return guarded([&]() -> Result<NewFiles> {
        constexpr std::int64_t settlingMs = 1000;
        const Preferences preferences = loadProfile(database).preferences;
        QStringList folders = preferences.importsFromWatches ? foldersOnWatches() : QStringList();
        if (QFileInfo(preferences.watchedFolder).isDir()) {
            folders << preferences.watchedFolder;
        }
        NewFiles newFiles;
        if (folders.isEmpty()) {
            return newFiles;
        }
        const std::set<FileStamp> seen = loadSeenFiles(database);
        for (const QString& path : listFiles(folders, stop)) {
            if (!mayHoldTraining(path)) {
                continue;
            }
            // A browser makes an empty file first, and fills it when the download is complete.
            if (FileStamp file = stampOf(path); file.sizeBytes > 0 && !seen.contains(file)) {
                // The disk's own clock stamps a file, whatever the athlete's says.
                if (std::abs(QDateTime::currentMSecsSinceEpoch() - file.modifiedUnixMs) < settlingMs) {
                    newFiles.isStillWriting = true;
                } else {
                    newFiles.files.push_back(std::move(file));
                }
            }
        }
        return newFiles;
    });
}

Result<ImportReport> importNewFiles(Database& database, const std::vector<FileStamp>& files, const Task& task,
                                    ImportOptions options)
{
    QStringList paths;
    for (const FileStamp& file : files) {
        paths << file.path;
    }
    options.isUnattended = true;
    Result<ImportReport> report = importPaths(database, paths, task, options);
    if (!report || report->wasCancelled) {
        return report;
    }
    // A watch that was pulled out half-way has to be read again.
    std::vector<FileStamp> done = files;
    std::erase_if(done, [&](const FileStamp& file) {
        const auto isOfFile = [&](const QString& name) {
            return name == file.path || name.startsWith(file.path + u'/');
        };
        return stampOf(file.path) != file || std::ranges::any_of(std::as_const(report->worthRetrying), isOfFile);
    });
    return guarded([&] {
        Transaction transaction(database, Transaction::Mode::Write);
        for (const FileStamp& file : done) {
            storeSeenFile(database, file);
        }
        transaction.commit();
        return report;
    });
}

} // namespace debrief
