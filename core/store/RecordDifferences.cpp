#include "store/RecordDifferences.h"

#include <algorithm>
#include <functional>

namespace debrief {

std::uint8_t likelyRecordBytes(QByteArrayView bytes)
{
    constexpr int shortestBytes = 8;
    constexpr int longestBytes = 160;
    constexpr int sampleCount = 4;
    constexpr int sampleBytes = 128;
    const qsizetype spacingBytes = bytes.size() / (sampleCount + 1);
    int likeliestBytes = 0;
    int mostEqual = 0;
    for (int recordBytes = shortestBytes; recordBytes <= longestBytes && spacingBytes >= longestBytes; ++recordBytes) {
        int equal = 0;
        for (int sample = 1; sample <= sampleCount; ++sample) {
            const char* const at = bytes.data() + sample * spacingBytes;
            std::uint8_t count = 0; // As narrow as the bytes, so that many are compared at once.
            for (int i = 0; i < sampleBytes; ++i) {
                count += at[i] == at[i - recordBytes] ? 1 : 0;
            }
            equal += count;
        }
        // By chance, a multiple of the length may do a little better.
        if (equal > mostEqual + mostEqual / 16) {
            likeliestBytes = recordBytes;
            mostEqual = equal;
        }
    }
    return static_cast<std::uint8_t>(likeliestBytes);
}

QByteArray recordDifferencesOf(QByteArrayView bytes, std::uint8_t recordBytes)
{
    QByteArray differences(bytes.size(), Qt::Uninitialized);
    const char* const second = bytes.data() + std::min<qsizetype>(recordBytes, bytes.size());
    std::transform(second, bytes.data() + bytes.size(), bytes.data(),
                   std::copy(bytes.data(), second, differences.data()), std::minus<char>());
    return differences;
}

void sumRecordDifferences(QByteArray& differences, std::uint8_t recordBytes)
{
    char* const bytes = differences.data();
    for (qsizetype i = recordBytes, size = differences.size(); i < size; ++i) {
        bytes[i] = static_cast<char>(bytes[i] + bytes[i - recordBytes]);
    }
}

} // namespace debrief
