#include "analysis/performance/Trends.h"
#include "coach/why/Answers.h"
#include "coach/wording/Names.h"
#include "ui/charts/ChartPanel.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

class EfficiencyPanel : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(EfficiencyPanel)

public:
    explicit EfficiencyPanel(Session& session)
        : ChartPanel(session, "gauge", tr("Efficiency"),
                     tr("What you get for each heartbeat in easy and long workouts: speed with the hills and any "
                        "known weather allowed for, or power. Higher is better."))
    {
        header()->addWidget(m_change);
        header()->addWidget(m_sport);
        addChart("efficiencyChart", tr("Efficiency"), 180);
        connect(m_sport, &SegmentedControl::chosen, this, [this] {
            m_isSportChosen = true;
            invalidate();
        });
    }

private:
    static constexpr std::array sports{Sport::Running, Sport::Cycling};

    struct Found {
        EfficiencyHistory history;
        why::MetricTrend trend;
    };

    void showRange(DateRange range) override
    {
        const auto prepare = [range](const Logbook& logbook) {
            const auto findFor = [&](Sport sport) {
                return Found{efficiencyHistory(logbook, sport, range),
                             why::trendOf(logbook, sport, why::Metric::Efficiency, range)};
            };
            return std::array{findFor(sports[0]), findFor(sports[1])};
        };
        m_request = session().compute(prepare, [this, range](const std::array<Found, sports.size()>& found) {
            const std::size_t rideCount = found[1].history.points.size();
            if (!m_isSportChosen) {
                m_sport->setCurrent(rideCount > found[0].history.points.size() ? 1 : 0);
            }
            m_sport->setVisible(m_isSportChosen || rideCount > 0);
            showHistory(found.at(m_sport->current()).history, sports.at(m_sport->current()), range);
            showChange(found.at(m_sport->current()).trend);
        });
    }

    void showHistory(const EfficiencyHistory& history, Sport sport, DateRange range)
    {
        const bool isRide = sport == Sport::Cycling;
        const Display display = session().display();
        ChartData chart{.series = {{tr("Workout"), inkOf(sport), Mark::Points}, {tr("Six-week median"), Ink::Text}},
                        .unit = isRide ? tr("W for each bpm") : tr("%1 a heartbeat").arg(display.heightUnit()),
                        .yScale = numberScale([](double value) { return Display::number(value, 2); }),
                        .xRange = ValueRange{xOf(range.first) - 1, xOf(range.last) + 1}};
        const auto shown = [&](double efficiency) { return isRide ? efficiency : display.heightValue(efficiency); };
        for (const EfficiencyPoint& point : history.points) {
            chart.x.push_back(xOf(point.day));
            chart.series[0].values.emplace_back(shown(point.efficiency));
            chart.series[1].values.emplace_back(shown(point.sixWeekMedian));
        }
        chart.longestJoin = 6 * daysPerWeek;
        showCharts({chart}, tr("Nothing to follow yet"),
                   isRide ? tr("This needs easy or long rides with power and heart rate. Try a longer period.")
                          : tr("This needs easy or long runs with heart rate. Try a longer period."));
    }

    /// The verdict is that of Progress on the Why page, as a cooler season alone lifts the line.
    void showChange(const why::MetricTrend& trend)
    {
        const QString size = Display::number(std::abs(trend.changePercent), 1);
        const auto [text, ink] = lookUp<std::pair<QString, Ink>>(
            trend.course.value_or(why::Course::Stable),
            {{why::Course::Improving, {tr("Up %1% in equal conditions").arg(size), Ink::Good}},
             {why::Course::Stable, {tr("No clear change in equal conditions"), Ink::Muted}},
             {why::Course::Declining, {tr("Down %1% in equal conditions").arg(size), Ink::Caution}}});
        m_change->set(trend.course ? text : QString(), ink);
        explain(m_change, why::writeTrend(trend, session().logbook().profile.preferences.units).text());
    }

    Chip* m_change = named(new Chip, "efficiencyChange");
    SegmentedControl* m_sport =
        new SegmentedControl("efficiencySport", tr("Sport"), {Names::of(sports[0]), Names::of(sports[1])});
    bool m_isSportChosen = false;
    Request m_request;
};

} // namespace

ChartPanel* makeEfficiencyPanel(Session& session)
{
    return new EfficiencyPanel(session);
}

} // namespace debrief::ui
