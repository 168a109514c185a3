#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "ui/charts/Chart.h"
#include "ui/log/FigureTable.h"
#include "ui/log/LogTabs.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/RangePicker.h"

namespace debrief::ui {
namespace {

QString nameOfDuration(double seconds)
{
    return seconds < secondsPerMinute ? Display::roughTime(seconds) : Display::duration(seconds);
}

/// Over the logarithm of seconds, which gives the minutes as much room as the hours.
Scale logDurationScale()
{
    const auto ticks = [](ValueRange range, int /*most*/) {
        std::vector<Tick> found;
        for (const double seconds : {5, 15, 60, 300, 1200, 3600, 10'800}) {
            if (range.contains(std::log(seconds))) {
                found.push_back({std::log(seconds), nameOfDuration(seconds)});
            }
        }
        return found;
    };
    return {ticks, [](double x) { return nameOfDuration(std::round(std::exp(x))); }};
}

class CurveTab : public View {
    Q_DECLARE_TR_FUNCTIONS(CurveTab)

public:
    explicit CurveTab(Session& session)
        : View(session)
    {
        constexpr int chartHeightPx = 200;
        m_chart->setMinimumHeight(chartHeightPx);
        m_chartCard->explainTitle(tr("The best that you held without a stop for each length of time. Only believed "
                                     "efforts count, and a descent earns no credit."));
        m_chartCard->body()->addWidget(m_chart, 1);
        QFrame* critical =
            makeSurface(padded(row({m_critical, {m_meaning, 1}}, space::xl), {space::l, space::m, space::l, space::m}));
        m_content = widgetOf(row({{column({critical, {m_chartCard, 1}}, space::m), 5},
                                  {makeSurface(padded(column({m_table}), space::xs)), 4}},
                                 space::m));
        setLayout(column({row({m_sport, spring(), m_range}), {m_content, 1}, {m_empty, 1}}, space::m));
        m_empty->hide();
        connect(m_sport, &SegmentedControl::chosen, this, &CurveTab::invalidate);
        connect(m_range, &RangePicker::chosen, this, &CurveTab::invalidate);
        connect(m_table, &QTableWidget::activated, this, &CurveTab::open);
    }

private:
    struct Curves {
        Sport sport = Sport::Running;
        DurationCurve season;
        DurationCurve ever;
    };

    static constexpr int everColumn = 2;

    void refresh() override
    {
        const QDate last = session().lastActiveDay();
        const auto work = [sport = m_sport->current() == 0 ? Sport::Running : Sport::Cycling,
                           season = m_range->rangeWithin({last.addYears(-2), last})](const Logbook& logbook) {
            return Curves{sport, durationCurveOf(logbook, sport, season),
                          durationCurveOf(logbook, sport, {QDate(), season.last})};
        };
        m_request = session().compute(work, [this](const Curves& curves) {
            m_curves = curves;
            showCurves();
        });
    }

    void showCurves()
    {
        const auto& [sport, season, ever] = m_curves;
        const bool isRun = sport == Sport::Running;
        const Display display = session().display();
        m_empty->set(isRun ? tr("No pace curve yet") : tr("No power curve yet"),
                     isRun ? tr("Import the file of an outdoor run. A treadmill or a row of a table gives none.")
                           : tr("Import the file of a ride with a power meter."));
        m_empty->setVisible(ever.bests.empty());
        m_content->setVisible(!ever.bests.empty());

        m_critical->setName(LogWords::criticalName(sport));
        m_critical->set(season.critical ? display.output(season.critical->output, sport) : "–",
                        tr("The slope of a straight line through your best efforts of 3 to 20 minutes in this period. "
                           "It is too low if they were not all-out."));
        m_meaning->setText(LogWords::critical(season, sport, display));
        m_chartCard->setTitle(isRun ? tr("Best pace for each duration") : tr("Best power for each duration"));
        m_chart->setData(chartOf(m_curves, display));

        std::vector<QStringList> rows;
        for (const CurveBest& best : ever.bests) {
            const CurveBest* lately = season.at(best.durationS);
            rows.push_back({nameOfDuration(best.durationS),
                            lately != nullptr ? display.output(lately->output, sport) : "–",
                            display.output(best.output, sport), QLocale().toString(best.day, tr("MMM yyyy"))});
        }
        m_table->fill({tr("Duration"), tr("This period"), tr("Best ever"), tr("Set in")}, rows);
    }

    static ChartData chartOf(const Curves& curves, const Display& display)
    {
        const bool isRun = curves.sport == Sport::Running;
        const auto shown = [&](double output) { return isRun ? display.paceDistanceM(curves.sport) / output : output; };
        ChartData chart{.series = {{tr("Best ever"), Ink::Elevation}, {tr("This period"), Ink::Output, Mark::Area}},
                        .unit = isRun ? display.paceUnit(curves.sport) : tr("W"),
                        .xScale = logDurationScale(),
                        .yScale = isRun ? paceScale(display.paceUnit(curves.sport)) : numberScale(Display::power)};
        for (const CurveBest& best : curves.ever.bests) {
            const CurveBest* lately = curves.season.at(best.durationS);
            chart.x.push_back(std::log(best.durationS));
            chart.series[0].values.emplace_back(shown(best.output));
            chart.series[1].values.push_back(lately != nullptr ? std::optional(shown(lately->output)) : std::nullopt);
        }
        if (curves.season.critical) {
            chart.series.push_back({LogWords::criticalName(curves.sport), Ink::Text, Mark::Line,
                                    std::vector(chart.x.size(), std::optional(shown(curves.season.critical->output)))});
        }
        return chart;
    }

    void open(const QModelIndex& index)
    {
        const CurveBest& ever = m_curves.ever.bests.at(static_cast<std::size_t>(index.row()));
        const CurveBest* lately = m_curves.season.at(ever.durationS);
        emit session().workoutRequested(lately != nullptr && index.column() < everColumn ? lately->id : ever.id);
    }

    Curves m_curves;
    SegmentedControl* m_sport =
        new SegmentedControl("curveSport", tr("Sport"), {Names::of(Sport::Running), Names::of(Sport::Cycling)});
    RangePicker* m_range = named(new RangePicker({42, seasonDays, 182, 365}, seasonDays), "curveRange");
    StatTile* m_critical = named(new StatTile({}, Type::Title), "criticalTile");
    QLabel* m_meaning = named(makeParagraph({}, Type::Body, Ink::Muted), "criticalMeaning");
    Card* m_chartCard = new Card("trend", {});
    Chart* m_chart = new Chart("curveChart", tr("Best efforts by duration"));
    FigureTable* m_table = new FigureTable("curveTable", tr("Best efforts by duration"));
    QWidget* m_content = nullptr;
    EmptyState* m_empty = named(new EmptyState("trend"), "noCurve");
    Request m_request;
};

} // namespace

QWidget* makeCurveTab(Session& session)
{
    return new CurveTab(session);
}

} // namespace debrief::ui
