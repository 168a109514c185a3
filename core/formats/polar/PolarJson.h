#pragma once

#include "domain/Json.h"
#include "domain/Result.h"

/// What the files of Polar Flow's export have in common.
namespace debrief::formats::polar {

/// Whether the text opens with this bracket, and has a key of this name.
[[nodiscard]] bool hasKey(QByteArrayView bytes, char bracket, const char* key);

/// As parseJsonFile, but a bare NaN, which is no JSON, reads as null.
[[nodiscard]] Result<InputJson> parsePolarJson(const QByteArray& bytes);

/// From a duration such as "PT3010.5S" or "PT7H11M".
[[nodiscard]] std::optional<double> secondsOfDuration(const InputJson& text);

} // namespace debrief::formats::polar
