#include "analysis/performance/Trends.h"
#include "coach/wording/Names.h"
#include "ui/charts/ChartPanel.h"

namespace debrief::ui {
namespace {

using Weeks = std::vector<WeekTotals>;

/// Stacked bars, one for each week.
class WeeklyPanel : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(WeeklyPanel)

public:
    struct Subject {
        QString chartName;
        QString iconName;
        QString title;
        QString method;
        QString emptyTitle;
        QString emptyAdvice;
        ChartData (*chartOf)(const Weeks&);
    };

    WeeklyPanel(Session& session, Subject subject)
        : ChartPanel(session, subject.iconName, subject.title, subject.method)
        , m_subject(std::move(subject))
    {
        addChart(m_subject.chartName, m_subject.title, 180);
    }

    static ChartData loadChart(const Weeks& weeks)
    {
        ChartData chart{.unit = tr("load a week"),
                        .yScale = numberScale([](double tss) { return Display::number(tss); })};
        for (const Sport sport : {Sport::Running, Sport::Cycling, Sport::Swimming, Sport::Other}) {
            addBars(chart, weeks, {sport == Sport::Other ? tr("Other") : Names::of(sport), inkOf(sport)},
                    [sport](const WeekTotals& week) {
                        double tss = 0;
                        for (const auto& [done, load] : week.tssBySport) {
                            tss += (isCoached(done) ? done : Sport::Other) == sport ? load : 0;
                        }
                        return tss;
                    });
        }
        return chart;
    }

    static ChartData zonesChart(const Weeks& weeks)
    {
        constexpr std::array<Ink, zoneCount> inks{Ink::Zone1, Ink::Zone2, Ink::Zone3, Ink::Zone4, Ink::Zone5};
        ChartData chart{.unit = tr("hours"), .yScale = numberScale(Display::hours)};
        for (std::size_t zone = 0; zone < zoneCount; ++zone) {
            addBars(chart, weeks, {tr("Z%1").arg(zone + 1), inks.at(zone)},
                    [zone](const WeekTotals& week) { return week.zones.at(zone) / secondsPerHour; });
        }
        return chart;
    }

private:
    /// Leaves out a series that has nothing in any week.
    static void addBars(ChartData& chart, const Weeks& weeks, Series series,
                        const std::function<double(const WeekTotals&)>& amount)
    {
        series.mark = Mark::Bars;
        for (const WeekTotals& week : weeks) {
            series.values.push_back(amount(week) > 0 ? std::optional(amount(week)) : std::nullopt);
        }
        if (std::ranges::any_of(series.values, [](const auto& each) { return each.has_value(); })) {
            chart.series.push_back(std::move(series));
        }
    }

    void showRange(DateRange range) override
    {
        const auto prepare = [range, chartOf = m_subject.chartOf](const Logbook& logbook) {
            const Weeks weeks = weeklyTotals(logbook, range);
            ChartData chart = chartOf(weeks);
            std::ranges::transform(weeks, std::back_inserter(chart.x), xOf, &WeekTotals::monday);
            chart.barPitch = daysPerWeek;
            chart.xScale.describe = [](double x) { return tr("Week of %1").arg(Display::date(dayAt(x))); };
            return chart;
        };
        m_request = session().compute(prepare, [this](const ChartData& chart) {
            showCharts({chart}, m_subject.emptyTitle, m_subject.emptyAdvice);
        });
    }

    Subject m_subject;
    Request m_request;
};

} // namespace

ChartPanel* makeWeeklyLoadPanel(Session& session)
{
    return new WeeklyPanel(
        session, {"weeklyLoadChart", "bars", WeeklyPanel::tr("Weekly load"),
                  WeeklyPanel::tr("The load of all workouts from Monday to Sunday. An hour at threshold is 100."),
                  WeeklyPanel::tr("No workouts in this period"), WeeklyPanel::tr("Choose a longer period."),
                  WeeklyPanel::loadChart});
}

ChartPanel* makeZonesPanel(Session& session)
{
    return new WeeklyPanel(session, {"zonesChart", "heart", WeeklyPanel::tr("Time in zones"),
                                     WeeklyPanel::tr("By heart rate, from Monday to Sunday. The zones are shares of "
                                                     "your threshold heart rate, which you can set in Settings."),
                                     WeeklyPanel::tr("No heart rate in this period"),
                                     WeeklyPanel::tr("Train with a heart rate sensor, or choose a longer period."),
                                     WeeklyPanel::zonesChart});
}

} // namespace debrief::ui
