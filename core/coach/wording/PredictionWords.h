#pragma once

#include "analysis/performance/RacePrediction.h"
#include "coach/wording/Display.h"

namespace debrief {

class PredictionWords {
    Q_DECLARE_TR_FUNCTIONS(PredictionWords)

public:
    explicit PredictionWords(Display display)
        : m_display(display)
    {
    }

    /// "10K", "Marathon" or "12.0 km".
    [[nodiscard]] QString distance(double metres) const;
    [[nodiscard]] static QString time(double seconds);
    [[nodiscard]] static QString range(const RacePrediction& prediction);
    /// That of the time as it is shown.
    [[nodiscard]] QString pace(const RacePrediction& prediction) const;
    [[nodiscard]] QString length(const PastEffort& effort) const;
    /// What it rests on, and what limits it.
    [[nodiscard]] QString basis(const RacePrediction& prediction) const;
    [[nodiscard]] static QString tooLittleRunning();

private:
    [[nodiscard]] static QString trend(const FitnessChange& change);
    [[nodiscard]] static QString doubt(const RacePrediction& prediction);
    [[nodiscard]] QString limit(const RacePrediction& prediction) const;

    Display m_display;
};

} // namespace debrief
