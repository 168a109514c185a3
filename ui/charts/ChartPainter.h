#pragma once

#include "ui/charts/Plotting.h"

class QPainter;

namespace debrief::ui {

/// Paints all but the lines. Qt Charts' axes cannot tick a pace or line up between charts, its bars need an axis of
/// categories, and ten years of its dots take half a second.
class ChartPainter {
public:
    ChartPainter(QPainter& painter, const ChartData& data, const Viewport& view);

    void paintBands();
    void paintRibbons();
    void paintHighlights();
    void paintBars();
    void paintPoints();
    void paintAxes(bool withXLabels);
    void paintLegend();
    void paintSelection(ValueRange x);
    /// A line at that x, and the values there.
    void paintCursor(std::size_t index);

private:
    void paintReadout(std::size_t index, double cursorPx);
    void paintRibbon(const Ribbon& ribbon);
    void paintDot(QPointF centre, Ink ink);
    void paintSwatch(QPointF centre, Ink ink);
    void paintText(const QRectF& box, Qt::Alignment alignment, const QString& text, Ink ink);

    QPainter& m_painter;
    const ChartData& m_data;
    const Viewport& m_view;
};

} // namespace debrief::ui
