#pragma once

#include "coach/why/Answers.h"
#include "ui/widgets/Controls.h"

#include <QCoreApplication>

namespace debrief::ui {

/// Chooses a sport that the athlete does, and one of its metrics.
class SubjectPicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SubjectPicker)

public:
    SubjectPicker(const QString& prefix, const std::function<void()>& chosen);

    /// Keeps the choice where it is still on offer. At first, it is the newest workout's.
    void offer(const Logbook& logbook);
    [[nodiscard]] Sport sport() const { return static_cast<Sport>(m_sport->currentData().toInt()); }
    [[nodiscard]] why::Metric chosenMetric() const { return static_cast<why::Metric>(m_metric->currentData().toInt()); }

private:
    QComboBox* m_sport;
    QComboBox* m_metric;
};

/// Fills a box with metrics, and keeps its choice if that is among them.
void offerMetrics(QComboBox* box, const std::vector<why::Metric>& metrics, Sport sport);

} // namespace debrief::ui
