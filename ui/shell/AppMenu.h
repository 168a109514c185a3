#pragma once

#include "ui/session/Session.h"

class QPushButton;

namespace debrief::ui {

/// The button of the menu that holds what belongs to no page. Its shortcuts work throughout `workspace`.
[[nodiscard]] QPushButton* makeMenuButton(Session& session, QWidget* workspace);

} // namespace debrief::ui
