#pragma once

#include "ui/charts/Plotting.h"

#include <QChartView>

class QValueAxis;

namespace debrief::ui {

/// Lines, points, stacked bars and shaded bands over days or seconds, with a cursor that shows the values.
/// The arrow keys move the cursor. Where zoom is on, dragging or + zooms in, and a double click, - or Escape resets.
class Chart : public QChartView {
    Q_OBJECT

public:
    Chart(const QString& objectName, const QString& accessibleName);

    /// Resets the zoom and the cursor.
    void setData(ChartData chartData);
    [[nodiscard]] const ChartData& chartData() const { return m_data; }
    [[nodiscard]] Viewport viewed() const;

    void setZoomable(bool isZoomable) { m_isZoomable = isZoomable; }
    /// Of charts above one another, only the lowest needs them.
    void setXLabelsShown(bool areShown);

    /// Nothing shows the whole.
    void zoomTo(std::optional<ValueRange> x);
    [[nodiscard]] bool isZoomed() const { return m_zoom.has_value(); }
    void moveCursorTo(std::optional<double> x);

    /// Gives the charts one cursor and one zoom.
    static void link(const std::vector<Chart*>& charts);

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

signals:
    void cursorMoved(std::optional<double> x);
    void zoomed(std::optional<debrief::ValueRange> x);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void replot();
    void stepCursor(int direction);
    void zoomInAtCursor();
    [[nodiscard]] QString readout() const;

    ChartData m_data;
    ValueRange m_wholeY{0, 1};
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    std::optional<ValueRange> m_zoom;
    std::optional<std::size_t> m_cursor;
    std::optional<ValueRange> m_drag; ///< From where it began to where it is, so not in order.
    bool m_isZoomable = false;
    bool m_hasXLabels = true;
    bool m_isPlottedDark = false;
};

} // namespace debrief::ui
