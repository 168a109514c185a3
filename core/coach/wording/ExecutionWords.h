#pragma once

#include "coach/review/SessionReview.h"
#include "coach/wording/Display.h"

namespace debrief {

/// Sentences about what was done of a session. An empty one has nothing to say.
class ExecutionWords {
    Q_DECLARE_TR_FUNCTIONS(ExecutionWords)

public:
    ExecutionWords(const Execution& execution, Sport sport, const Display& display);

    /// "You did 4 of the 5 planned repeats of 1 km. The last 2 were 8 s a km slower than 4:00 to 4:10 /km."
    [[nodiscard]] QString summary() const;
    /// What one repeat was to be: "4:00 to 4:10 /km" or, without a target, "45 s".
    [[nodiscard]] QString step() const;
    /// "On target" or "8 s a km slow", for a table.
    [[nodiscard]] QString mark(const JudgedEffort& effort) const;

    /// Whether most of its efforts were so.
    [[nodiscard]] bool wasMostly(TargetFit fit) const;
    /// Whether it was shorter, or had fewer repeats.
    [[nodiscard]] bool wasCutShort() const;

private:
    [[nodiscard]] QString count() const;
    [[nodiscard]] QString repeatRates() const;
    [[nodiscard]] QString missedRepeats(TargetFit fit) const;
    [[nodiscard]] QString length() const;
    [[nodiscard]] QString singleRate() const;

    [[nodiscard]] int countOf(TargetFit fit) const;
    [[nodiscard]] QString stepLength() const;
    [[nodiscard]] QString setDistance(double metres) const;
    [[nodiscard]] QString target() const;
    [[nodiscard]] QString gap(double rate) const;

    const Execution& m_execution;
    Sport m_sport;
    Display m_display;
};

} // namespace debrief
