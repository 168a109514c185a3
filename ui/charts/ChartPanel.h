#pragma once

#include "ui/charts/Chart.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"

namespace debrief::ui {

/// A card of charts for the period that the athlete picked.
class ChartPanel : public View {
public:
    /// `method` is the tooltip of the header.
    ChartPanel(Session& session, const QString& iconName, const QString& title, const QString& method);

    void setRange(DateRange range);

protected:
    /// Called while the panel can be seen: for a new period, and after any change.
    virtual void showRange(DateRange range) = 0;

    Chart* addChart(const QString& objectName, const QString& accessibleName, int heightPx);
    /// Shows the charts that have values. If none has, the title and advice stand in their place.
    void showCharts(std::vector<ChartData> charts, const QString& emptyTitle, const QString& emptyAdvice);
    void setTitle(const QString& title) { m_card->setTitle(title); }
    [[nodiscard]] QBoxLayout* header() const { return m_card->header(); }

private:
    void refresh() final;

    Card* m_card;
    EmptyState* m_empty;
    std::vector<Chart*> m_charts;
    std::optional<DateRange> m_range;
};

} // namespace debrief::ui
