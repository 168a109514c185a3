#pragma once

#include "analysis/classification/UsualTraining.h"
#include "analysis/classification/Work.h"

namespace debrief {

/// What the other recordings of a workout's day say of it.
struct Company {
    double outingDurationS = 0; ///< Of all recordings of its outing.
    bool isTriathlonLeg = false;
    bool hasFasterTwin = false; ///< Another of about its distance was faster, so a race of that day was the other.
};

/// Reads a workout as a coach reads a trace: pace and pulse against the athlete's own easy running, then the laps,
/// steps and title. Faster at the usual pulse is a good easy day, and the usual pace at a high pulse a bad one.
class Classifier {
public:
    Classifier(Sport sport, UsualTraining usual, const std::vector<Race>& savedRaces);

    /// Sets the entry's classification, parts and race.
    void classify(Entry& entry, const Company& company) const;

private:
    struct Finding {
        Classification classification;
        std::vector<WorkoutPart> work;
    };

    [[nodiscard]] std::optional<Yardstick> yardstickOf(const Entry& entry) const;
    [[nodiscard]] bool isKnownRace(const Entry& entry, const Company& company) const;
    [[nodiscard]] bool isLong(double durationS) const;
    [[nodiscard]] WorkoutKind easyKindOf(const Entry& entry, const Yardstick& yardstick, double outingDurationS) const;
    [[nodiscard]] std::optional<Finding> findWork(const Entry& entry, const Yardstick& yardstick,
                                                  double outingDurationS) const;
    [[nodiscard]] Finding detect(const Entry& entry, double outingDurationS) const;
    [[nodiscard]] std::vector<WorkoutPart> workOfKnownKind(const Entry& entry, WorkoutKind kind) const;

    Sport m_sport;
    UsualTraining m_usual;
    const std::vector<Race>& m_savedRaces;
};

} // namespace debrief
