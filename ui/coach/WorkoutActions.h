#pragma once

#include "ui/session/Session.h"

namespace debrief::ui {

/// What the athlete does to workouts. Each reports through the status bar, and none asks first, as Undo is offered.
class WorkoutActions {
    Q_DECLARE_TR_FUNCTIONS(WorkoutActions)

public:
    using Refused = std::function<void(const QString& reason)>;

    /// Without `refused`, a refusal goes to the status bar too.
    static void correct(Session& session, const std::vector<WorkoutId>& ids, const WorkoutChange& change,
                        Refused refused = {});
    /// Keeps what lies between two times from the start that the entry shows now.
    static void crop(Session& session, const Entry& entry, ValueRange keptS);
    static void remove(Session& session, const std::vector<WorkoutId>& ids);
    static void separate(Session& session, RecordingId id);
    /// Offers to undo a workout that was just typed, and shows it.
    static void noteAdded(Session& session, WorkoutId id);
};

/// The name that its file gives, or else that of the saved race that it was, or else its kind.
[[nodiscard]] QString titleOf(const Entry& entry, const Profile& profile);

} // namespace debrief::ui
