#include "analysis/gait/GaitHistory.h"
#include "coach/wording/GaitWords.h"
#include "ui/charts/ChartPanel.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

using GaitHistories = ByGaitMetric<std::vector<GaitHistory>>;

class GaitPanel : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(GaitPanel)

public:
    explicit GaitPanel(Session& session)
        : ChartPanel(session, "run", tr("Gait"),
                     tr("Above: your gait early in each run, brought to one pace on the flat. Below: how much it had "
                        "changed by the last quarter of the run, at equal pace and grade. Sensors disagree, so each "
                        "kind is shown by itself."))
    {
        for (QWidget* control : std::initializer_list<QWidget*>{m_change, m_source, m_metric}) {
            header()->addWidget(control);
        }
        addChart("gaitLevelChart", tr("Gait at equal pace"), 170);
        addChart("gaitFadeChart", tr("Late fade"), 130);
        connect(m_metric, &QComboBox::activated, this, [this] {
            m_chosenMetric = chosenMetric();
            showMetric();
        });
        connect(m_source, &QComboBox::activated, this, [this](int index) {
            m_chosenSource = m_histories[chosenMetric()].at(index).source;
            showMetric();
        });
    }

private:
    [[nodiscard]] GaitMetric chosenMetric() const { return static_cast<GaitMetric>(m_metric->currentData().toInt()); }

    void showRange(DateRange range) override
    {
        const auto prepare = [range](const Logbook& logbook) {
            GaitHistories histories;
            for (const GaitMetric each : allOf<GaitMetric>()) {
                histories[each] = gaitHistories(logbook, each, range);
            }
            return histories;
        };
        m_request = session().compute(prepare, [this, range](GaitHistories histories) {
            m_histories = std::move(histories);
            m_days = {xOf(range.first) - 1, xOf(range.last) + 1};
            offerMetrics();
            showMetric();
        });
    }

    void offerMetrics()
    {
        m_metric->clear();
        for (const GaitMetric each : allOf<GaitMetric>()) {
            if (!m_histories[each].empty()) {
                m_metric->addItem(Names::of(each), static_cast<int>(each));
            }
        }
        m_metric->setCurrentIndex(std::max(0, m_metric->findData(static_cast<int>(m_chosenMetric))));
        m_metric->setVisible(m_metric->count() > 0);
    }

    void showMetric()
    {
        const std::vector<GaitHistory>& histories = m_histories[chosenMetric()];
        m_source->clear();
        for (const GaitHistory& each : histories) {
            m_source->addItem(dotted({each.source.device, Names::of(each.source.sensor)}));
            if (each.source == m_chosenSource) {
                m_source->setCurrentIndex(m_source->count() - 1);
            }
        }
        m_source->setVisible(histories.size() > 1);
        explain(m_metric, GaitWords::meaningOf(chosenMetric()));

        const GaitHistory history = histories.empty() ? GaitHistory() : histories.at(m_source->currentIndex());
        showCharts(
            {levelChart(history), fadeChart(history)}, tr("No gait to follow yet"),
            tr("This needs runs with cadence or running dynamics, from a watch's own files. Try a longer period."));
        // No direction is good for every runner, so the change takes no side.
        const std::optional<double> change = history.changePercent;
        m_change->set(change ? tr("%1 in this period").arg(GaitWords::signedPercent(*change)) : QString(), Ink::Accent);
    }

    [[nodiscard]] ChartData levelChart(const GaitHistory& history) const
    {
        if (history.points.empty()) {
            return {};
        }
        const Display display = session().display();
        const GaitWords words(display);
        ChartData chart{
            .series = {{tr("Run"), Ink::Run, Mark::Points}, {tr("Six-week median"), Ink::Text}},
            .unit = tr("%1, at %2 on the flat")
                        .arg(words.unitOf(chosenMetric()), display.paceOrSpeed(history.speedMps, Sport::Running)),
            .yScale =
                numberScale([words, shown = chosenMetric()](double value) { return words.withUnit(shown, value); }),
            .xRange = m_days,
            .longestJoin = 6 * daysPerWeek};
        for (const GaitPoint& point : history.points) {
            chart.x.push_back(xOf(point.day));
            chart.series[0].values.emplace_back(words.shownValue(chosenMetric(), point.value));
            chart.series[1].values.emplace_back(words.shownValue(chosenMetric(), point.sixWeekMedian));
        }
        return chart;
    }

    [[nodiscard]] ChartData fadeChart(const GaitHistory& history) const
    {
        // So that runs which all held do not look like a scatter of fades.
        constexpr double leastShownPercent = 3;
        ChartData chart{.series = {{tr("No clear fade"), Ink::Elevation, Mark::Points},
                                   {tr("Late fade"), Ink::Caution, Mark::Points}},
                        .unit = tr("% change by the last quarter"),
                        .yScale = numberScale(GaitWords::signedPercent),
                        .xRange = m_days,
                        .yIncludes = {-leastShownPercent, leastShownPercent}};
        for (const FadePoint& point : history.fades) {
            chart.x.push_back(xOf(point.day));
            chart.series[point.isClear ? 1 : 0].values.emplace_back(point.percent);
            chart.series[point.isClear ? 0 : 1].values.emplace_back();
        }
        return chart;
    }

    Chip* m_change = named(new Chip, "gaitChange");
    QComboBox* m_source = makeComboBox("gaitHistorySensor", tr("Sensor"));
    QComboBox* m_metric = makeComboBox("gaitHistoryMetric", tr("Metric"));
    GaitMetric m_chosenMetric = GaitMetric::GroundContact;
    std::optional<GaitSource> m_chosenSource;
    GaitHistories m_histories;
    ValueRange m_days;
    Request m_request;
};

} // namespace

ChartPanel* makeGaitPanel(Session& session)
{
    return new GaitPanel(session);
}

} // namespace debrief::ui
