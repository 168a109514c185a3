#include "ui/coach/WorkoutList.h"

#include "coach/wording/Names.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowDelegate.h"

#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>

namespace debrief::ui {

WorkoutList::WorkoutList(Session& session)
    : m_session(session)
    , m_model(new WorkoutListModel(this))
    , m_view(named(new QListView, "workoutList", tr("Workouts")))
    , m_search(named(new QLineEdit, "search", tr("Search titles, notes, kinds, dates and distances")))
    , m_sport(makeComboBox("sportFilter", tr("Sport")))
    , m_selectionBar(new SelectionBar(session))
{
    constexpr int widthPx = 296;
    setProperty("card", true);
    setFixedWidth(widthPx);
    m_search->setPlaceholderText(tr("Search"));
    explain(m_search,
            tr("Words of a title or a note, a kind, shoes, a date or a distance. Try “tempo May 2025” or “>20 km”."));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(iconOf("search"), QLineEdit::LeadingPosition);
    m_view->setModel(m_model);
    m_view->setItemDelegate(new RowDelegate(this));
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setUniformItemSizes(true);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->viewport()->setAttribute(Qt::WA_Hover);

    auto* noMatch = new EmptyState("search", tr("No workout matches"), tr("Try other words, or another sport."));
    QPushButton* showAll = makeButton("showAll", tr("Show all"));
    noMatch->addButton(showAll);
    m_noMatch = noMatch;
    setLayout(
        padded(column({padded(row({{m_search, 1}, m_sport}), space::xs), {m_view, 1}, {m_noMatch, 1}, m_selectionBar},
                      space::xs),
               space::xs));

    connect(showAll, &QPushButton::clicked, this, &WorkoutList::clearFilter);
    connect(m_search, &QLineEdit::textChanged, this, &WorkoutList::applyFilter);
    connect(m_sport, &QComboBox::activated, this, &WorkoutList::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_view->setCurrentIndex(m_model->index(0));
        m_view->setFocus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &WorkoutList::followSelection);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    auto* remove = new QShortcut(QKeySequence(Qt::Key_Delete), m_view, nullptr, nullptr, Qt::WidgetShortcut);
    remove->setKeys({Qt::Key_Delete, Qt::Key_Backspace}); // A Mac's delete key is Backspace.
    remove->setAutoRepeat(false);
    connect(remove, &QShortcut::activated, this, [this] { WorkoutActions::remove(m_session, selectedIds()); });
}

void WorkoutList::refresh()
{
    // By the workout at the top, not by pixels, since rows may come or go above it.
    const QModelIndex top = m_view->indexAt({0, 0});
    const std::optional<WorkoutId> topId = m_model->idAt(top.row());
    const int hiddenPx = -m_view->visualRect(top).top();
    const int positionPx = m_view->verticalScrollBar()->value();

    const std::vector<WorkoutId> selected = selectedIds();
    listSports();
    applyFilter();
    markSelected(selected);
    m_view->doItemsLayout();
    const QModelIndex newTop = m_model->indexOf(topId);
    const bool isAnchored = positionPx > 0 && newTop.isValid();
    m_view->verticalScrollBar()->setValue(isAnchored ? newTop.row() * m_view->sizeHintForRow(0) + hiddenPx
                                                     : positionPx);
}

void WorkoutList::reveal(WorkoutId id)
{
    m_selected = id;
    if (!m_model->indexOf(id).isValid()) {
        clearFilter();
    }
    markSelected();
    m_view->scrollTo(m_model->indexOf(id));
}

std::optional<WorkoutId> WorkoutList::neighbour() const
{
    const int selectedRow = m_model->indexOf(m_selected).row();
    const std::optional<WorkoutId> below = m_model->idAt(selectedRow + 1);
    return below ? below : m_model->idAt(selectedRow - 1);
}

void WorkoutList::listSports()
{
    std::set<Sport> sports;
    for (const Entry& entry : m_session.logbook().entries) {
        sports.insert(entry.summary().sport);
    }
    const QVariant chosen = m_sport->currentData();
    m_sport->clear();
    m_sport->addItem(tr("All sports"));
    for (const Sport sport : sports) {
        addChoice(*m_sport, Names::of(sport), sport);
    }
    m_sport->setCurrentIndex(std::max(0, m_sport->findData(chosen)));
}

void WorkoutList::applyFilter()
{
    m_model->show(m_session.snapshot(), {choiceOf<Sport>(*m_sport), m_search->text()}, m_session.today());
    m_view->setVisible(m_model->rowCount() > 0);
    m_noMatch->setVisible(m_model->rowCount() == 0);
    markSelected();
}

void WorkoutList::clearFilter()
{
    m_sport->setCurrentIndex(0);
    m_search->clear();
    applyFilter();
}

void WorkoutList::markSelected(const std::vector<WorkoutId>& others)
{
    const QScopedValueRollback marking(m_isMarking, true);
    m_view->setAutoScroll(false);
    m_view->selectionModel()->setCurrentIndex(m_model->indexOf(m_selected), QItemSelectionModel::ClearAndSelect);
    m_view->setAutoScroll(true);
    if (others.size() > 1) {
        const std::set<WorkoutId> wanted(others.begin(), others.end());
        QItemSelection selection;
        for (int first = 0, row = 0; row <= m_model->rowCount(); ++row) {
            if (!wanted.contains(m_model->idAt(row).value_or(0))) {
                selection.select(m_model->index(first), m_model->index(row > first ? row - 1 : -1));
                first = row + 1;
            }
        }
        m_view->selectionModel()->select(selection, QItemSelectionModel::Select);
    }
    m_selectionBar->setSelection(selectedIds());
}

void WorkoutList::followSelection()
{
    if (m_isMarking) {
        return;
    }
    const std::vector<WorkoutId> ids = selectedIds();
    m_selectionBar->setSelection(ids);
    // The open workout stays while others join it.
    if (!ids.empty() && std::ranges::find(ids, m_selected) == ids.end()) {
        m_selected = ids.front();
        emit picked(ids.front());
    }
}

std::vector<WorkoutId> WorkoutList::selectedIds() const
{
    std::vector<WorkoutId> ids;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes()) {
        ids.push_back(m_model->idAt(index.row()).value());
    }
    return ids;
}

} // namespace debrief::ui
