#include "store/MemoryCopy.h"

#include <QDateTime>
#include <QFileInfo>
#include <QUuid>

#include <sqlite3.h>

#include <mutex>

namespace debrief {
namespace {

struct SharedCopy {
    QString revision;
    QString uri;
    sqlite::Handle keeper; ///< A database in memory ends with its last connection.
};

SharedCopy copyIntoMemory(sqlite3* file, const QString& revision)
{
    const QString uri = QStringLiteral("file:/%1?vfs=memdb").arg(QUuid::createUuid().toString(QUuid::Id128));
    sqlite::Handle copy = sqlite::open(uri);
    sqlite3_int64 limitBytes = largestMemoryCopyBytes;
    sqlite3_file_control(copy.get(), "main", SQLITE_FCNTL_SIZE_LIMIT, &limitBytes);
    sqlite::copyPages(file, copy.get());

    // Memory has no write-ahead log. SQLite's manual, at sqlite3_deserialize, says to set these two bytes.
    constexpr sqlite3_int64 journalOffset = 18;
    sqlite3_file* bytes = nullptr;
    sqlite::check(sqlite3_file_control(copy.get(), "main", SQLITE_FCNTL_FILE_POINTER, &bytes));
    sqlite::check(bytes->pMethods->xWrite(bytes, "\1\1", 2, journalOffset));
    return {revision, uri, std::move(copy)};
}

} // namespace

QString revisionOfFile(const QString& path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    QString revision = real;
    for (const QFileInfo& file : {QFileInfo(real), QFileInfo(real + QLatin1String("-wal"))}) {
        if (file.size() > 0) {
            revision += QStringLiteral(" %1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
        }
    }
    return revision;
}

sqlite::Handle openMemoryCopy(sqlite3* file, const QString& revision)
{
    static std::mutex mutex;
    static SharedCopy shared;
    const std::scoped_lock lock(mutex);
    if (shared.revision != revision) {
        shared = {};
        shared = copyIntoMemory(file, revision);
    }
    return sqlite::open(shared.uri);
}

} // namespace debrief
