#include "platform/Platform.h"

#include <QDir>
#include <QStorageInfo>

#include <algorithm>
#include <array>
#include <chrono>

namespace debrief {
namespace {

/// Chinese, Japanese and Korean writing, and the full-width forms.
bool takesTwoColumns(char32_t character)
{
    using Block = std::pair<char32_t, char32_t>;
    constexpr auto blocks = std::to_array<Block>(
        {{0x2E80, 0xA4CF}, {0xAC00, 0xD7A3}, {0xF900, 0xFAFF}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x20000, 0x3FFFD}});
    return std::ranges::any_of(
        blocks, [&](const Block& block) { return block.first <= character && character <= block.second; });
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
    return volumes + mtpFolders();
}

qsizetype terminalColumns(const QString& text)
{
    const QList<uint> characters = text.toUcs4();
    return characters.size() + std::ranges::count_if(characters, takesTwoColumns);
}

std::int64_t unixMsOfFileTime(std::filesystem::file_time_type time)
{
    using namespace std::chrono;
    // The standard lets a library offer either conversion.
#ifdef _MSVC_STL_VERSION
    const auto systemTime = clock_cast<system_clock>(time);
#else
    const auto systemTime = file_clock::to_sys(time);
#endif
    return floor<milliseconds>(systemTime).time_since_epoch().count();
}

} // namespace debrief
