#include "coach/wording/Names.h"
#include "ui/charts/Chart.h"
#include "ui/why/MetricAxis.h"
#include "ui/why/SubjectPicker.h"
#include "ui/why/WhyTab.h"
#include "ui/widgets/RangePicker.h"

namespace debrief::ui {
namespace {

class ProgressTab : public WhyTab {
    Q_DECLARE_TR_FUNCTIONS(ProgressTab)

public:
    explicit ProgressTab(Session& session)
        : WhyTab(session)
    {
        m_chart->setMinimumHeight(220);
        m_chartCard->explainTitle(tr("Each workout as it would have been at the effort, hills, heat and duration of "
                                     "the period's last month."));
        m_chartCard->body()->addWidget(m_chart);
        layOut(row({m_subject, spring(), m_range}),
               column({m_answer, {m_chartCard, 100}, m_others, spring()}, space::m));
        connect(m_range, &RangePicker::chosen, this, &ProgressTab::invalidate);
    }

private:
    struct Found {
        why::MetricTrend trend;
        std::vector<why::MetricTrend> improvements;
    };

    void refresh() override
    {
        const Logbook& logbook = session().logbook();
        if (logbook.entries.empty()) {
            return;
        }
        m_subject->offer(logbook);
        const QDate last = session().lastActiveDay();
        const DateRange period = m_range->rangeWithin({std::min(logbook.entries.front().day, last), last});
        const auto work = [period, sport = m_subject->sport(),
                           metric = m_subject->chosenMetric()](const Logbook& held) {
            return Found{why::trendOf(held, sport, metric, period), why::improvementsIn(held, period)};
        };
        answer(work, [this](const Found& found) {
            showTrend(found.trend);
            showOthers(found);
        });
    }

    void showTrend(const why::MetricTrend& trend)
    {
        m_answer->set(why::writeTrend(trend, units()), trend.course == why::Course::Improving ? Ink::Good : Ink::Text);
        const MetricAxis axis = axisOf(trend.metric, trend.sport, session().display());
        ChartData chart{.series = {{tr("Workout"), inkOf(trend.sport), Mark::Points}, {tr("Trend"), Ink::Text}},
                        .unit = axis.unit,
                        .yScale = axis.scale};
        for (const why::TrendPoint& point : trend.points) {
            chart.x.push_back(xOf(point.day));
            chart.series[0].values.emplace_back(axis.shown(point.adjusted));
            chart.series[1].values.emplace_back(axis.shown(point.fitted));
        }
        m_chartCard->setVisible(chart.hasValues());
        m_chart->setData(std::move(chart));
    }

    void showOthers(const Found& found)
    {
        clearLayout(m_others->body());
        for (const why::MetricTrend& other : found.improvements) {
            if (other.sport != found.trend.sport || other.metric != found.trend.metric) {
                const why::Terms terms(other.metric, other.sport, units());
                //: The sport, the measure, and its change, such as "3% higher".
                m_others->addParagraph(tr("%1 · %2: %3")
                                           .arg(Names::of(other.sport), why::Terms::nameOf(other.metric, other.sport),
                                                terms.shift(other.changePercent)));
            }
        }
        m_others->setVisible(m_others->body()->count() > 0);
    }

    SubjectPicker* m_subject = new SubjectPicker("progress", [this] { invalidate(); });
    RangePicker* m_range = named(new RangePicker({42, 91, 182, 365, std::nullopt}, 182), "progressRange");
    AnswerCard* m_answer = new AnswerCard("progressAnswer");
    Card* m_chartCard = new Card("trend", tr("At equal effort"));
    Chart* m_chart = new Chart("progressChart", tr("Workouts at equal effort"));
    Card* m_others = named(new Card("check", tr("Also improved in this period")), "otherImprovements");
};

} // namespace

QWidget* makeProgressTab(Session& session)
{
    return new ProgressTab(session);
}

} // namespace debrief::ui
