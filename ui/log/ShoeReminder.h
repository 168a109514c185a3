#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

/// A banner that shows while a pair in use is past its limit, until it is retired or the reminder put off.
QWidget* makeShoeReminder(Session& session);

} // namespace debrief::ui
