#pragma once

#include "coach/review/CoachContext.h"

#include <QCoreApplication>

namespace debrief {

/// What people read for each enumerator: translated, and capitalised to stand alone.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    [[nodiscard]] static QString of(Sport sport); ///< "Run"
    [[nodiscard]] static QString of(Surface surface);
    [[nodiscard]] static QString of(WorkoutKind kind); ///< "Easy"
    [[nodiscard]] static QString of(WorkoutType type); ///< "Easy run"
    [[nodiscard]] static QString of(LapRole role);
    [[nodiscard]] static QString of(PartKind kind);
    [[nodiscard]] static QString of(ThresholdKind kind);
    [[nodiscard]] static QString of(ThresholdSource source);
    [[nodiscard]] static QString of(FormBand band);
    [[nodiscard]] static QString of(FormTrend trend); ///< With its arrow.
    [[nodiscard]] static QString of(FlagKind flag);
    [[nodiscard]] static QString of(NightSource source);
    [[nodiscard]] static QString of(DurationLabel label);
    [[nodiscard]] static QString of(Confidence confidence); ///< "High confidence"
    [[nodiscard]] static QString of(Direction direction);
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
