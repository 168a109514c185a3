#include "ui/oura/StagesChart.h"

#include "analysis/recovery/Recovery.h"
#include "coach/wording/Display.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace debrief::ui {
namespace {

constexpr std::array stagesFromTop{SleepStage::Awake, SleepStage::Rem, SleepStage::Light, SleepStage::Deep};
constexpr int laneLabelWidthPx = 124;
constexpr int hourLabelHeightPx = 20;

Ink stageInk(SleepStage stage)
{
    return lookUp<Ink>(stage, {{SleepStage::Deep, Ink::DeepSleep},
                               {SleepStage::Light, Ink::Sleep},
                               {SleepStage::Rem, Ink::RemSleep},
                               {SleepStage::Awake, Ink::Awake}});
}

} // namespace

StagesChart::StagesChart()
{
    named(this, "stagesChart", tr("Sleep stages"));
    setMinimumHeight(4 * space::xl + hourLabelHeightPx);
    setMouseTracking(true);
}

void StagesChart::setHypnogram(Hypnogram hypnogram)
{
    m_hypnogram = std::move(hypnogram);
    m_spells.clear();
    for (int step = 0; const SleepStage stage : m_hypnogram.stages) {
        if (m_spells.empty() || m_spells.back().stage != stage) {
            m_spells.push_back({stage, step});
        }
        ++m_spells.back().stepCount;
        ++step;
    }
    QStringList totals;
    for (const SleepStage stage : stagesFromTop) {
        totals << nameOf(stage) + ' ' + Display::duration(secondsIn(m_hypnogram, stage));
    }
    setAccessibleDescription(dotted(totals));
    update();
}

QString StagesChart::nameOf(SleepStage stage)
{
    return lookUp<QString>(stage, {{SleepStage::Deep, tr("Deep")},
                                   {SleepStage::Light, tr("Light")},
                                   {SleepStage::Rem, tr("REM")},
                                   {SleepStage::Awake, tr("Awake")}});
}

QString StagesChart::timeAt(int step) const
{
    return Display::timeOfDay(m_hypnogram.start.time().addSecs(step * Hypnogram::stepS));
}

QRectF StagesChart::plotArea() const
{
    return rect().adjusted(laneLabelWidthPx, 0, 0, -hourLabelHeightPx);
}

QRectF StagesChart::laneOf(SleepStage stage) const
{
    const QRectF area = plotArea();
    const double heightPx = area.height() / stagesFromTop.size();
    const auto index = static_cast<double>(std::ranges::find(stagesFromTop, stage) - stagesFromTop.begin());
    return {area.left(), index * heightPx, area.width(), heightPx};
}

double StagesChart::xAt(double step) const
{
    return plotArea().left() + plotArea().width() * step / static_cast<double>(m_hypnogram.stages.size());
}

void StagesChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_spells.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(Type::Caption));
    paintLanes(painter);
    paintHours(painter);

    painter.setPen(Qt::NoPen);
    for (const Spell& spell : m_spells) {
        QRectF block = laneOf(spell.stage).adjusted(0, 2, 0, -2);
        block.setLeft(xAt(spell.firstStep));
        block.setRight(xAt(spell.firstStep + spell.stepCount));
        painter.setBrush(colourOf(stageInk(spell.stage)));
        painter.drawRoundedRect(block, 3, 3);
    }
}

void StagesChart::paintLanes(QPainter& painter) const
{
    for (const SleepStage stage : stagesFromTop) {
        const QRectF lane = laneOf(stage);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(Ink::Sunken));
        painter.drawRoundedRect(lane.adjusted(0, 2, 0, -2), 3, 3);

        const QRectF label(0, lane.top(), laneLabelWidthPx - space::m, lane.height());
        painter.setPen(colourOf(Ink::Muted));
        painter.drawText(label, Qt::AlignLeft | Qt::AlignVCenter, nameOf(stage));
        painter.setPen(colourOf(Ink::Text));
        painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter, Display::duration(secondsIn(m_hypnogram, stage)));
    }
}

/// Bedtime and waking at the ends, and between them the whole hours that have room.
void StagesChart::paintHours(QPainter& painter) const
{
    const QRectF strip(plotArea().bottomLeft(), QSizeF(plotArea().width(), hourLabelHeightPx));
    const auto stepCount = static_cast<int>(m_hypnogram.stages.size());
    painter.setPen(colourOf(Ink::Text));
    painter.drawText(strip, Qt::AlignLeft | Qt::AlignBottom, timeAt(0));
    painter.drawText(strip, Qt::AlignRight | Qt::AlignBottom, timeAt(stepCount));

    painter.setPen(colourOf(Ink::Muted));
    const double labelPx = painter.fontMetrics().horizontalAdvance(timeAt(0)) + space::l;
    const QTime bedtime = m_hypnogram.start.time();
    double freeFromX = strip.left() + labelPx;
    for (int afterS = 3600 - bedtime.minute() * 60 - bedtime.second(); afterS < stepCount * Hypnogram::stepS;
         afterS += 3600) {
        const double left = xAt(static_cast<double>(afterS) / Hypnogram::stepS) - labelPx / 2;
        if (left >= freeFromX && left + labelPx <= strip.right() - labelPx) {
            painter.drawText(QRectF(left, strip.top(), labelPx, strip.height()), Qt::AlignHCenter | Qt::AlignBottom,
                             Display::timeOfDay(bedtime.addSecs(afterS)));
            freeFromX = left + labelPx;
        }
    }
}

void StagesChart::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    const auto spell = std::ranges::find_if(
        m_spells, [&](const Spell& one) { return xAt(one.firstStep) <= x && x < xAt(one.firstStep + one.stepCount); });
    const QString text = spell == m_spells.end() ? QString()
                                                 : tr("%1, %2 to %3")
                                                       .arg(nameOf(spell->stage), timeAt(spell->firstStep),
                                                            timeAt(spell->firstStep + spell->stepCount));
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
}

} // namespace debrief::ui
