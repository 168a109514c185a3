#pragma once

#include "coach/why/Waterfall.h"

#include <QWidget>

namespace debrief::ui {

/// A row for each step: its name, a bar that starts where the one above ended, a whisker for its interval, its size.
class WaterfallView : public QWidget {
    Q_OBJECT

public:
    WaterfallView(const QString& objectName, const QString& accessibleName);

    void setSteps(std::vector<why::Step> steps);
    [[nodiscard]] const std::vector<why::Step>& steps() const { return m_steps; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] double pixelOf(double percent) const;
    void paintTexts(QPainter& painter, const why::Step& step, const QRectF& row) const;
    void paintBar(QPainter& painter, const why::Step& step, const QRectF& row) const;

    std::vector<why::Step> m_steps;
    ValueRange m_range;
    double m_nameWidthPx = 0;
    double m_figureWidthPx = 0;
};

} // namespace debrief::ui
