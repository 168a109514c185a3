#pragma once

#include "coach/factcheck/FactCheck.h"
#include "coach/review/CoachContext.h"

namespace debrief::test {

/// The findings that the replies in coach/replies were written about. They are set down rather than computed, so that
/// a change to the coach's rules leaves every label true.
struct Scene {
    CoachContext context;
    Units units = Units::Metric;

    [[nodiscard]] check::Draft draftOf(check::CardKind card) const;
};

[[nodiscard]] const std::map<QString, Scene>& scenes();

} // namespace debrief::test
