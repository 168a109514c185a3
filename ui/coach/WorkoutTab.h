#pragma once

#include "analysis/route/SameRoute.h"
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
    /// Where the cards look ahead to the day of the Today strip: its advice, which later news may have changed.
    std::optional<AdviceCard> current;
    bool isAdvicePast = false; ///< The day that the cards look ahead to is over, or its training is done.
    RouteHistory route = routeHistoryOf(*logbook, entry);
    std::optional<SessionReview> planned = reviewAgainstPlan(*logbook, logbook->outings.at(entry.outingIndex));

    [[nodiscard]] WorkoutId id() const { return entry.workout.id; }
    [[nodiscard]] Units units() const { return logbook->profile.preferences.units; }
    /// The same for as long as the readings and parts are, as after a note is typed.
    [[nodiscard]] auto readingsKey() const
    {
        const ActivitySummary& summary = entry.summary();
        return std::tuple(entry.workout.recording.id, units(), summary.sport, summary.startUnixS, summary.elapsedS,
                          summary.distanceM, entry.parts.size(), detail.has_value(), planned && planned->execution);
    }
};

using ShownWorkoutPtr = std::shared_ptr<const ShownWorkout>;

/// One tab under the chosen workout.
class WorkoutTab : public View {
    Q_OBJECT

public:
    using View::View;

    void setWorkout(ShownWorkoutPtr workout);
    /// For the tab that can: draws an earlier workout of the same route behind this one.
    virtual void layOver(WorkoutId /*earlier*/) {}

signals:
    void overlayRequested(debrief::WorkoutId earlier);

protected:
    /// Called while the tab can be seen: for another workout, and for the same one after any change.
    virtual void showWorkout(const ShownWorkoutPtr& workout) = 0;

private:
    void refresh() final;

    ShownWorkoutPtr m_waiting;
};

} // namespace debrief::ui
