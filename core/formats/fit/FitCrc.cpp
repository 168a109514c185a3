#include "formats/fit/FitCrc.h"

#include <array>

namespace debrief::formats::fit {
namespace {

/// Row n holds the CRC of each byte followed by n zeros, so that eight bytes take one step.
constexpr auto crcTables = [] {
    constexpr unsigned polynomial = 0xA001;
    std::array<std::array<std::uint16_t, 256>, 8> tables{};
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
    for (; end - at >= 8; at += 8) {
        crc = crcTables[5][at[2]] ^ crcTables[4][at[3]] ^ crcTables[3][at[4]] ^ crcTables[2][at[5]] ^
              crcTables[1][at[6]] ^ crcTables[0][at[7]] ^ crcTables[7][(crc ^ at[0]) & 0xFFU] ^
              crcTables[6][(crc >> 8U) ^ at[1]];
    }
    for (; at != end; ++at) {
        crc = (crc >> 8U) ^ crcTables[0][(crc ^ *at) & 0xFFU];
    }
    return static_cast<std::uint16_t>(crc);
}

} // namespace debrief::formats::fit
