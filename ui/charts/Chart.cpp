#include "ui/charts/Chart.h"

#include "ui/charts/ChartPainter.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QValueAxis>

namespace debrief::ui {
namespace {

constexpr int yLabelsPx = 56; // Room for a marathon's time.
constexpr int shortestChartPx = 88;
constexpr std::size_t fewestZoomedPoints = 5;
constexpr std::size_t cursorStepsAcross = 100;

} // namespace

Chart::Chart(const QString& objectName, const QString& accessibleName)
    : m_xAxis(new QValueAxis)
    , m_yAxis(new QValueAxis)
{
    named(this, objectName, accessibleName);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setCacheMode(CacheBackground);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setInteractive(false);
    setAcceptDrops(false);
    setMinimumHeight(shortestChartPx);
    chart()->setBackgroundVisible(false);
    chart()->legend()->hide();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMinimumSize(1, 1);
    m_xAxis->hide();
    m_yAxis->hide();
    chart()->addAxis(m_xAxis, Qt::AlignBottom);
    chart()->addAxis(m_yAxis, Qt::AlignLeft);
    setXLabelsShown(true);
}

void Chart::setData(ChartData chartData)
{
    m_data = std::move(chartData);
    m_wholeY = m_data.wholeY();
    m_zoom.reset();
    m_cursor.reset();
    m_drag.reset();
    replot();
}

Viewport Chart::viewed() const
{
    return {QRectF(rect().marginsRemoved(chart()->margins())), m_zoom.value_or(m_data.wholeX()), m_wholeY,
            m_data.yScale.isReversed};
}

void Chart::setXLabelsShown(bool areShown)
{
    m_hasXLabels = areShown;
    chart()->setMargins({yLabelsPx, space::xl, space::s, areShown ? space::xl : space::s});
    resetCachedContent();
}

void Chart::zoomTo(std::optional<ValueRange> x)
{
    const bool isSame = x ? m_zoom && m_zoom->low == x->low && m_zoom->high == x->high : !m_zoom;
    if (isSame || m_data.x.empty() ||
        (x && m_data.indexNearest(x->high) < m_data.indexNearest(x->low) + fewestZoomedPoints)) {
        return;
    }
    m_zoom = x;
    replot();
    emit zoomed(x);
}

void Chart::moveCursorTo(std::optional<double> x)
{
    const auto index = x && !m_data.x.empty() ? std::optional(m_data.indexNearest(*x)) : std::nullopt;
    if (std::exchange(m_cursor, index) != index) {
        setAccessibleDescription(readout());
        viewport()->update();
        emit cursorMoved(x);
    }
}

void Chart::link(const std::vector<Chart*>& charts)
{
    for (const Chart* leader : charts) {
        for (const Chart* follower : charts) {
            if (leader != follower) {
                connect(leader, &Chart::cursorMoved, follower, &Chart::moveCursorTo);
                connect(leader, &Chart::zoomed, follower, &Chart::zoomTo);
            }
        }
    }
}

void Chart::replot()
{
    const Viewport view = viewed();
    m_isPlottedDark = isDarkTheme();
    chart()->removeAllSeries();
    m_xAxis->setRange(view.x.low, view.x.high);
    m_yAxis->setRange(0, 1);
    for (QAbstractSeries* series : plot(m_data, view)) {
        chart()->addSeries(series);
        series->attachAxis(m_xAxis);
        series->attachAxis(m_yAxis);
    }
    resetCachedContent();
    viewport()->update();
}

QString Chart::readout() const
{
    if (!m_cursor) {
        return {};
    }
    QStringList facts{m_data.xScale.describe(m_data.x[*m_cursor])};
    for (const ChartData::Fact& fact : m_data.factsAt(*m_cursor)) {
        facts << (fact.name + ' ' + fact.value).trimmed();
    }
    return dotted(facts);
}

void Chart::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, colourOf(Ink::Surface));
    painter->setRenderHint(QPainter::Antialiasing);
    if (!m_data.x.empty()) {
        const Viewport view = viewed();
        ChartPainter surround(*painter, m_data, view);
        surround.paintBands();
        surround.paintAxes(m_hasXLabels);
        surround.paintHighlights();
        surround.paintRibbons();
        surround.paintBars();
        surround.paintPoints();
        surround.paintLegend();
    }
}

void Chart::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    const Viewport view = viewed();
    ChartPainter overlay(*painter, m_data, view);
    if (m_drag) {
        overlay.paintSelection(*m_drag);
    }
    if (m_cursor && view.x.contains(m_data.x[*m_cursor])) {
        overlay.paintCursor(*m_cursor);
    }
    if (hasFocus()) {
        painter->setPen(colourOf(Ink::Accent));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), controlRadius, controlRadius);
    }
}

void Chart::mousePressEvent(QMouseEvent* event)
{
    if (m_isZoomable && event->button() == Qt::LeftButton) {
        const double x = viewed().valueAtX(event->position().x());
        m_drag = {x, x};
    }
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    const double x = viewed().valueAtX(event->position().x());
    if (m_drag) {
        m_drag->high = x;
        viewport()->update();
    }
    moveCursorTo(x);
}

void Chart::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto drag = std::exchange(m_drag, std::nullopt)) {
        const Viewport view = viewed();
        const double end = view.valueAtX(event->position().x());
        if (std::abs(view.pixelX(end) - view.pixelX(drag->low)) >= space::s) {
            zoomTo(ValueRange{std::min(drag->low, end), std::max(drag->low, end)});
        }
        viewport()->update();
    }
}

void Chart::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    zoomTo(std::nullopt);
}

void Chart::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        stepCursor(event->key() == Qt::Key_Left ? -1 : 1);
        break;
    case Qt::Key_Plus:
        zoomInAtCursor();
        break;
    case Qt::Key_Minus:
    case Qt::Key_Escape:
        zoomTo(std::nullopt);
        break;
    default:
        event->ignore();
    }
}

void Chart::stepCursor(int direction)
{
    if (m_data.x.empty()) {
        return;
    }
    const ValueRange x = viewed().x;
    const auto first = static_cast<std::ptrdiff_t>(m_data.indexNearest(x.low));
    const auto last = static_cast<std::ptrdiff_t>(m_data.indexNearest(x.high));
    const std::ptrdiff_t step = direction * (1 + (last - first) / static_cast<std::ptrdiff_t>(cursorStepsAcross));
    const std::ptrdiff_t entry = direction > 0 ? first : last;
    moveCursorTo(m_data.x[m_cursor ? std::clamp(static_cast<std::ptrdiff_t>(*m_cursor) + step, first, last) : entry]);
}

void Chart::zoomInAtCursor()
{
    if (m_isZoomable) {
        const ValueRange x = viewed().x;
        const double centre = m_cursor ? std::clamp(m_data.x[*m_cursor], x.low, x.high) : std::midpoint(x.low, x.high);
        zoomTo(ValueRange{std::midpoint(x.low, centre), std::midpoint(centre, x.high)});
    }
}

void Chart::leaveEvent(QEvent* /*event*/)
{
    moveCursorTo(std::nullopt);
}

void Chart::focusOutEvent(QFocusEvent* event)
{
    QChartView::focusOutEvent(event);
    moveCursorTo(std::nullopt);
}

void Chart::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_isPlottedDark != isDarkTheme()) {
        replot();
    }
}

} // namespace debrief::ui
