#pragma once

#include <QByteArrayView>

#include <cstdint>

namespace debrief::formats::fit {

/// CRC-16/ARC. Over bytes followed by their own CRC, it is zero.
[[nodiscard]] std::uint16_t crcOf(QByteArrayView bytes);

} // namespace debrief::formats::fit
