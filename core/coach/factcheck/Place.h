#pragma once

#include "coach/factcheck/Mentions.h"

namespace debrief::check {

/// The words round one number, which say whose it is.
class Place {
public:
    Place(const Mention& mention, const QString& sentence, const FactSheet& sheet);

    /// Whether the words suit the fact's role. Its value is not read.
    [[nodiscard]] bool admits(const Fact& fact) const;

private:
    [[nodiscard]] bool suitsRole(Role role) const;
    [[nodiscard]] bool suitsWorkout() const;
    [[nodiscard]] bool suitsChange() const;

    // These leave no doubt whose the number is, so each rules out other roles.
    [[nodiscard]] bool isCalledUsual() const;
    [[nodiscard]] bool isCalledTodays() const;
    [[nodiscard]] bool isCalledOwn() const;
    [[nodiscard]] bool isCalledPast() const;
    [[nodiscard]] bool isCalledChange() const;

    QString m_sentence;
    QString m_before;
    QString m_clauseBefore;
    QString m_after;
    QString m_soonAfter;
    bool m_isSigned;
    bool m_isAboutPlan;
};

} // namespace debrief::check
