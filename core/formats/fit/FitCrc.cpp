#include "formats/fit/FitCrc.h"

#include <array>

namespace debrief::formats::fit {
namespace {

constexpr int bytesPerStep = 16;

/// Row n holds the CRC of each byte followed by n zeros, so that many bytes take one step.
constexpr auto crcTables = [] {
    constexpr unsigned polynomial = 0xA001;
    std::array<std::array<std::uint16_t, 256>, bytesPerStep> tables{};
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
    for (; end - at >= bytesPerStep; at += bytesPerStep) {
        // Only the first two bytes wait for the step before.
        unsigned ofRest = 0;
#pragma GCC unroll 16
        for (int i = 2; i < bytesPerStep; ++i) {
            ofRest ^= crcTables[bytesPerStep - 1 - i][at[i]];
        }
        crc = ofRest ^ crcTables[bytesPerStep - 1][(crc ^ at[0]) & 0xFFU] ^
              crcTables[bytesPerStep - 2][(crc >> 8U) ^ at[1]];
    }
    for (; at != end; ++at) {
        crc = (crc >> 8U) ^ crcTables[0][(crc ^ *at) & 0xFFU];
    }
    return static_cast<std::uint16_t>(crc);
}

} // namespace debrief::formats::fit
