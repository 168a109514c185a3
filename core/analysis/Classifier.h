#pragma once

#include "analysis/Logbook.h"

namespace debrief {

/// Tells a workout's kind from its graded pace or power, duration and laps. Heart rate has no say: an easy run at a
/// high pulse is the very thing to notice.
class Classifier {
public:
    static constexpr int historyDays = 84;

    /// `earlier` holds the outings of the `historyDays` before.
    Classifier(Sport sport, std::span<const Outing> earlier, const std::vector<Race>& savedRaces);

    /// `outingDurationS` covers all parts of the entry's outing.
    [[nodiscard]] Classification classify(const Entry& entry, double outingDurationS, bool isTriathlonLeg) const;

private:
    [[nodiscard]] std::optional<double> referenceOutput(const Entry& entry) const;
    [[nodiscard]] bool isSavedRace(const Entry& entry) const;
    [[nodiscard]] bool isLong(double durationS) const;
    [[nodiscard]] WorkoutKind kindByIntensity(const Entry& entry, double reference, double outingDurationS) const;

    Sport m_sport;
    const std::vector<Race>& m_savedRaces;
    std::optional<double> m_usualOutput;
    std::optional<double> m_usualDurationS;
};

} // namespace debrief
