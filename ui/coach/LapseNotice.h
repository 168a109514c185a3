#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

/// Says what to do after some missed days. Hidden at other times.
[[nodiscard]] QWidget* makeLapseNotice(Session& session);

} // namespace debrief::ui
