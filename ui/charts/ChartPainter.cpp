#include "ui/charts/ChartPainter.h"

#include <QPainter>

#include <ranges>

namespace debrief::ui {
namespace {

constexpr double textLinePx = 18;
constexpr double dotRadiusPx = 4;
constexpr double xTickRoomPx = 76;
constexpr double yTickRoomPx = 22;

double textWidth(const QString& text, Type type = Type::Caption)
{
    return QFontMetricsF(fontOf(type)).horizontalAdvance(text);
}

} // namespace

ChartPainter::ChartPainter(QPainter& painter, const ChartData& data, const Viewport& view)
    : m_painter(painter)
    , m_data(data)
    , m_view(view)
{
    m_painter.setFont(fontOf(Type::Caption));
}

void ChartPainter::paintBands()
{
    for (const Band& band : m_data.bands) {
        const QRectF box = QRectF(QPointF(m_view.area.left(), m_view.pixelY(band.range.high)),
                                  QPointF(m_view.area.right(), m_view.pixelY(band.range.low)))
                               .normalized();
        m_painter.fillRect(box, tintOf(band.ink));
    }
}

void ChartPainter::paintAxes(bool withXLabels)
{
    const QRectF& area = m_view.area;
    const int mostYTicks = std::clamp(static_cast<int>(area.height() / yTickRoomPx), 3, 6);
    for (const Tick& tick : m_data.yScale.ticks(m_view.y, mostYTicks)) {
        const double y = std::round(m_view.pixelY(tick.value));
        if (m_data.bands.empty()) {
            m_painter.fillRect(QRectF(area.left(), y, area.width(), 1), colourOf(Ink::Sunken));
        }
        paintText({0, y - textLinePx / 2, area.left() - space::s, textLinePx}, Qt::AlignRight, tick.label, Ink::Muted);
    }
    m_painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), colourOf(Ink::Border));
    for (const Tick& tick : m_data.xScale.ticks(m_view.x, static_cast<int>(area.width() / xTickRoomPx))) {
        const double x = std::round(m_view.pixelX(tick.value));
        m_painter.fillRect(QRectF(x, area.bottom(), 1, space::xs), colourOf(Ink::Outline));
        if (withXLabels) {
            const double width = textWidth(tick.label);
            const double left = std::min(x - width / 2, area.right() + space::s - width);
            paintText({left, area.bottom() + space::xs, width, textLinePx}, Qt::AlignLeft, tick.label, Ink::Muted);
        }
    }
}

void ChartPainter::paintLegend()
{
    double x = m_view.area.left();
    for (const Series& series : m_data.series) {
        paintDot({x + dotRadiusPx, textLinePx / 2}, series.ink);
        x += space::m;
        paintText({x, 0, textWidth(series.name), textLinePx}, Qt::AlignLeft, series.name, Ink::Text);
        x += textWidth(series.name) + space::m;
    }
    paintText({x, 0, textWidth(m_data.unit), textLinePx}, Qt::AlignLeft, m_data.unit, Ink::Muted);

    // The bands are named up here, where no line can cross the words.
    double right = m_view.area.right();
    for (const Band& band : m_data.bands | std::views::reverse) {
        const double width = textWidth(band.label) + space::l;
        const QRectF pill(right - width, 0, width, textLinePx);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(tintOf(band.ink));
        m_painter.drawRoundedRect(pill, space::xs, space::xs);
        paintText(pill, Qt::AlignHCenter, band.label, band.ink);
        right = pill.left() - space::xs;
    }
}

void ChartPainter::paintSelection(ValueRange x)
{
    QColor colour = colourOf(Ink::Accent);
    colour.setAlphaF(0.16F);
    m_painter.fillRect(
        QRectF(QPointF(m_view.pixelX(x.low), m_view.area.top()), QPointF(m_view.pixelX(x.high), m_view.area.bottom())),
        colour);
}

void ChartPainter::paintCursor(std::size_t index)
{
    const double x = m_view.pixelX(m_data.x[index]);
    m_painter.fillRect(QRectF(std::round(x), m_view.area.top(), 1, m_view.area.height()), colourOf(Ink::Muted));
    for (const Series& series : m_data.series) {
        if (series.values[index] && series.mark != Mark::Bars) {
            paintDot({x, m_view.pixelY(*series.values[index])}, series.ink);
        }
    }
    paintReadout(index, x);
}

void ChartPainter::paintReadout(std::size_t index, double cursorPx)
{
    const QString heading = m_data.xScale.describe(m_data.x[index]);
    std::vector<std::pair<const Series*, QString>> lines;
    double width = textWidth(heading);
    for (const Series& series : m_data.series) {
        if (series.values[index]) {
            lines.emplace_back(&series, m_data.yScale.describe(*series.values[index]));
            width =
                std::max(width, 2 * space::m + textWidth(series.name) + textWidth(lines.back().second, Type::Overline));
        }
    }
    QRectF box(cursorPx + space::m, m_view.area.top(), width + 2 * space::s,
               textLinePx * static_cast<double>(lines.size() + 1) + space::s);
    if (box.right() > m_view.area.right()) {
        box.moveRight(cursorPx - space::m);
    }
    m_painter.setPen(colourOf(Ink::Outline));
    m_painter.setBrush(colourOf(Ink::Surface));
    m_painter.drawRoundedRect(QRectF(box.toRect()).translated(0.5, 0.5), controlRadius, controlRadius);

    QRectF line(box.left() + space::s, box.top() + space::xs, width, textLinePx);
    paintText(line, Qt::AlignLeft, heading, Ink::Muted);
    for (const auto& [series, value] : lines) {
        line.translate(0, textLinePx);
        paintDot({line.left() + dotRadiusPx, line.center().y()}, series->ink);
        paintText(line.adjusted(space::m, 0, 0, 0), Qt::AlignLeft, series->name, Ink::Text);
        m_painter.setFont(fontOf(Type::Overline));
        paintText(line, Qt::AlignRight, value, Ink::Text);
        m_painter.setFont(fontOf(Type::Caption));
    }
}

void ChartPainter::paintDot(QPointF centre, Ink ink)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colourOf(ink));
    m_painter.drawEllipse(centre, dotRadiusPx, dotRadiusPx);
}

void ChartPainter::paintText(const QRectF& box, Qt::Alignment alignment, const QString& text, Ink ink)
{
    m_painter.setPen(colourOf(ink));
    m_painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

} // namespace debrief::ui
