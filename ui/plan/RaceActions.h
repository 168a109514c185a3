#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

/// What the athlete can do to their races. The status bar tells of each, and offers Undo.
class RaceActions {
    Q_DECLARE_TR_FUNCTIONS(RaceActions)

public:
    // These three open a dialog.
    static void add(Session& session, QWidget* parent);
    static void addAndShowPlan(Session& session, QWidget* parent);
    static void edit(Session& session, const Race& race, QWidget* parent);

    /// Of the next saved race.
    static void showSplits(Session& session);
    /// Reads a time as runners say it: for a marathon 3:15 is hours and minutes, and for a 10K 45 is minutes.
    [[nodiscard]] static std::optional<double> parseGoalS(const QString& text, double distanceM);

    /// Adds a race without `before`, and removes one without `after`. Refuses a day that another race has.
    static void replace(Session& session, const std::optional<Race>& before, const std::optional<Race>& after,
                        Session::EditDone done = {});
};

} // namespace debrief::ui
