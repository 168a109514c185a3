#pragma once

#include "domain/Wellness.h"

namespace debrief::formats {

// The characters that stand for the stages, in the order of SleepStage.
inline constexpr QStringView ouraStageDigits = u"1234";
inline constexpr QStringView stageLetters = u"DLRA"; ///< A spreadsheet would round a long run of digits.

/// From one character a step. Nothing without a start, with a foreign character, or for more than a day.
[[nodiscard]] std::optional<Hypnogram> hypnogramOf(const QDateTime& start, QStringView steps, QStringView alphabet);

} // namespace debrief::formats
