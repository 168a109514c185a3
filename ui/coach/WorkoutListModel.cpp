#include "ui/coach/WorkoutListModel.h"

#include "coach/review/WorkoutSearch.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/RowDelegate.h"

namespace debrief::ui {

void WorkoutListModel::show(Snapshot logbook, const WorkoutFilter& filter, QDate today)
{
    const WorkoutSearch search(filter.search, logbook->profile.preferences.units);
    beginResetModel();
    m_logbook = std::move(logbook);
    m_thisYear = today.year();
    m_rows.clear();
    for (const Entry& entry : m_logbook->entries | std::views::reverse) {
        if ((!filter.sport || filter.sport == entry.summary().sport) && search.matches(entry)) {
            m_rows.push_back(&entry);
        }
    }
    endResetModel();
}

int WorkoutListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant WorkoutListModel::data(const QModelIndex& index, int role) const
{
    if (!idAt(index.row())) {
        return {};
    }
    const Entry& entry = *m_rows[index.row()];
    const ActivitySummary& summary = entry.summary();
    const auto text = [&](int other) { return data(index, other).toString(); };
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(entry, m_logbook->profile);
    case RowDelegate::DetailsRole: {
        const Display display(m_logbook->profile.preferences.units);
        return dotted({summary.distanceM > 0 ? display.distance(*summary.distanceM, summary.sport) : QString(),
                       Display::clock(summary.timerS)});
    }
    case RowDelegate::TitleNoteRole:
        return QLocale().toString(entry.day, entry.day.year() == m_thisYear ? tr("ddd d MMM") : tr("d MMM yyyy"));
    case RowDelegate::DetailsNoteRole:
        return tr("Load %1").arg(Display::number(entry.load.tss));
    case RowDelegate::IconNameRole:
        return iconNameOf(summary.sport);
    case RowDelegate::InkRole:
        return static_cast<int>(inkOf(summary.sport));
    case Qt::AccessibleTextRole:
        return dotted({text(Qt::DisplayRole), Display::date(entry.day), text(RowDelegate::DetailsRole),
                       text(RowDelegate::DetailsNoteRole)});
    default:
        return {};
    }
}

std::optional<WorkoutId> WorkoutListModel::idAt(int row) const
{
    return row >= 0 && row < rowCount() ? std::optional(m_rows[row]->workout.id) : std::nullopt;
}

QModelIndex WorkoutListModel::indexOf(std::optional<WorkoutId> id) const
{
    const auto found = std::ranges::find_if(m_rows, [id](const Entry* entry) { return entry->workout.id == id; });
    return index(static_cast<int>(found - m_rows.begin()));
}

} // namespace debrief::ui
