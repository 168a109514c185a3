#include "ui/coach/WorkoutListModel.h"

#include "coach/wording/Names.h"
#include "ui/coach/WorkoutActions.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"

#include <QPainter>

namespace debrief::ui {
namespace {

constexpr int workoutRowPx = 52;

bool mentionsAll(const Entry& entry, const QStringList& words)
{
    return std::ranges::all_of(words, [&entry](const QString& word) {
        return entry.summary().name.contains(word, Qt::CaseInsensitive) ||
               entry.workout.edits.note.contains(word, Qt::CaseInsensitive) ||
               Names::of(entry).contains(word, Qt::CaseInsensitive);
    });
}

/// The text on the right is kept whole, and the one on the left gives way.
void paintRowLine(QPainter& painter, QRect box, const QString& left, Type leftType, const QString& right)
{
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colourOf(Ink::Muted));
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, right);
    box.setRight(box.right() - painter.fontMetrics().horizontalAdvance(right) - space::s);
    painter.setFont(fontOf(leftType));
    painter.setPen(colourOf(leftType == Type::Strong ? Ink::Text : Ink::Muted));
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(left, Qt::ElideRight, box.width()));
}

} // namespace

void WorkoutListModel::show(Snapshot logbook, const WorkoutFilter& filter, QDate today)
{
    const QStringList words = filter.search.split(' ', Qt::SkipEmptyParts);
    beginResetModel();
    m_logbook = std::move(logbook);
    m_thisYear = today.year();
    m_rows.clear();
    for (const Entry& entry : m_logbook->entries | std::views::reverse) {
        if ((!filter.sport || filter.sport == entry.summary().sport) && mentionsAll(entry, words)) {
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
        return titleOf(entry);
    case DetailsRole: {
        const Display display(m_logbook->profile.preferences.units);
        return dotted({summary.distanceM > 0 ? display.distance(*summary.distanceM, summary.sport) : QString(),
                       Display::clock(summary.timerS)});
    }
    case DateRole:
        return QLocale().toString(entry.day, entry.day.year() == m_thisYear ? "ddd d MMM" : "d MMM yyyy");
    case LoadRole:
        return tr("Load %1").arg(Display::number(entry.load.tss));
    case SportRole:
        return static_cast<int>(summary.sport);
    case Qt::AccessibleTextRole:
        return dotted({text(Qt::DisplayRole), Display::date(entry.day), text(DetailsRole), text(LoadRole)});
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

void WorkoutDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colourOf(Ink::Accent)) : QPen(Qt::NoPen));
        painter->setBrush(isSelected ? tintOf(Ink::Accent) : colourOf(Ink::Sunken));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -0.5), controlRadius, controlRadius);
    }
    const auto sport = static_cast<Sport>(index.data(WorkoutListModel::SportRole).toInt());
    const QRect badge(option.rect.left() + space::s, option.rect.top() + (workoutRowPx - space::xxl) / 2, space::xxl,
                      space::xxl);
    paintBadge(*painter, badge, iconNameOf(sport), inkOf(sport));

    const auto text = [&index](int role) { return index.data(role).toString(); };
    QRect line = option.rect.adjusted(space::xxl + space::l + 2, space::s, -space::s, -space::s);
    line.setHeight(line.height() / 2);
    paintRowLine(*painter, line, text(Qt::DisplayRole), Type::Strong, text(WorkoutListModel::DateRole));
    paintRowLine(*painter, line.translated(0, line.height()), text(WorkoutListModel::DetailsRole), Type::Caption,
                 text(WorkoutListModel::LoadRole));
    painter->restore();
}

QSize WorkoutDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return {0, workoutRowPx};
}

} // namespace debrief::ui
