#include "coach/wording/Names.h"
#include "ui/charts/Chart.h"
#include "ui/why/MetricAxis.h"
#include "ui/why/SubjectPicker.h"
#include "ui/why/WhyTab.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace debrief::ui {
namespace {

class FactorsTab : public WhyTab {
    Q_DECLARE_TR_FUNCTIONS(FactorsTab)

public:
    explicit FactorsTab(Session& session)
        : WhyTab(session)
    {
        m_list->setProperty("plain", true);
        m_list->setRootIsDecorated(false);
        m_list->setHeaderLabels({tr("Factor"), tr("Verdict")});
        m_list->header()->setFont(fontOf(Type::Caption));
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        m_chart->setMinimumHeight(220);
        m_across->setAlignment(Qt::AlignHCenter);
        m_detail->explainTitle(tr("Each dot is a workout. Adjusted, it shows how far that workout was from what its "
                                  "effort, hills, heat and your fitness at the time would lead one to expect."));
        m_detail->header()->addWidget(m_view);
        m_detail->body()->addLayout(column({m_sentence, {m_chart, 1}, m_across, m_raw}));
        m_both = widgetOf(row({{makeSurface(padded(column({m_list}), space::s)), 2}, {m_detail, 3}}, space::m));
        layOut(row({m_subject, spring()}), column({m_answer, {m_both, 100}, spring()}, 0));
        m_both->layout()->setContentsMargins(0, space::m, 0, 0);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &FactorsTab::showLink);
        connect(m_view, &SegmentedControl::chosen, this, &FactorsTab::showLink);
    }

private:
    void refresh() override
    {
        m_subject->offer(session().logbook());
        const auto work = [sport = m_subject->sport(), metric = m_subject->chosenMetric(),
                           year = daysEnding(session().lastActiveDay(), why::longestHistoryDays + 1)](
                              const Logbook& held) { return why::findLinks(held, sport, metric, year); };
        answer(work, [this](const why::Links& links) { showLinks(links); });
    }

    void showLinks(const why::Links& links)
    {
        constexpr int rowPx = 28;
        m_list->clear();
        m_links = links;
        std::erase_if(m_links.links, [](const why::Link& link) { return link.points.empty(); });
        m_answer->set(why::writeLinks(links, units()));
        for (const why::Link& link : m_links.links) {
            auto* item = new QTreeWidgetItem(m_list, {why::Terms::nameOf(link.factor), Names::of(link.trial.evidence)});
            item->setSizeHint(0, {0, rowPx});
            for (const int cell : {0, 1}) {
                item->setFont(cell, fontOf(link.trial.evidence == why::Evidence::Holds ? Type::Strong : Type::Body));
            }
        }
        m_both->setVisible(!m_links.links.empty());
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    void showLink()
    {
        const int index = m_list->indexOfTopLevelItem(m_list->currentItem());
        if (index < 0) {
            return;
        }
        const why::Link& link = m_links.links.at(index);
        const why::Terms terms(m_links.metric, m_links.sport, units());
        m_detail->setTitle(
            dotted({why::Terms::nameOf(link.factor), link.source ? Names::of(*link.source) : QString()}));
        showText(m_sentence, why::writeLink(link, terms));
        m_view->setVisible(!link.adjusted.empty());
        const bool isAdjusted = m_view->current() == 0 && !link.adjusted.empty();
        ChartData chart = isAdjusted ? adjustedChart(link, terms) : rawChart(link);
        chart.xScale = numberScale([factor = link.factor](double value) { return why::Terms::figure(factor, value); });
        const double margin = 0.03 * (chart.x.back() - chart.x.front());
        chart.xRange = ValueRange{chart.x.front() - margin, chart.x.back() + margin};
        m_chart->setData(std::move(chart));

        constexpr double smallestShownP = 0.001;
        const auto& raw = link.correlation;
        const QString pattern = raw && raw->p < smallestShownP ? tr("In the raw figures, r = %1 and p < %2.")
                                                               : tr("In the raw figures, r = %1 and p = %2.");
        m_across->setText(why::Terms::axisOf(link.factor));
        // The correlation describes the raw figures only.
        showText(m_raw, raw && !isAdjusted ? pattern.arg(Display::number(raw->r, 2),
                                                         Display::number(std::max(raw->p, smallestShownP), 3))
                                           : QString());
    }

    [[nodiscard]] ChartData adjustedChart(const why::Link& link, const why::Terms& terms) const
    {
        const bool isPace = m_links.metric == why::Metric::Pace;
        const double sign = isPace ? -1 : 1;
        ChartData chart{.series = {{tr("Workout"), inkOf(m_links.sport), Mark::Points}},
                        .unit = isPace ? tr("% faster than expected") : tr("% above expected"),
                        .yScale = numberScale([terms, sign](double shown) {
                            return tr("%1 than expected").arg(terms.shift(sign * shown));
                        })};
        if (link.trial.evidence == why::Evidence::Holds) {
            chart.series.push_back({tr("Its effect"), Ink::Text});
        }
        for (const why::LinkPoint& point : link.adjusted) {
            chart.x.push_back(point.factor);
            chart.series.front().values.emplace_back(sign * point.metric);
            if (chart.series.size() > 1) {
                chart.series.back().values.emplace_back(sign * link.effectAt(point.factor));
            }
        }
        return chart;
    }

    [[nodiscard]] ChartData rawChart(const why::Link& link) const
    {
        const MetricAxis axis = axisOf(m_links.metric, m_links.sport, session().display());
        ChartData chart{
            .series = {{why::Terms::nameOf(m_links.metric, m_links.sport), inkOf(m_links.sport), Mark::Points}},
            .unit = axis.unit,
            .yScale = axis.scale};
        for (const why::LinkPoint& point : link.points) {
            chart.x.push_back(point.factor);
            chart.series.front().values.emplace_back(axis.shown(point.metric));
        }
        return chart;
    }

    why::Links m_links;
    SubjectPicker* m_subject = new SubjectPicker("factors", [this] { invalidate(); });
    AnswerCard* m_answer = new AnswerCard("factorsAnswer");
    QTreeWidget* m_list = named(new QTreeWidget, "factorList", tr("Factors"));
    Card* m_detail = named(new Card("trend", {}), "factorDetail");
    SegmentedControl* m_view = new SegmentedControl("factorView", tr("Figures"), {tr("Adjusted"), tr("Raw")});
    QLabel* m_sentence = makeParagraph();
    Chart* m_chart = new Chart("factorChart", tr("Workouts against this factor"));
    QLabel* m_across = makeParagraph({}, Type::Caption);
    QLabel* m_raw = makeParagraph({}, Type::Caption, Ink::Muted);
    QWidget* m_both = nullptr;
};

} // namespace

QWidget* makeFactorsTab(Session& session)
{
    return new FactorsTab(session);
}

} // namespace debrief::ui
