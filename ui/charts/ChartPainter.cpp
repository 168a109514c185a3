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

QColor washOf(Ink ink, float opacity)
{
    QColor colour = colourOf(ink);
    colour.setAlphaF(opacity);
    return colour;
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

void ChartPainter::paintRibbons()
{
    m_painter.save();
    m_painter.setClipRect(m_view.area);
    m_painter.setPen(Qt::NoPen);
    for (const Ribbon& ribbon : m_data.ribbons) {
        paintRibbon(ribbon);
    }
    m_painter.restore();
}

void ChartPainter::paintRibbon(const Ribbon& ribbon)
{
    const std::size_t first = std::max<std::size_t>(m_data.indexNearest(m_view.x.low), 1) - 1;
    const std::size_t end = std::min(m_data.indexNearest(m_view.x.high) + 2, ribbon.ranges.size());
    // One point to a pixel is all that can be seen.
    const std::size_t stride = 1 + (end - first) / static_cast<std::size_t>(std::max(m_view.area.width(), 1.0));

    m_painter.setBrush(washOf(ribbon.ink, 0.2F));
    QPolygonF outline;
    for (std::size_t i = first; i < end; i += stride) {
        const std::optional<ValueRange>& range = ribbon.ranges[i];
        if (!range || (i > first && m_data.longestJoin && m_data.x[i] - m_data.x[i - 1] > *m_data.longestJoin)) {
            m_painter.drawPolygon(std::exchange(outline, {}));
        }
        if (range) {
            const double x = m_view.pixelX(m_data.x[i]);
            outline.prepend({x, m_view.pixelY(range->low)});
            outline.append({x, m_view.pixelY(range->high)});
        }
    }
    m_painter.drawPolygon(outline);
}

void ChartPainter::paintHighlights()
{
    constexpr double capPx = 3;
    std::vector<QRectF> captions;
    for (const Highlight& highlight : m_data.highlights) {
        const double left = m_view.pixelX(highlight.range.low);
        const double width = std::max(m_view.pixelX(highlight.range.high) - left, capPx);
        const QRectF box = QRectF(left, m_view.area.top(), width, m_view.area.height()) & m_view.area;
        if (!box.isEmpty()) {
            m_painter.fillRect(box, washOf(highlight.ink, 0.16F));
            m_painter.fillRect(QRectF(box.left(), box.top(), box.width(), capPx), colourOf(highlight.ink));
            // Inside a wide one, and before a narrow one.
            QRectF caption(box.left() + space::xs, box.bottom() - textLinePx, textWidth(highlight.label), textLinePx);
            if (caption.width() > box.width()) {
                caption.moveRight(box.left() - space::xs);
            }
            const auto isInTheWay = [&caption](const QRectF& other) { return other.intersects(caption); };
            if (highlight.isCaptioned && m_view.area.contains(caption) && std::ranges::none_of(captions, isInTheWay)) {
                paintText(caption, Qt::AlignLeft, highlight.label, highlight.ink);
                captions.push_back(caption);
            }
        }
    }
}

void ChartPainter::paintBars()
{
    // Gaps between thinner bars would only shimmer.
    constexpr double narrowestPartedPx = 4;
    constexpr double widestBarPx = 48;
    const double pitchPx = m_view.pixelX(m_data.barPitch) - m_view.pixelX(0);
    const bool areParted = pitchPx >= narrowestPartedPx;
    const double halfWidthPx = std::min((areParted ? 0.36 : 0.5) * pitchPx, widestBarPx / 2);
    m_painter.save();
    m_painter.setClipRect(m_view.area);
    m_painter.setRenderHint(QPainter::Antialiasing, areParted);
    std::vector<double> stack(m_data.x.size());
    for (const Series& series : m_data.series) {
        const QColor colour = colourOf(series.ink);
        for (std::size_t i = 0; series.mark == Mark::Bars && i < series.values.size(); ++i) {
            const double x = m_view.pixelX(m_data.x[i]);
            const double bottom = std::round(m_view.pixelY(stack[i]));
            stack[i] += series.values[i].value_or(0);
            const double top = std::round(m_view.pixelY(stack[i]));
            m_painter.fillRect(QRectF(x - halfWidthPx, top, 2 * halfWidthPx, bottom - top), colour);
        }
    }
    m_painter.restore();
}

void ChartPainter::paintPoints()
{
    constexpr std::size_t mostLargePoints = 500;
    const bool isCrowded = m_data.x.size() > mostLargePoints;
    const double radiusPx = isCrowded ? 2 : 3.5;
    m_painter.setPen(Qt::NoPen);
    for (const Series& series : m_data.series) {
        m_painter.setBrush(washOf(series.ink, isCrowded ? 0.4F : 0.6F));
        const bool hasPoints = series.mark == Mark::Points || series.mark == Mark::Steps;
        for (std::size_t i = 0; hasPoints && i < series.values.size(); ++i) {
            if (series.values[i] && m_view.x.contains(m_data.x[i])) {
                m_painter.drawEllipse(QPointF(m_view.pixelX(m_data.x[i]), m_view.pixelY(*series.values[i])), radiusPx,
                                      radiusPx);
            }
        }
    }
}

void ChartPainter::paintAxes(bool withXLabels)
{
    const QRectF& area = m_view.area;
    const int mostYTicks = std::clamp(static_cast<int>(area.height() / yTickRoomPx), 5, 6);
    std::vector<Tick> yTicks = m_data.yScale.ticks(m_view.y, mostYTicks);
    // One tick alone gives no scale.
    for (int most = mostYTicks + 1; yTicks.size() < 2 && most <= 2 * mostYTicks; ++most) {
        yTicks = m_data.yScale.ticks(m_view.y, most);
    }
    for (const Tick& tick : yTicks) {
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
    const auto paintName = [&](const QString& name) {
        paintText({x + space::m, 0, textWidth(name), textLinePx}, Qt::AlignLeft, name, Ink::Text);
        x += textWidth(name) + 2 * space::m;
    };
    for (const Series& series : m_data.series) {
        if (series.mark == Mark::Line || series.mark == Mark::Area) {
            m_painter.fillRect(QRectF(x - 1, textLinePx / 2 - 1, 2 * dotRadiusPx + 2, 2), colourOf(series.ink));
        } else {
            paintDot({x + dotRadiusPx, textLinePx / 2}, series.ink);
        }
        paintName(series.name);
    }
    for (const Ribbon& ribbon : m_data.ribbons) {
        paintSwatch({x + dotRadiusPx, textLinePx / 2}, ribbon.ink);
        paintName(ribbon.name);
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
    m_painter.fillRect(
        QRectF(QPointF(m_view.pixelX(x.low), m_view.area.top()), QPointF(m_view.pixelX(x.high), m_view.area.bottom())),
        washOf(Ink::Accent, 0.16F));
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
    const std::vector<ChartData::Fact> lines = m_data.factsAt(index);
    double width = textWidth(heading);
    for (const ChartData::Fact& fact : lines) {
        width = std::max(width, 2 * space::m + textWidth(fact.name) + textWidth(fact.value, Type::Overline));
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
    for (const ChartData::Fact& fact : lines) {
        line.translate(0, textLinePx);
        const QPointF key(line.left() + dotRadiusPx, line.center().y());
        fact.isShaded ? paintSwatch(key, fact.ink) : paintDot(key, fact.ink);
        paintText(line.adjusted(space::m, 0, 0, 0), Qt::AlignLeft, fact.name, Ink::Text);
        m_painter.setFont(fontOf(Type::Overline));
        paintText(line, Qt::AlignRight, fact.value, Ink::Text);
        m_painter.setFont(fontOf(Type::Caption));
    }
}

void ChartPainter::paintDot(QPointF centre, Ink ink)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colourOf(ink));
    m_painter.drawEllipse(centre, dotRadiusPx, dotRadiusPx);
}

void ChartPainter::paintSwatch(QPointF centre, Ink ink)
{
    const QPointF corner(dotRadiusPx, dotRadiusPx);
    m_painter.fillRect(QRectF(centre - corner, centre + corner), washOf(ink, 0.45F));
}

void ChartPainter::paintText(const QRectF& box, Qt::Alignment alignment, const QString& text, Ink ink)
{
    m_painter.setPen(colourOf(ink));
    m_painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

} // namespace debrief::ui
