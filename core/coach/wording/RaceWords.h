#pragma once

#include "analysis/performance/RaceReview.h"
#include "coach/wording/Display.h"

namespace debrief {

/// Sentences about one race, for the cards and for Why. An empty one has nothing to say.
class RaceWords {
    Q_DECLARE_TR_FUNCTIONS(RaceWords)

public:
    RaceWords(const RaceReview& race, const Display& display);

    /// "3:26:00, your best marathon by 11 minutes."
    [[nodiscard]] QString result() const;
    /// "Halves of 1:34 and 1:52: the pace broke after 27 km."
    [[nodiscard]] QString pacing() const;
    /// The pace before and after it broke.
    [[nodiscard]] QString slowdown() const;
    [[nodiscard]] QString previousBest() const;
    [[nodiscard]] QString goal() const;
    [[nodiscard]] QString expectation() const;
    [[nodiscard]] QString hills() const;
    [[nodiscard]] QString heat() const;
    [[nodiscard]] QString buildUp() const;

private:
    /// "marathon", "10K" or "6.2 km", to stand inside a sentence.
    [[nodiscard]] QString distance() const;
    [[nodiscard]] QString half(double seconds) const;

    const RaceReview& m_race;
    Display m_display;
};

} // namespace debrief
