#pragma once

#include <QByteArray>

namespace debrief {

/// As many whole characters as fit in `mostBytes`.
[[nodiscard]] inline QByteArray leftOfUtf8(const QByteArray& utf8, qsizetype mostBytes)
{
    qsizetype end = std::min(mostBytes, utf8.size());
    while (end > 0 && end < utf8.size() && (static_cast<unsigned char>(utf8[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return utf8.left(end);
}

} // namespace debrief
