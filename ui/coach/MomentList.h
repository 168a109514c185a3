#pragma once

#include "coach/wording/GaitWords.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QListWidget;

namespace debrief::ui {

/// The moments at which a run's gait changed, under filters for metric, cause and size.
class MomentList : public QFrame {
    Q_OBJECT

public:
    MomentList();

    /// Offers the metrics of another run, and clears the filters.
    void offer(const GaitAnalysis& analysis);
    /// Always names its metrics: those whose charts are wanted.
    [[nodiscard]] EpisodeFilter filter() const;
    void showMoments(const std::vector<GaitMoment>& moments, double usualSpeedMps, const GaitWords& words);
    void clearChoice();

signals:
    void filtered();
    void chosen(debrief::ValueRange timerS);

private:
    QComboBox* m_metric;
    QComboBox* m_cause;
    QComboBox* m_severity;
    QListWidget* m_list;
    QLabel* m_none;
    std::vector<std::vector<GaitMetric>> m_metricChoices; ///< By index in m_metric.
    std::vector<ValueRange> m_rowsTimerS;
};

} // namespace debrief::ui
