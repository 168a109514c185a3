#include "ui/why/WaterfallView.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QPainter>

namespace debrief::ui {
namespace {

constexpr int stepRowPx = 40;
constexpr double stepBarPx = 16;
constexpr int narrowestBarsPx = 140;

Ink inkOfStep(why::StepRole role)
{
    return lookUp<Ink>(role, {{why::StepRole::Level, Ink::Accent},
                              {why::StepRole::Worse, Ink::Caution},
                              {why::StepRole::Better, Ink::Good},
                              {why::StepRole::Minor, Ink::Outline},
                              {why::StepRole::Unusual, Ink::Danger}});
}

double widthOfPair(const QString& strong, const QString& caption)
{
    return std::max(QFontMetricsF(fontOf(Type::Strong)).horizontalAdvance(strong),
                    QFontMetricsF(fontOf(Type::Caption)).horizontalAdvance(caption));
}

} // namespace

WaterfallView::WaterfallView(const QString& objectName, const QString& accessibleName)
{
    named(this, objectName, accessibleName);
}

void WaterfallView::setSteps(std::vector<why::Step> steps)
{
    m_steps = std::move(steps);
    std::vector<double> reached{-1, 1};
    QStringList lines;
    m_nameWidthPx = m_figureWidthPx = 0;
    for (const why::Step& step : m_steps) {
        const ValueRange interval = step.interval.value_or(ValueRange{});
        reached.insert(reached.end(), {step.to, interval.low, interval.high});
        m_nameWidthPx = std::max(m_nameWidthPx, widthOfPair(step.name, step.detail) + space::xl);
        m_figureWidthPx = std::max(m_figureWidthPx, widthOfPair(step.figure, step.intervalText) + space::xl);
        lines << dotted({step.name, step.detail, step.figure, step.intervalText});
    }
    m_range = {std::ranges::min(reached), std::ranges::max(reached)};
    setAccessibleDescription(lines.join('\n'));
    setMinimumWidth(static_cast<int>(m_nameWidthPx + m_figureWidthPx) + narrowestBarsPx);
    setFixedHeight(stepRowPx * static_cast<int>(m_steps.size()));
    update();
}

double WaterfallView::pixelOf(double percent) const
{
    return std::lerp(m_nameWidthPx, width() - m_figureWidthPx, (percent - m_range.low) / (m_range.high - m_range.low));
}

void WaterfallView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(std::round(pixelOf(0)), 0, 1, height()), colourOf(Ink::Border));
    QRectF row(0, 0, width(), stepRowPx);
    for (const why::Step& step : m_steps) {
        if (&step != &m_steps.back()) {
            painter.fillRect(QRectF(std::round(pixelOf(step.to)), row.center().y(), 1, stepRowPx),
                             colourOf(Ink::Outline));
        }
        paintTexts(painter, step, row);
        paintBar(painter, step, row);
        row.translate(0, stepRowPx);
    }
}

void WaterfallView::paintTexts(QPainter& painter, const why::Step& step, const QRectF& row) const
{
    const bool isMinor = step.role == why::StepRole::Minor;
    const auto paintPair = [&](const QString& main, const QString& caption, Qt::Alignment side, Ink ink) {
        const double splitPx = row.height() * 0.54;
        painter.setFont(fontOf(isMinor ? Type::Body : Type::Strong));
        painter.setPen(colourOf(ink));
        painter.drawText(caption.isEmpty() ? row : row.adjusted(0, 0, 0, splitPx - row.height()), main,
                         QTextOption(side | (caption.isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom)));
        painter.setFont(fontOf(Type::Caption));
        painter.setPen(colourOf(Ink::Muted));
        painter.drawText(row.adjusted(0, splitPx, 0, 0), caption, QTextOption(side | Qt::AlignTop));
    };
    paintPair(step.name, step.detail, Qt::AlignLeft, Ink::Text);
    paintPair(step.figure, step.intervalText, Qt::AlignRight,
              isMinor || step.role == why::StepRole::Level ? Ink::Text : inkOfStep(step.role));
}

void WaterfallView::paintBar(QPainter& painter, const why::Step& step, const QRectF& row) const
{
    constexpr double thinnestBarPx = 2;
    constexpr double capPx = 4;
    const double middle = row.center().y();
    const auto [left, right] = std::ranges::minmax({pixelOf(step.from), pixelOf(step.to)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(inkOfStep(step.role)));
    if (step.role != why::StepRole::Level) {
        painter.drawRoundedRect(QRectF(left, middle - stepBarPx / 2, std::max(right - left, thinnestBarPx), stepBarPx),
                                2, 2);
    }
    if (step.interval) {
        const double low = pixelOf(step.interval->low);
        const double high = pixelOf(step.interval->high);
        painter.setPen(QPen(colourOf(step.role == why::StepRole::Minor ? Ink::Muted : Ink::Text), 1.2));
        painter.drawLine(QLineF(low, middle, high, middle));
        for (const double end : {low, high}) {
            painter.drawLine(QLineF(end, middle - capPx, end, middle + capPx));
        }
    }
    if (step.role == why::StepRole::Level) {
        painter.setPen(QPen(colourOf(Ink::Surface), 2));
        painter.drawEllipse(QPointF(pixelOf(step.to), middle), stepBarPx / 2, stepBarPx / 2);
    }
}

} // namespace debrief::ui
