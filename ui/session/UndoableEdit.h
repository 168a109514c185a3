#pragma once

#include "ui/session/Session.h"

namespace debrief::ui {

/// Once `work` has succeeded, the status bar says `text` and offers Undo. Without `done`, a failure becomes a notice.
void editWithUndo(Session& session, const Session::Edit& work, const Session::Edit& undo, const QString& text,
                  Session::EditDone done = {});

} // namespace debrief::ui
