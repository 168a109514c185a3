#pragma once

#include "analysis/performance/RepeatSet.h"
#include "coach/wording/Display.h"

namespace debrief {

/// Sentences about a session of repeats. An empty one has nothing to say.
class RepeatWords {
    Q_DECLARE_TR_FUNCTIONS(RepeatWords)

public:
    RepeatWords(const RepeatSet& set, Sport sport, const Display& display);

    /// "10 × 400 m in 84 to 87 s, the last as quick as the first."
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString evenness() const;
    /// The recoveries, and any repeats beside the set.
    [[nodiscard]] QString rest() const;

private:
    [[nodiscard]] QString set() const;
    [[nodiscard]] QString times() const;
    [[nodiscard]] QString rates() const;

    const RepeatSet& m_set;
    Sport m_sport;
    Display m_display;
};

} // namespace debrief
