#pragma once

#include "coach/review/Cards.h"
#include "services/athlete/OpenLogbook.h"
#include "ui/session/View.h"

namespace debrief::ui {

/// The chosen workout, with all that was read and worked out for it. Immutable, so a worker may hold it.
struct ShownWorkout {
    Snapshot logbook;
    const Entry& entry; ///< Lives in `logbook`.
    Result<CoachCards> cards;
    Result<WorkoutDetail> detail;
    /// Where the cards look ahead to today: the advice as it stands now, which last night may have changed.
    std::optional<AdviceCard> today;

    [[nodiscard]] WorkoutId id() const { return entry.workout.id; }
    [[nodiscard]] Units units() const { return logbook->profile.preferences.units; }
};

using ShownWorkoutPtr = std::shared_ptr<const ShownWorkout>;

/// One tab under the chosen workout.
class WorkoutTab : public View {
public:
    using View::View;

    void setWorkout(ShownWorkoutPtr workout);

protected:
    /// Called while the tab can be seen: for another workout, and for the same one after any change.
    virtual void showWorkout(const ShownWorkoutPtr& workout) = 0;

private:
    void refresh() final;

    ShownWorkoutPtr m_waiting;
};

} // namespace debrief::ui
