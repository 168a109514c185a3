#pragma once

namespace debrief {

struct ValueRange {
    double low = 0;
    double high = 0;

    [[nodiscard]] constexpr bool contains(double value) const { return low <= value && value <= high; }

    bool operator==(const ValueRange&) const = default;
};

} // namespace debrief
