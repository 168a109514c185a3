#pragma once

#include "domain/Thresholds.h"

#include <functional>
#include <vector>

namespace debrief::ui {

struct Tick {
    double value = 0;
    QString label;
};

using Describe = std::function<QString(double)>;

/// How an axis is read.
struct Scale {
    /// Round values inside the range, no more than `most` of them.
    std::function<std::vector<Tick>(ValueRange range, int most)> ticks;
    Describe describe;       ///< One value, with its unit, for the cursor.
    bool isReversed = false; ///< Smaller values stand higher, as a faster pace does.
};

[[nodiscard]] Scale numberScale(Describe describe);
/// Seconds, as 5:30 or 1:05:00.
[[nodiscard]] Scale clockScale();
/// Seconds for a distance, faster upward. `unit` is such as "/km".
[[nodiscard]] Scale paceScale(const QString& unit);
/// Days, as xOf gives them.
[[nodiscard]] Scale dayScale();

[[nodiscard]] double xOf(QDate day);
[[nodiscard]] QDate dayAt(double x);

} // namespace debrief::ui
