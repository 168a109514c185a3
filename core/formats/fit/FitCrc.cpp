#include "formats/fit/FitCrc.h"

#include <array>

namespace debrief::formats::fit {
namespace {

/// Row n holds the CRC of each byte followed by n zeros, so that four bytes take one step.
constexpr auto crcTables = [] {
    constexpr unsigned polynomial = 0xA001;
    std::array<std::array<std::uint16_t, 256>, 4> tables{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        unsigned crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? polynomial : 0);
            }
            table[byte] = static_cast<std::uint16_t>(crc);
        }
    }
    return tables;
}();

} // namespace

std::uint16_t crcOf(QByteArrayView bytes)
{
    const auto* at = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const std::uint8_t* const end = at + bytes.size();
    unsigned crc = 0;
    for (; end - at >= 4; at += 4) {
        crc = crcTables[3][(crc ^ at[0]) & 0xFFU] ^ crcTables[2][(crc >> 8U) ^ at[1]] ^ crcTables[1][at[2]] ^
              crcTables[0][at[3]];
    }
    for (; at != end; ++at) {
        crc = (crc >> 8U) ^ crcTables[0][(crc ^ *at) & 0xFFU];
    }
    return static_cast<std::uint16_t>(crc);
}

} // namespace debrief::formats::fit
