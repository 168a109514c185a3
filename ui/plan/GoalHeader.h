#pragma once

#include "ui/plan/WeekBars.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// The race that the plan leads to, what the plan rests on, and what it warns of.
class GoalHeader : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GoalHeader)

public:
    GoalHeader(Session& session, WeekBars* bars);

    void showPlan(const ShownPlan& shown);

private:
    void showRace(const ShownPlan& shown);

    std::optional<Race> m_race;
    QLabel* m_day = makeLabel({}, Type::Overline, Ink::Accent);
    QLabel* m_name = named(new ElidedLabel(Type::Heading), "goalName");
    QPushButton* m_edit = makeIconButton("editGoal", "note", tr("Edit this race"));
    QPushButton* m_setUp = makeButton("setUpPlan", tr("Plan for a race…"), ButtonLook::Primary);
    StatTile* m_countdown = named(new StatTile(tr("To go")), "countdownTile");
    StatTile* m_predicted = named(new StatTile(tr("Predicted")), "predictedTile");
    StatTile* m_goal = named(new StatTile(tr("Goal")), "goalTile");
    QLabel* m_basis = named(makeParagraph({}, Type::Body, Ink::Muted), "planBasis");
    QLabel* m_warnings = named(makeParagraph({}, Type::Body, Ink::Caution), "planWarnings");
};

} // namespace debrief::ui
