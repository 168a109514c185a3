#include "ui/log/CalendarView.h"

#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/CellText.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace debrief::ui {
namespace {

constexpr int weekHeightPx = 80;
constexpr int weekTotalsWidthPx = 150;
constexpr int captionHeightPx = 18;

/// Side by side in the cell, in the order in which they were done.
std::vector<QRectF> discsOf(const std::vector<const Outing*>& outings, const QRect& cell)
{
    constexpr double hourDiameterPx = 30;
    constexpr ValueRange diametersPx{10, 48};
    constexpr double gapPx = 2;
    std::vector<double> diameters;
    double widthPx = -gapPx;
    for (const Outing* outing : outings) {
        diameters.push_back(std::clamp(hourDiameterPx * std::sqrt(outing->durationS / secondsPerHour), diametersPx.low,
                                       diametersPx.high));
        widthPx += diameters.back() + gapPx;
    }
    const double scale = std::min(1.0, (cell.width() - space::s) / widthPx);
    const QPointF middle = QRectF(cell).center() - QPointF(0, space::xs);
    std::vector<QRectF> discs;
    double left = middle.x() - scale * widthPx / 2;
    for (const double diameter : diameters) {
        discs.emplace_back(left, middle.y() - scale * diameter / 2, scale * diameter, scale * diameter);
        left += scale * (diameter + gapPx);
    }
    return discs;
}

std::optional<WorkoutKind> shownKindOf(const Outing& outing)
{
    const auto& found = outing.classification;
    return found && found->source != KindSource::Assumed ? std::optional(found->kind) : std::nullopt;
}

class CalendarDelegate : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(CalendarDelegate)

public:
    CalendarDelegate(const CalendarModel& model, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect cell = option.rect;
        painter->save();
        painter->fillRect(cell,
                          option.state.testFlag(QStyle::State_Selected) ? tintOf(Ink::Accent) : colourOf(Ink::Surface));
        painter->fillRect(QRect(cell.left(), cell.bottom(), cell.width(), 1), colourOf(Ink::Border));
        if (index.column() != CalendarModel::totalsColumn) {
            painter->fillRect(QRect(cell.left(), cell.top(), 1, cell.height() - 1), colourOf(Ink::Sunken));
        }
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.column() == CalendarModel::totalsColumn) {
            paintTotals(*painter, cell.adjusted(space::m, space::xs, -space::s, 0), m_model.weekOf(index));
        } else {
            paintDate(*painter, cell, m_model.dayOf(index));
            paintOutings(*painter, cell, index);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(colourOf(Ink::Accent));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -1.5), controlRadius, controlRadius);
        }
        painter->restore();
    }

private:
    void paintTotals(QPainter& painter, const QRect& box, DateRange week) const
    {
        constexpr int headlineHeightPx = 24;
        const Volume all = volumeIn(m_model.logbook(), week);
        const Sport sport = m_model.mainSport();
        const double metres = volumeIn(m_model.logbook(), week, sport).distanceM;
        QRect line(box.topLeft(), QSize(box.width(), captionHeightPx));
        drawCellText(painter, line, Qt::AlignLeft, QLocale().toString(week.first, tr("d MMM yyyy")), Type::Caption,
                     Ink::Muted);
        line = {line.left(), line.bottom() + 1, line.width(), headlineHeightPx};
        if (all.workoutCount == 0) {
            drawCellText(painter, line, Qt::AlignLeft, "–", Type::Heading, Ink::Faint);
            return;
        }
        if (metres > 0) {
            iconOf(iconNameOf(sport)).paint(&painter, QRect(line.topLeft(), QSize(space::l, line.height())));
        }
        const QString time = Display::duration(all.durationS);
        drawCellText(painter, line.adjusted(metres > 0 ? space::l + space::xs : 0, 0, 0, 0), Qt::AlignLeft,
                     metres > 0 ? m_model.display().distance(metres, sport) : time, Type::Heading, Ink::Text);
        line = {line.left(), line.bottom() + 1, line.width(), captionHeightPx};
        const QString load = tr("load %1").arg(Display::number(all.tss));
        const QString both = dotted({metres > 0 ? time : QString(), load});
        const bool hasRoom = QFontMetrics(fontOf(Type::Caption)).horizontalAdvance(both) <= line.width();
        drawCellText(painter, line, Qt::AlignLeft, hasRoom ? both : time, Type::Caption, Ink::Muted);
        if (metres > 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(Ink::Outline));
            painter.drawRoundedRect(QRectF(line.left(), line.bottom() + space::xs,
                                           line.width() * metres / m_model.mostWeeklyM(), space::xs),
                                    2, 2);
        }
    }

    void paintDate(QPainter& painter, const QRect& cell, QDate day) const
    {
        const bool isToday = day == m_model.today();
        const QString text = day.day() == 1 ? QLocale().toString(day, tr("d MMM")) : QString::number(day.day());
        drawCellText(painter, {cell.left() + space::xs + 1, cell.top() + 1, cell.width() - space::s, captionHeightPx},
                     Qt::AlignLeft, isToday ? tr("Today") : text,
                     isToday || day.day() == 1 ? Type::Overline : Type::Caption, isToday ? Ink::Accent : Ink::Faint);
    }

    void paintOutings(QPainter& painter, const QRect& cell, const QModelIndex& index) const
    {
        constexpr double iconShare = 0.68;
        const std::vector<const Outing*> outings = m_model.outingsOf(index);
        const std::vector<QRectF> discs = discsOf(outings, cell);
        for (std::size_t i = 0; i < outings.size(); ++i) {
            const std::optional<WorkoutKind> kind = shownKindOf(*outings[i]);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(inkOfKind(kind)));
            painter.drawEllipse(discs[i]);
            // A race and every other sport can be told without colour.
            const bool isMainSport = outings[i]->sport == m_model.mainSport();
            if (discs[i].width() >= space::l && (!isMainSport || kind == WorkoutKind::Race)) {
                const double inset = discs[i].width() * (1 - iconShare) / 2;
                iconOf(isMainSport ? "stopwatch" : iconNameOf(outings[i]->sport), Ink::Surface)
                    .paint(&painter, discs[i].adjusted(inset, inset, -inset, -inset).toRect());
            }
        }
        const QRect caption(cell.left(), cell.bottom() - captionHeightPx - 1, cell.width(), captionHeightPx);
        drawCellText(painter, caption, Qt::AlignHCenter, captionOf(outings, m_model.dayOf(index)), Type::Caption,
                     outings.empty() ? Ink::Muted : Ink::Text);
    }

    [[nodiscard]] QString captionOf(const std::vector<const Outing*>& outings, QDate day) const
    {
        const Logbook& logbook = m_model.logbook();
        if (outings.empty()) {
            if (std::ranges::count(logbook.profile.races, day, &Race::day) > 0 && day >= m_model.today()) {
                return Names::of(WorkoutKind::Race);
            }
            return logbook.profile.illDays.contains(day) ? tr("Ill") : QString();
        }
        const Sport sport = outings.front()->sport;
        const Volume volume = volumeIn(logbook, {day, day});
        return std::ranges::count(outings, sport, &Outing::sport) == std::ssize(outings)
                   ? LogWords::extent(volume, sport, m_model.display())
                   : Display::duration(volume.durationS);
    }

    const CalendarModel& m_model;
};

} // namespace

CalendarView::CalendarView(CalendarModel& model)
    : m_model(model)
{
    named(this, "calendar", tr("Calendar of workouts"));
    setProperty("plain", true);
    setModel(&model);
    setItemDelegate(new CalendarDelegate(model, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(weekHeightPx / 3);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(weekHeightPx);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        horizontalHeader()->setSectionResizeMode(CalendarModel::totalsColumn, QHeaderView::Fixed);
        setColumnWidth(CalendarModel::totalsColumn, weekTotalsWidthPx);
    });
}

const Outing* CalendarView::outingAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    const std::vector<const Outing*> outings = m_model.outingsOf(index);
    const std::vector<QRectF> discs = discsOf(outings, visualRect(index));
    // Anywhere in its day is near enough.
    const auto nearest = std::ranges::min_element(
        discs, {}, [&](const QRectF& disc) { return std::abs(disc.center().x() - position.x()) - disc.width() / 2; });
    return nearest == discs.end() ? nullptr : outings.at(static_cast<std::size_t>(nearest - discs.begin()));
}

void CalendarView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(outingAt(event->pos()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void CalendarView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = event->button() == Qt::LeftButton && indexAt(event->pos()) == currentIndex();
    QTableView::mouseReleaseEvent(event);
    if (const Outing* outing = isClick ? outingAt(event->pos()) : nullptr) {
        emit opened(outing->mainId);
    }
}

void CalendarView::keyPressEvent(QKeyEvent* event)
{
    const std::vector<const Outing*> outings = m_model.outingsOf(currentIndex());
    if (!outings.empty() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit opened(std::ranges::max(outings, {}, &Outing::tss)->mainId);
        return;
    }
    QTableView::keyPressEvent(event);
}

} // namespace debrief::ui
