#pragma once

#include "coach/review/CoachContext.h"

#include <QStringList>

namespace debrief {

// All text here is translated, plain and ready to show. An empty string has nothing to say, and is left out.

enum class Tone { Celebratory, Steady, Cautious };

constexpr auto describe(Tone /*tag*/)
{
    using enum Tone;
    return std::to_array<EnumRow<Tone>>({{Celebratory, "celebratory"}, {Steady, "steady"}, {Cautious, "cautious"}});
}

struct PerformanceCard {
    std::optional<PerformanceTrend> trend; ///< Absent without two similar workouts.
    QString insight;
    QString lastThree; ///< "Last three: 5:31 → 5:28 → 5:30 /km"
    QString setAside;  ///< What in the recording did not count.
    QString planned;   ///< Against what was advised. No model rewords it, as advice may rest on nights it may not see.
};

struct HeartRateCard {
    std::optional<Direction> trend;
    QString assessment;
    QString efficiencyTrend;
};

struct StatusCard {
    std::optional<Fatigue> fatigue;
    QString form;      ///< "Form (TSB) is -12: moderate fatigue, ↗ improving from -18 a week ago."
    QStringList flags; ///< The top two, each with its value.
    QString adherence;
    QString progression;
};

/// The Tomorrow card, and the Today strip.
struct AdviceCard {
    QDate day;
    QString title; ///< Names the day that is meant, and says so if today's advice dates from yesterday.
    std::optional<WorkoutType> type;
    DurationLabel label = DurationLabel::Rest;
    int durationMin = 0;
    QString action;                       ///< "Easy run, 40 min"
    QString lead;                         ///< What a coach would say first.
    QString target;                       ///< A pace, power or heart rate to aim for.
    std::optional<ValueRange> paceSPerKm; ///< The target's pace for a run, the faster first.
    QString rationale;                    ///< The rule that decided, with its figures.
    std::vector<PlannedSession> sessions; ///< The main one first.
    QStringList steps;                    ///< Those of a session in several parts, a line each.
    QString purpose;
    QString second; ///< "Also: easy swim, 30 min."
    Confidence confidence = Confidence::Low;
    QString confidenceReason;
};

struct EyesOnItem {
    FlagKind flag = FlagKind::HighFatigue;
    int priority = 1;
    QString title;
    QString currentValue;
    QString target;
    QString action;
    QString whyItMatters;
};

struct CoachCards {
    Tone tone = Tone::Steady;
    QString title;    ///< "Easy run"
    QString headline; ///< The one thing that matters most.
    PerformanceCard performance;
    HeartRateCard heartRate;
    StatusCard status;
    AdviceCard tomorrow;
    std::vector<EyesOnItem> eyesOn; ///< At most three; empty when no flag is up.
};

/// `today` only decides whether the advice is titled "Tomorrow" or with its date.
[[nodiscard]] CoachCards writeCards(const CoachContext& context, Units units, QDate today);

struct TodayCards {
    AdviceCard advice; ///< From what was known in the morning.
    /// Once there is a run, ride or swim on that day: what was done, and the advice for the day after.
    QString done;
    std::optional<AdviceCard> tomorrow;
};

[[nodiscard]] TodayCards writeToday(const Logbook& logbook, QDate day, QDate today);

} // namespace debrief
