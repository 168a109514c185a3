#include "ui/coach/SelectionBar.h"

#include "coach/wording/Names.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <set>

namespace debrief::ui {

SelectionBar::SelectionBar(Session& session)
    : m_session(session)
    , m_summary(named(makeLabel({}, Type::Strong), "selectionSummary"))
    , m_kind(makeComboBox("selectionKind", tr("Kind of the selected workouts")))
    , m_shoe(new ShoeBox("selectionShoe", tr("Shoes of the selected workouts")))
{
    setObjectName("selectionBar");
    m_kind->setPlaceholderText(tr("Set kind"));
    m_kind->addItem(tr("Automatic"));
    for (const WorkoutKind kind : allOf<WorkoutKind>()) {
        addChoice(*m_kind, Names::of(kind), kind);
    }
    m_shoe->lineEdit()->setPlaceholderText(tr("Set shoes"));
    setLayout(padded(column({makeRule(), m_summary, row({{m_kind, 1}, {m_shoe, 1}}, space::xs)}), space::xs));
    hide();

    connect(m_kind, &QComboBox::activated, this, [this] {
        WorkoutActions::correct(m_session, selectedOf(isCoached),
                                [kind = choiceOf<WorkoutKind>(*m_kind)](WorkoutEdits& edits) { edits.kind = kind; });
    });
    connect(m_shoe, &ShoeBox::chosen, this, [this](const QString& name) {
        WorkoutActions::correct(m_session, selectedOf(isOnFoot), [name](WorkoutEdits& edits) { edits.shoe = name; });
    });
}

std::vector<WorkoutId> SelectionBar::selectedOf(bool (*fits)(Sport)) const
{
    std::vector<WorkoutId> ids;
    std::ranges::copy_if(m_ids, std::back_inserter(ids), [&](WorkoutId id) {
        const Entry* entry = m_session.logbook().find(id);
        return entry != nullptr && fits(entry->summary().sport);
    });
    return ids;
}

void SelectionBar::setSelection(std::vector<WorkoutId> ids)
{
    m_ids = std::move(ids);
    setVisible(m_ids.size() > 1);
    if (m_ids.size() <= 1) {
        return;
    }
    const std::set<WorkoutId> selected(m_ids.begin(), m_ids.end());
    double distanceM = 0;
    for (const Entry& entry : m_session.logbook().entries) {
        distanceM += selected.contains(entry.workout.id) ? entry.summary().distanceM.value_or(0) : 0;
    }
    m_summary->setText(dotted({tr("%n workout(s) selected", nullptr, static_cast<int>(m_ids.size())),
                               distanceM > 0 ? m_session.display().distance(distanceM, Sport::Running) : QString()}));
    m_kind->setCurrentIndex(-1);
    m_shoe->offer(m_session.logbook(), {});
}

} // namespace debrief::ui
