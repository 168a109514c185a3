#include "ui/plan/WeekBars.h"

#include "ui/plan/PlanCells.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace debrief::ui {

WeekBars::WeekBars()
{
    constexpr QSize smallest(120, 46);
    named(this, "weekBars", tr("Distance in each week of the plan"));
    setMinimumSize(smallest);
}

void WeekBars::showPlan(const ShownPlanPtr& shown)
{
    m_shown = shown;
    update();
}

QRectF WeekBars::slotOf(std::size_t index) const
{
    constexpr double widestPx = 26;
    const auto count = static_cast<double>(m_shown->plan.weeks.size());
    const double pitchPx = std::min(widestPx, width() / count);
    return {width() - (count - static_cast<double>(index)) * pitchPx, 0, pitchPx, static_cast<double>(height())};
}

const PlanWeek* WeekBars::weekAt(QPoint position) const
{
    for (std::size_t i = 0; m_shown && i < m_shown->plan.weeks.size(); ++i) {
        if (slotOf(i).contains(position)) {
            return &m_shown->plan.weeks[i];
        }
    }
    return nullptr;
}

bool WeekBars::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const PlanWeek* week = weekAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       tooltipOf(week != nullptr ? PlanCells::describeWeek(*week, m_shown->display()) : QString()),
                       this);
    return true;
}

void WeekBars::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int flagPx = 13;
    constexpr double gapShare = 0.12;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (std::size_t i = 0; m_shown && i < m_shown->plan.weeks.size(); ++i) {
        const PlanWeek& week = m_shown->plan.weeks[i];
        const QRectF slot = slotOf(i);
        const double heightPx =
            std::max(2.0, (height() - flagPx) * (week.runM + week.doneRunM) / m_shown->mostWeeklyM());
        const QRectF bar =
            slot.adjusted(gapShare * slot.width(), slot.height() - heightPx, -gapShare * slot.width(), 0);
        painter.setBrush(colourOf(PlanCells::inkOfWeek(week)));
        painter.drawRoundedRect(bar, 2, 2);
        if (std::ranges::any_of(m_shown->logbook->profile.races,
                                [&week](const Race& race) { return week.days.contains(race.day); })) {
            const int left = std::min(qRound(bar.center().x()) - flagPx / 2, width() - flagPx);
            iconOf("flag", Ink::Zone5).paint(&painter, QRect(left, qRound(bar.top()) - flagPx, flagPx, flagPx));
        }
    }
}

void WeekBars::mouseReleaseEvent(QMouseEvent* event)
{
    if (const PlanWeek* week = weekAt(event->pos())) {
        emit picked(week->days.first);
    }
}

} // namespace debrief::ui
