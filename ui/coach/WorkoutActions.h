#pragma once

#include "ui/session/Session.h"

namespace debrief::ui {

/// Changes that take a workout out of the list or add one to it. Each reports through the status bar.
class WorkoutActions {
    Q_DECLARE_TR_FUNCTIONS(WorkoutActions)

public:
    /// Without asking first, since the notice offers Undo.
    static void remove(Session& session, WorkoutId id);
    static void separate(Session& session, RecordingId id);

private:
    static void restore(Session& session, WorkoutId id);
};

/// The name that its file gives, or else its kind.
[[nodiscard]] QString titleOf(const Entry& entry);

} // namespace debrief::ui
