#pragma once

#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// Makes the button send the plan to intervals.icu. `holder`, which is the button or a widget around it, shows only
/// while that is connected.
void wireSendPlanButton(Session& session, QPushButton* button, QWidget* holder);

} // namespace debrief::ui
