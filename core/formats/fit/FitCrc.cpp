#include "formats/fit/FitCrc.h"

#include <array>
#include <bit>
#include <cstring>

namespace debrief::formats::fit {
namespace {

constexpr auto crcOfByte = [] {
    constexpr unsigned polynomial = 0xA001;
    std::array<std::uint16_t, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        unsigned crc = byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? polynomial : 0);
        }
        table[byte] = static_cast<std::uint16_t>(crc);
    }
    return table;
}();

} // namespace

std::uint16_t crcOf(QByteArrayView bytes)
{
    // The CRC is a remainder by x^16 + x^15 + x^2 + 1, which divides its own 64th power, x^1024 + x^960 + x^128 + 1.
    // So it stays the same when the leading 64-bit word is taken away, and added to those 1, 14 and 16 words later.
    std::array<std::uint64_t, 16> carried{};
    constexpr qsizetype blockBytes = sizeof carried;
    for (; bytes.size() >= 2 * blockBytes; bytes = bytes.sliced(blockBytes)) {
#pragma GCC unroll 16
        for (std::size_t i = 0; i < carried.size(); ++i) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes.data() + i * sizeof word, sizeof word);
            carried[i] ^= word;
            carried[(i + 1) % carried.size()] ^= carried[i];
            carried[(i + 14) % carried.size()] ^= carried[i];
        }
    }
    const auto carriedBytes = std::bit_cast<std::array<std::uint8_t, blockBytes>>(carried);
    unsigned crc = 0;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const unsigned byte = static_cast<std::uint8_t>(bytes[i]) ^ (i < blockBytes ? carriedBytes[i] : 0U);
        crc = (crc >> 8U) ^ crcOfByte[(crc ^ byte) & 0xFFU];
    }
    return static_cast<std::uint16_t>(crc);
}

} // namespace debrief::formats::fit
