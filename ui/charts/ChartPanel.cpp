#include "ui/charts/ChartPanel.h"

namespace debrief::ui {

ChartPanel::ChartPanel(Session& session, const QString& iconName, const QString& title, const QString& method)
    : View(session)
    , m_card(new Card(iconName, title))
    , m_empty(new EmptyState(iconName))
{
    m_card->explainTitle(method);
    m_card->body()->addWidget(m_empty);
    m_empty->hide();
    setLayout(column({m_card}));
}

void ChartPanel::setRange(DateRange range)
{
    m_range = range;
    invalidate();
}

Chart* ChartPanel::addChart(const QString& objectName, const QString& accessibleName, int heightPx)
{
    auto* chart = new Chart(objectName, accessibleName);
    chart->setMinimumHeight(heightPx);
    m_card->body()->addWidget(chart, heightPx);
    m_charts.push_back(chart);
    return chart;
}

void ChartPanel::showCharts(std::vector<ChartData> charts, const QString& emptyTitle, const QString& emptyAdvice)
{
    m_empty->set(emptyTitle, emptyAdvice);
    m_empty->setVisible(std::ranges::none_of(charts, &ChartData::hasValues));
    for (std::size_t i = 0; i < m_charts.size(); ++i) {
        m_charts[i]->setVisible(charts.at(i).hasValues());
        m_charts[i]->setData(std::move(charts.at(i)));
    }
}

void ChartPanel::refresh()
{
    if (m_range) {
        showRange(*m_range);
    }
}

} // namespace debrief::ui
