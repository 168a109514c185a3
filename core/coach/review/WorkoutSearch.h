#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// Finds workouts by what an athlete would type: "hills May 2025", "tempo >10km", "5k race".
/// Every term must fit: as words of the title, note, kind, sport or shoes, or as the date or distance that it spells.
class WorkoutSearch {
public:
    WorkoutSearch(const QString& query, Units units);

    [[nodiscard]] bool matches(const Entry& entry) const;

private:
    using Test = std::function<bool(const Entry&)>;

    struct Term {
        QString text;
        Test fits; ///< Empty for a plain word.
    };

    std::vector<Term> m_terms;
};

} // namespace debrief
