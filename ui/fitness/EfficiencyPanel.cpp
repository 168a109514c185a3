#include "analysis/performance/Trends.h"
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

    void showRange(DateRange range) override
    {
        const auto prepare = [range](const Logbook& logbook) {
            return std::array{efficiencyHistory(logbook, sports[0], range),
                              efficiencyHistory(logbook, sports[1], range)};
        };
        m_request =
            session().compute(prepare, [this, range](const std::array<EfficiencyHistory, sports.size()>& histories) {
                if (!m_isSportChosen) {
                    m_sport->setCurrent(histories[1].points.size() > histories[0].points.size() ? 1 : 0);
                }
                showHistory(histories.at(m_sport->current()), sports.at(m_sport->current()), range);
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

        const std::optional<double> change = history.changePercent;
        const QString size = change ? Display::percent(std::abs(*change) / 100) : QString();
        m_change->set(change ? (*change > 0 ? tr("Up %1 in this period") : tr("Down %1 in this period")).arg(size)
                             : QString(),
                      change > 0 ? Ink::Good : Ink::Caution);
    }

    Chip* m_change = new Chip;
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
