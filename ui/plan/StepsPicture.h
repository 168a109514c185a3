#pragma once

#include "domain/PlannedSession.h"

#include <QWidget>

namespace debrief::ui {

/// A session from left to right: each step as wide as it is long, and as high as it is hard.
[[nodiscard]] QWidget* makeStepsPicture(const PlannedSession& session);

} // namespace debrief::ui
