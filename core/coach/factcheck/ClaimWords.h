#pragma once

#include "analysis/performance/Comparison.h"
#include "coach/factcheck/Faults.h"
#include "coach/factcheck/Phrases.h"

namespace debrief::check {

// The words of each claim that is checked, in English and Japanese. A row must also match Debrief's own way of saying
// it.

/// What can be said to have gone up or down.
enum class Subject { Output, HeartRate, Efficiency, Form, Hrv, RestingHeartRate, Temperature, Other };

struct DirectionWords {
    Direction direction = Direction::Stable;
    Phrase words;
    std::optional<Subject> subject; ///< Where the words name it themselves.
    bool isJudgement = false;       ///< "Better" is up for everything but a pulse.
};

/// Where and how words make a claim.
enum class ClaimScope {
    Named, ///< Even to deny it.
    NamedInReview,
    NamedOutsidePlan,
    Stated,  ///< As a fact.
    Advised, ///< As a thing to do.
    Planned, ///< As the next day's workout.
};

struct ClaimWords {
    FaultKind fault = FaultKind::Invented;
    ClaimScope scope = ClaimScope::Named;
    Phrase words;
};

[[nodiscard]] const std::vector<std::pair<Subject, Phrase>>& subjectWords();
[[nodiscard]] const std::vector<DirectionWords>& directionWords();
[[nodiscard]] const std::vector<ClaimWords>& claimWords();

} // namespace debrief::check
