#pragma once

#include <QByteArray>

// A FIT file is mostly records of one length, whose numbers change little from each to the next. So their differences
// pack smaller than they do, and without a search for repeats.
namespace debrief {

/// The distance at which bytes most often recur, by a few samples. Zero for a file that is too short to tell.
[[nodiscard]] std::uint8_t likelyRecordBytes(QByteArrayView bytes);

/// Each byte less the one a record before it. The first record stays as it is.
[[nodiscard]] QByteArray recordDifferencesOf(QByteArrayView bytes, std::uint8_t recordBytes);

/// Undoes `recordDifferencesOf`.
void sumRecordDifferences(QByteArray& differences, std::uint8_t recordBytes);

} // namespace debrief
