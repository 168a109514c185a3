#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace debrief::formats::xml {

[[nodiscard]] inline std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char character) { return static_cast<unsigned char>(character) <= ' '; };
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

[[nodiscard]] inline QString stringOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// Finite.
[[nodiscard]] std::optional<double> numberOf(std::string_view text);

struct Instant {
    double unixS = 0;
    std::optional<int> utcOffsetS; ///< Where the text has another than UTC's.
    bool isByWallClock = false;    ///< It names no zone, so it was taken as this computer's.
};

/// ISO 8601, or Apple's "2026-03-01 08:00:00 +0100". A time without a zone is taken as this computer's.
[[nodiscard]] std::optional<Instant> instantOf(std::string_view text);

} // namespace debrief::formats::xml
