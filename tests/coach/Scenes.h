#pragma once

#include "coach/factcheck/Facts.h"

namespace debrief::test {

/// The findings that the replies in coach/replies were written about. They are set down rather than computed, so that
/// a change to the coach's rules leaves every label true.
struct Scene {
    CoachContext context;
    Units units = Units::Metric;

    /// With Debrief's own wording as the draft.
    [[nodiscard]] check::FactSheet sheetFor(check::CardKind card) const;
};

[[nodiscard]] const std::map<QString, Scene>& scenes();

} // namespace debrief::test
