#include "services/Arrivals.h"

#include "formats/FileWalker.h"
#include "store/Profiles.h"

#include <QDir>
#include <QStorageInfo>

namespace debrief {
namespace {

/// Qt matches the names in any letter case, which differs from watch to watch.
QStringList subfoldersNamed(const QString& folder, const QStringList& names)
{
    QStringList paths;
    for (const QFileInfo& each : QDir(folder).entryInfoList(names, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        paths << each.filePath();
    }
    return paths;
}

/// The watched folder may well be the one that a browser saves everything to.
bool mayHoldTraining(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return fromKey<FileFormat>(suffix) || suffix == u"zip" || suffix == u"gz";
}

FileStamp stampOf(const QString& path)
{
    const QFileInfo info(path);
    return {path, info.size(), info.lastModified().toMSecsSinceEpoch()};
}

} // namespace

QStringList removableVolumes()
{
    if (qEnvironmentVariableIsSet("DEBRIEF_VOLUMES")) {
        return qEnvironmentVariable("DEBRIEF_VOLUMES").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    }
    QStringList volumes;
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        const QByteArray type = volume.fileSystemType().toLower();
        if (type.contains("fat") || type == "msdos" || type.contains("mtp")) {
            volumes << volume.rootPath();
        }
    }
    // GNOME and its kin show MTP devices as folders of one mount, which reports no size and so is not listed above.
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return runtime.isEmpty() ? volumes : volumes + subfoldersNamed(runtime + QLatin1String("/gvfs"), {"mtp:*"});
}

QStringList foldersOnWatches(const QStringList& volumes)
{
    QStringList folders;
    for (const QString& volume : volumes) {
        // Through MTP, the name of a storage such as "Primary" stands above GARMIN.
        for (const QString& root : QStringList{volume} + subfoldersNamed(volume, {"*"})) {
            for (const QString& garmin : subfoldersNamed(root, {"GARMIN"})) {
                folders << subfoldersNamed(garmin, {"Activity", "Activities", "HRVStatus"});
            }
        }
    }
    return folders;
}

Result<Arrivals> findArrivals(Database& database, std::stop_token stop)
{
    return guarded([&]() -> Result<Arrivals> {
        constexpr std::int64_t settlingMs = 1000;
        QStringList folders = loadIgnoresWatches(database) ? QStringList() : foldersOnWatches(removableVolumes());
        if (const QString watched = loadProfile(database).preferences.watchedFolder; QFileInfo(watched).isDir()) {
            folders << watched;
        }
        Arrivals arrivals;
        if (folders.isEmpty()) {
            return arrivals;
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
                    arrivals.isStillWriting = true;
                } else {
                    arrivals.files.push_back(std::move(file));
                }
            }
        }
        return arrivals;
    });
}

Result<ImportReport> importArrivals(Database& database, const std::vector<FileStamp>& files, const Task& task,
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
    std::vector<FileStamp> unchanged = files;
    std::erase_if(unchanged, [](const FileStamp& file) { return stampOf(file.path) != file; });
    return guarded([&] {
        Transaction transaction(database, Transaction::Mode::Write);
        for (const FileStamp& file : unchanged) {
            storeSeenFile(database, file);
        }
        transaction.commit();
        return report;
    });
}

Result<bool> importsFromWatches(Database& database)
{
    return guarded([&]() -> Result<bool> { return !loadIgnoresWatches(database); });
}

Result<> setImportsFromWatches(Database& database, bool imports)
{
    return guarded([&] {
        storeIgnoresWatches(database, !imports);
        return Result<>();
    });
}

} // namespace debrief
