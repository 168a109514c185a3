#include "ui/log/CalendarView.h"

#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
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

/// Side by side in the cell: the workouts in the order in which they were done, then the planned sessions.
std::vector<QRectF> discsOf(const CalendarModel& model, const QModelIndex& index, const QRect& cell)
{
    std::vector<double> durationsS;
    std::ranges::transform(model.outingsOf(index), std::back_inserter(durationsS), &Outing::durationS);
    for (const PlannedSession& session : model.sessionsOf(index)) {
        durationsS.push_back(session.durationMin * secondsPerMinute);
    }
    constexpr double hourDiameterPx = 30;
    constexpr ValueRange diametersPx{10, 48};
    constexpr double gapPx = 2;
    std::vector<double> diameters;
    double widthPx = -gapPx;
    for (const double durationS : durationsS) {
        diameters.push_back(
            std::clamp(hourDiameterPx * std::sqrt(durationS / secondsPerHour), diametersPx.low, diametersPx.high));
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
            paintDiscs(*painter, cell, index);
            const int datePx = paintDate(*painter, cell, m_model.dayOf(index));
            paintHealth(*painter, cell, datePx, m_model.dayOf(index));
            paintCaption(*painter, cell, index);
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
        const PlannedVolume planned = m_model.plannedIn(week);
        const double plannedM = sport == Sport::Running ? planned.runM : 0;
        const bool isWholePlan = !m_model.isUnderWay(week);
        paintWeekBar(painter, {line.left(), line.bottom() + captionHeightPx + space::xs, line.width(), space::xs},
                     metres, isWholePlan ? plannedM : metres + plannedM);
        if (all.workoutCount == 0) {
            paintUnbegunWeek(painter, line, plannedM, planned.durationS);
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
        QString below = hasRoom ? both : time;
        if (planned.durationS > 0) {
            below = (isWholePlan ? tr("%1 planned") : tr("%1 to come"))
                        .arg(plannedM > 0 && metres > 0 ? m_model.display().wholeDistance(plannedM)
                                                        : Display::duration(planned.durationS));
        }
        drawCellText(painter, line, Qt::AlignLeft, below, Type::Caption, Ink::Muted);
    }

    void paintUnbegunWeek(QPainter& painter, const QRect& line, double plannedM, double plannedS) const
    {
        if (plannedS <= 0) {
            drawCellText(painter, line, Qt::AlignLeft, "–", Type::Heading, Ink::Faint);
            return;
        }
        const QString time = Display::duration(plannedS);
        drawCellText(painter, line, Qt::AlignLeft, plannedM > 0 ? m_model.display().wholeDistance(plannedM) : time,
                     Type::Heading, Ink::Muted);
        drawCellText(painter, {line.left(), line.bottom() + 1, line.width(), captionHeightPx}, Qt::AlignLeft,
                     dotted({tr("planned"), plannedM > 0 ? time : QString()}), Type::Caption, Ink::Muted);
    }

    void paintWeekBar(QPainter& painter, const QRect& room, double doneM, double plannedM) const
    {
        painter.setPen(Qt::NoPen);
        for (const auto& [metres, ink] : {std::pair(plannedM, Ink::Border), {doneM, Ink::Outline}}) {
            if (metres > 0) {
                const double share = metres / std::max(metres, m_model.mostWeeklyM());
                painter.setBrush(colourOf(ink));
                painter.drawRoundedRect(QRectF(room.topLeft(), QSizeF(share * room.width(), room.height())), 2, 2);
            }
        }
    }

    /// A band joins the days of a spell.
    void paintHealth(QPainter& painter, const QRect& cell, int datePx, QDate day) const
    {
        constexpr int bandHeightPx = 2;
        const bool wasIll = m_model.wasIll(day);
        const bool isInSpell = m_model.isInPainSpell(day);
        const Ink spellInk = isInSpell ? Ink::Danger : Ink::Caution;
        if (wasIll || isInSpell) {
            painter.fillRect(QRect(cell.topLeft(), QSize(cell.width(), bandHeightPx)), colourOf(spellInk));
        }
        if (const int pain = m_model.reportedPain(day); wasIll || pain > 0) {
            drawCellText(painter,
                         {cell.left() + datePx, cell.top() + 1, cell.width() - datePx - space::xs, captionHeightPx},
                         Qt::AlignRight, wasIll ? tr("Illness") : tr("Pain %1").arg(pain), Type::Caption,
                         wasIll || isInSpell ? spellInk : Ink::Muted);
        }
    }

    /// Returns the width that it took.
    int paintDate(QPainter& painter, const QRect& cell, QDate day) const
    {
        const bool isToday = day == m_model.today();
        const QString date = day.day() == 1 ? QLocale().toString(day, tr("d MMM")) : QString::number(day.day());
        const QString text = isToday ? tr("Today") : date;
        const Type type = isToday || day.day() == 1 ? Type::Overline : Type::Caption;
        drawCellText(painter, {cell.left() + space::xs + 1, cell.top() + 1, cell.width() - space::s, captionHeightPx},
                     Qt::AlignLeft, text, type, isToday ? Ink::Accent : Ink::Muted);
        return space::s + QFontMetrics(fontOf(type)).horizontalAdvance(text);
    }

    void paintDiscs(QPainter& painter, const QRect& cell, const QModelIndex& index) const
    {
        constexpr double ringPx = 2;
        const std::vector<QRectF> discs = discsOf(m_model, index, cell);
        auto disc = discs.begin();
        for (const Outing* outing : m_model.outingsOf(index)) {
            const std::optional<WorkoutKind> kind = shownKindOf(*outing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(inkOfKind(kind)));
            painter.drawEllipse(*disc);
            paintDiscIcon(painter, *disc++, outing->sport, kind == WorkoutKind::Race, Ink::Surface);
        }
        for (const PlannedSession& session : m_model.sessionsOf(index)) {
            const Ink ink = inkOfKind(session.type.kind);
            painter.setPen(QPen(colourOf(ink), ringPx));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(disc->adjusted(ringPx / 2, ringPx / 2, -ringPx / 2, -ringPx / 2));
            paintDiscIcon(painter, *disc++, session.type.sport, session.type.kind == WorkoutKind::Race, ink);
        }
    }

    /// A race and every other sport can be told without colour.
    void paintDiscIcon(QPainter& painter, const QRectF& disc, Sport sport, bool isRace, Ink ink) const
    {
        constexpr double iconShare = 0.68;
        const bool isMainSport = sport == m_model.mainSport();
        if (disc.width() >= space::l && (!isMainSport || isRace)) {
            const double inset = disc.width() * (1 - iconShare) / 2;
            iconOf(isMainSport ? "stopwatch" : iconNameOf(sport), ink)
                .paint(&painter, disc.adjusted(inset, inset, -inset, -inset).toRect());
        }
    }

    void paintCaption(QPainter& painter, const QRect& cell, const QModelIndex& index) const
    {
        const QRect caption(cell.left(), cell.bottom() - captionHeightPx - 1, cell.width(), captionHeightPx);
        drawCellText(painter, caption, Qt::AlignHCenter, captionOf(index), Type::Caption,
                     m_model.outingsOf(index).empty() ? Ink::Muted : Ink::Text);
    }

    [[nodiscard]] QString captionOf(const QModelIndex& index) const
    {
        const Logbook& logbook = m_model.logbook();
        const QDate day = m_model.dayOf(index);
        const std::vector<const Outing*> outings = m_model.outingsOf(index);
        if (outings.empty()) {
            if (const auto sessions = m_model.sessionsOf(index); !sessions.empty()) {
                return writeSession(sessions.front(), m_model.display()).gist;
            }
            const bool hasRace = std::ranges::count(logbook.profile.races, day, &Race::day) > 0;
            return hasRace && day >= m_model.today() ? Names::of(WorkoutKind::Race) : QString();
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
    std::vector<QRectF> discs = discsOf(m_model, index, visualRect(index));
    discs.resize(outings.size());
    // Anywhere in its day is near enough.
    const auto nearest = std::ranges::min_element(
        discs, {}, [&](const QRectF& disc) { return std::abs(disc.center().x() - position.x()) - disc.width() / 2; });
    return nearest == discs.end() ? nullptr : outings.at(static_cast<std::size_t>(nearest - discs.begin()));
}

bool CalendarView::leadsToPlan(const QModelIndex& index) const
{
    return !m_model.sessionsOf(index).empty() && m_model.isAhead(m_model.dayOf(index));
}

void CalendarView::mouseMoveEvent(QMouseEvent* event)
{
    const bool isLink = outingAt(event->pos()) != nullptr || leadsToPlan(indexAt(event->pos()));
    viewport()->setCursor(isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void CalendarView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = event->button() == Qt::LeftButton && indexAt(event->pos()) == currentIndex();
    QTableView::mouseReleaseEvent(event);
    if (const Outing* outing = isClick ? outingAt(event->pos()) : nullptr) {
        emit opened(outing->mainId);
    } else if (isClick && leadsToPlan(currentIndex())) {
        emit planRequested();
    }
}

void CalendarView::keyPressEvent(QKeyEvent* event)
{
    const std::vector<const Outing*> outings = m_model.outingsOf(currentIndex());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !outings.empty()) {
        emit opened(std::ranges::max(outings, {}, &Outing::tss)->mainId);
    } else if (isEnter && leadsToPlan(currentIndex())) {
        emit planRequested();
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace debrief::ui
