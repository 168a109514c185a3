#include "formats/FileSaver.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace debrief {
namespace {

bool writeBlocks(QFileDevice& file, const QByteArray& first, const ByteSource& rest)
{
    Result<QByteArray> block = first;
    while (block && !block->isEmpty() && file.write(*block) == block->size()) {
        block = rest ? rest() : QByteArray();
    }
    return block && block->isEmpty();
}

template <typename File>
Result<> writeWhole(const QString& path, const QByteArray& bytes, const ByteSource& rest, auto finish)
{
    File file(path);
    if (!file.open(QIODevice::WriteOnly) || !writeBlocks(file, bytes, rest) || !file.flush() || !finish(file)) {
        // Qt has no words for a write that a full disk cut short.
        return fail(ErrorCode::Io, QCoreApplication::translate(
                                       "Store", "%1 cannot be written. Check its folder, and that the disk has room.")
                                       .arg(path));
    }
    return {};
}

} // namespace

Result<> saveFile(const QString& path, const QByteArray& bytes, Saving saving, const ByteSource& rest)
{
    return saving == Saving::Lasting
               ? writeWhole<QSaveFile>(path, bytes, rest, [](QSaveFile& file) { return file.commit(); })
               : writeWhole<QFile>(path, bytes, rest, [](QFile& /*file*/) { return true; });
}

Result<> makeFolder(const QString& path)
{
    if (!QDir().mkpath(path)) {
        return fail(ErrorCode::Io,
                    QCoreApplication::translate("FileSaver", "The folder %1 cannot be created.").arg(path));
    }
    return {};
}

} // namespace debrief
