#pragma once

#include "coach/review/CoachContext.h"

#include <QCoreApplication>

namespace debrief {

/// What people read for each enumerator: translated, and capitalised to stand alone.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    template <DescribedEnum Enum>
    [[nodiscard]] static QString of(Enum value)
    {
        static_assert(rowOf(Enum{}).label.source != nullptr, "Its rows need labels");
        return rowOf(value).label.text();
    }

    [[nodiscard]] static QString of(WorkoutType type); ///< "Easy run"
    [[nodiscard]] static QString of(PerformanceTrend trend, Sport sport);
    /// "Easy run", "Warm-up", "Strength": what kind of workout it was, not the name that its file gives.
    [[nodiscard]] static QString of(const Entry& entry);
    /// A ring gives the night's lowest, which is some beats under what its own app calls resting.
    [[nodiscard]] static QString restingPulseOf(NightSource source);
    /// "a volume spike": to follow "because of".
    [[nodiscard]] static QString inSentence(FlagKind flag);
    /// How the load was found, as a sentence.
    [[nodiscard]] static QString methodOf(const Load& load);
};

} // namespace debrief
