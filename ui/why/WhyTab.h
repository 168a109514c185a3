#pragma once

#include "coach/why/Answers.h"
#include "ui/charts/Scales.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// One question: its controls in a row, and under them the answer, which scrolls.
class WhyTab : public View {
public:
    WhyTab(Session& session, const QString& objectName, const QString& title);

protected:
    /// `controls` may be null.
    void layOut(QLayout* controls, QLayout* content);
    [[nodiscard]] Units units() const { return session().logbook().profile.preferences.units; }

    /// Works out `T work(const Logbook&)` on a worker. The content stays out of sight until its first answer.
    template <typename Work, typename Show>
    void answer(Work work, Show present)
    {
        m_request = session().compute(std::move(work), [this, present = std::move(present)](const auto& result) {
            present(result);
            m_content->show();
        });
    }

private:
    QWidget* m_content = nullptr;
    Request m_request;
};

/// An answer in words: the headline, its reasons, and how much data it rests on.
class AnswerCard : public QFrame {
public:
    explicit AnswerCard(const QString& objectName);

    void set(const why::Answer& answer, Ink headlineInk = Ink::Text);

private:
    QLabel* m_headline = makeParagraph({}, Type::Heading);
    QLabel* m_body = makeParagraph();
    QLabel* m_basis = makeParagraph({}, Type::Caption, Ink::Muted);
};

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

/// A metric on a chart's y axis, in the athlete's units.
struct MetricAxis {
    Scale scale;
    QString unit;
    std::function<double(double)> shown;
};

[[nodiscard]] MetricAxis axisOf(why::Metric metric, Sport sport, const Display& display);

/// The day up to which to look back: today or, after a long break, that of the last workout.
[[nodiscard]] QDate lastActiveDay(const Session& session);

} // namespace debrief::ui
