#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

/// Lists the shortcuts as this system's keyboard has them.
void openKeysDialog(QWidget* parent);
/// The version, the licence, and where the log is kept.
void openAboutDialog(const Session& session, QWidget* parent);

} // namespace debrief::ui
