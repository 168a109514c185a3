#include "ui/why/SubjectPicker.h"

#include "coach/wording/Names.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {

SubjectPicker::SubjectPicker(const QString& prefix, const std::function<void()>& chosen)
    : m_sport(makeComboBox(prefix + "Sport", tr("Sport")))
    , m_metric(makeComboBox(prefix + "Metric", tr("Measure")))
{
    setLayout(row({m_sport, m_metric}));
    connect(m_sport, &QComboBox::activated, this, [this, chosen] {
        m_metric->clear();
        chosen();
    });
    connect(m_metric, &QComboBox::activated, this, chosen);
}

void SubjectPicker::offer(const Logbook& logbook)
{
    const Entry* newest = logbook.newest();
    const Sport first = newest != nullptr ? newest->summary().sport : Sport::Running;
    const Sport wanted = m_sport->count() > 0 ? sport() : first;
    m_sport->clear();
    for (const Sport one : coachedSports) {
        if (one == Sport::Running || std::ranges::find(logbook.outings, one, &Outing::sport) != logbook.outings.end()) {
            m_sport->addItem(Names::of(one), static_cast<int>(one));
        }
    }
    m_sport->setCurrentIndex(std::max(m_sport->findData(static_cast<int>(wanted)), 0));
    offerMetrics(m_metric, why::metricsOf(logbook, sport()), sport());
}

void offerMetrics(QComboBox* box, const std::vector<why::Metric>& metrics, Sport sport)
{
    const QVariant chosen = box->currentData();
    box->clear();
    for (const why::Metric metric : metrics.empty() ? std::vector{why::Metric::Pace} : metrics) {
        box->addItem(why::Terms::nameOf(metric, sport), static_cast<int>(metric));
    }
    box->setCurrentIndex(std::max(box->findData(chosen), 0));
}

} // namespace debrief::ui
