#pragma once

#include "coach/factcheck/Facts.h"

namespace debrief::check {

/// One way to read a written number: a fact's value is the number x `scale` + `offset`.
struct Unit {
    Quantity quantity = Quantity::Other;
    double scale = 1;
    double offset = 0;
};

enum class Hedge { None, About, Over, Under, Within };

/// A number as it stands in a sentence.
struct Mention {
    double value = 0; ///< Of a clock time or "1 h 20 min", in its smallest part.
    double step = 1;  ///< The place of its last digit.
    bool isSigned = false;
    bool isClock = false;
    Hedge hedge = Hedge::None;
    std::vector<Unit> units; ///< Empty for a bare number.
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Every number in a normalised sentence, in order.
[[nodiscard]] std::vector<Mention> mentionsIn(const QString& sentence);

} // namespace debrief::check
