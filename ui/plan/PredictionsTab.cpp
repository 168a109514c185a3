#include "coach/review/Events.h"
#include "coach/wording/PredictionWords.h"
#include "ui/charts/Chart.h"
#include "ui/log/FigureTable.h"
#include "ui/plan/PlanTabs.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/FactTable.h"

namespace debrief::ui {
namespace {

class PredictionsTab : public View {
    Q_DECLARE_TR_FUNCTIONS(PredictionsTab)

public:
    explicit PredictionsTab(Session& session)
        : View(session)
    {
        m_timesCard->explainTitle(tr("From your three best efforts of the last year, how your everyday running has "
                                     "changed since, and your weekly distance. For a flat course on a cool day."));
        m_timesCard->body()->addWidget(m_times, 1);
        auto* basisCard = new Card("run", tr("What it rests on"));
        basisCard->body()->addLayout(column({m_basis, m_efforts, spring()}, space::m));
        m_historyCard->explainTitle(
            tr("Each point of the line knew only what came before it, so you can see how it did on your races."));
        m_historyCard->body()->addWidget(m_chart, 1);
        m_content = widgetOf(
            row({{scrolling(column({{m_timesCard, 1}, basisCard}, space::m)), 1}, {m_historyCard, 1}}, space::m));
        setLayout(column({{m_content, 1}, {m_empty, 1}}));
        m_content->hide();
        m_empty->hide();
        connect(m_times, &QTableWidget::currentCellChanged, this, &PredictionsTab::showChosen);
    }

private:
    struct Forecast {
        RacePrediction now;
        std::vector<PredictionPoint> history;
    };

    static std::vector<Forecast> forecastsOn(const Logbook& logbook, QDate day)
    {
        constexpr int historyDays = 365;
        std::vector<Forecast> forecasts;
        for (const double distanceM : predictedDistancesM) {
            if (const auto now = predictRace(logbook, day, distanceM)) {
                forecasts.push_back({*now, predictionHistory(logbook, daysEnding(day, historyDays), distanceM)});
            }
        }
        return forecasts;
    }

    void refresh() override
    {
        const QDate day = lastRunningDay(session().logbook(), session().today());
        m_timesCard->setTitle(day == session().today() ? tr("What you could race")
                                                       : tr("What you could race on %1").arg(Display::date(day)));
        m_request = session().compute([day](const Logbook& logbook) { return forecastsOn(logbook, day); },
                                      [this](const std::vector<Forecast>& forecasts) { showTimes(forecasts); });
    }

    void showTimes(const std::vector<Forecast>& forecasts)
    {
        m_forecasts = forecasts;
        const PredictionWords words(session().display());
        std::vector<QStringList> rows;
        rows.reserve(forecasts.size());
        for (const auto& [now, history] : forecasts) {
            rows.push_back({words.distance(now.distanceM), PredictionWords::time(now.timeS), words.pace(now),
                            PredictionWords::range(now)});
        }
        const int chosenRow = m_times->currentRow() < 0 ? rowNearestToNextRace() : m_times->currentRow();
        m_times->fill({tr("Race"), tr("Time"), tr("Pace"), tr("Likely range")}, rows);
        m_times->setCurrentCell(chosenRow, 0);
        m_content->setVisible(!forecasts.empty());
        m_empty->setVisible(forecasts.empty());
        showChosen();
    }

    [[nodiscard]] int rowNearestToNextRace() const
    {
        constexpr double withoutRaceM = 10'000;
        const auto race = nextMainRace(session().logbook().profile, session().today());
        const double wantedM = race ? race->distanceM : withoutRaceM;
        const auto nearest = std::ranges::min_element(
            m_forecasts, {}, [wantedM](const Forecast& one) { return std::abs(one.now.distanceM - wantedM); });
        return static_cast<int>(nearest - m_forecasts.begin());
    }

    void showChosen()
    {
        const auto index = static_cast<std::size_t>(m_times->currentRow());
        if (index >= m_forecasts.size()) {
            return;
        }
        const auto& [now, history] = m_forecasts[index];
        const PredictionWords words(session().display());
        m_basis->setText(words.basis(now));
        m_efforts->begin({tr("Date"), tr("Kind"), tr("Distance"), tr("Time")});
        for (const PastEffort& effort : now.efforts) {
            m_efforts->addRow({Display::date(effort.day), effort.wasRace ? tr("Race") : tr("In training"),
                               words.length(effort), Display::clock(effort.timeS)});
        }
        m_historyCard->setTitle(tr("%1: the last year").arg(words.distance(now.distanceM)));
        ChartData chart{.series = {{tr("Predicted"), Ink::Output}, {tr("Raced"), Ink::Danger, Mark::Points}},
                        .ribbons = {{tr("Likely range"), Ink::Output}},
                        .yScale = paceScale({})};
        for (const auto& [day, predicted, racedS] : history) {
            chart.x.push_back(xOf(day));
            chart.series[0].values.push_back(predicted ? std::optional(predicted->timeS) : std::nullopt);
            chart.series[1].values.push_back(racedS);
            chart.ribbons[0].ranges.push_back(predicted ? std::optional(predicted->rangeS) : std::nullopt);
        }
        constexpr double marginDays = 5; // For a race on the last day.
        chart.xRange = {chart.x.front(), chart.x.back() + marginDays};
        m_chart->setData(std::move(chart));
    }

    std::vector<Forecast> m_forecasts;
    Card* m_timesCard = new Card("stopwatch", {});
    FigureTable* m_times = new FigureTable("predictedTimes", tr("What you could race"));
    QLabel* m_basis = named(makeParagraph(), "predictionBasis");
    FactTable* m_efforts = new FactTable("predictionEfforts");
    Card* m_historyCard = new Card("trend", {});
    Chart* m_chart = new Chart("predictionChart", tr("Predicted and real race times"));
    QWidget* m_content = nullptr;
    EmptyState* m_empty = named(
        new EmptyState("stopwatch", tr("No prediction yet"), PredictionWords::tooLittleRunning()), "noPrediction");
    Request m_request;
};

} // namespace

QWidget* makePredictionsTab(Session& session)
{
    return new PredictionsTab(session);
}

} // namespace debrief::ui
