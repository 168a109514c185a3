#include "analysis/performance/DurationCurve.h"
#include "coach/why/Answers.h"
#include "coach/wording/Names.h"
#include "ui/charts/Chart.h"
#include "ui/log/FigureTable.h"
#include "ui/log/LogTabs.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

class RecordsTab : public View {
    Q_DECLARE_TR_FUNCTIONS(RecordsTab)

public:
    explicit RecordsTab(Session& session)
        : View(session)
    {
        constexpr int chartHeightPx = 160;
        auto* records = new Card("stopwatch", tr("Records"));
        records->explainTitle(
            tr("Each is a time really run outdoors, stops included, that fits the rest of your running."));
        records->body()->addWidget(m_records, 1);
        m_chart->setMinimumHeight(chartHeightPx);
        m_historyCard->header()->addWidget(m_open);
        m_historyCard->body()->addWidget(m_chart, 1);
        m_historyCard->body()->addWidget(m_history, 1);
        m_content = widgetOf(row({{records, 1}, {m_historyCard, 1}}, space::m));
        setLayout(column({{m_content, 1}, {m_empty, 1}}));
        m_content->hide();
        m_empty->hide();
        connect(m_records, &QTableWidget::currentCellChanged, this, &RecordsTab::showHistory);
        connect(m_records, &QTableWidget::activated, this, &RecordsTab::open);
        connect(m_history, &QTableWidget::activated, this, &RecordsTab::open);
        connect(m_open, &QPushButton::clicked, this, &RecordsTab::open);
    }

private:
    struct Standing {
        why::Record record;
        std::vector<why::Record> history; ///< Newest first.
    };

    [[nodiscard]] Units units() const { return session().logbook().profile.preferences.units; }

    void refresh() override
    {
        const auto work = [season = daysEnding(session().lastActiveDay(), seasonDays)](const Logbook& logbook) {
            std::vector<Standing> found;
            for (const why::Record& record : why::recordsOf(logbook, season)) {
                if (record.kind != why::RecordKind::BestEffort) {
                    found.push_back({record, why::historyOf(logbook, record)});
                    std::ranges::reverse(found.back().history);
                }
            }
            return found;
        };
        m_request = session().compute(work, [this](const std::vector<Standing>& found) { showRecords(found); });
    }

    [[nodiscard]] QString paceOf(const why::Record& record) const
    {
        return record.kind == why::RecordKind::FastestRun
                   ? session().display().paceOrSpeed(record.extent / record.value, record.sport)
                   : QString();
    }

    void showRecords(const std::vector<Standing>& found)
    {
        m_standings = found;
        std::vector<QStringList> rows;
        for (const auto& [record, history] : found) {
            const why::RecordText text = why::writeRecord(record, units());
            rows.push_back({dotted({text.title, record.previous ? tr("New") : QString()}), text.value, paceOf(record),
                            QLocale().toString(record.day, tr("d MMM yyyy"))});
        }
        m_records->fill({tr("Record"), tr("Best"), tr("Pace"), tr("Date")}, rows);
        m_records->setCurrentCell(std::max(0, m_records->currentRow()), 0);
        m_content->setVisible(!found.empty());
        m_empty->setVisible(found.empty());
        showHistory();
    }

    [[nodiscard]] const Standing* chosen() const
    {
        const auto index = static_cast<std::size_t>(m_records->currentRow());
        return index < m_standings.size() ? &m_standings[index] : nullptr;
    }

    void showHistory()
    {
        const Standing* standing = chosen();
        if (standing == nullptr) {
            return;
        }
        const Display display = session().display();
        std::vector<QStringList> rows;
        for (const why::Record& record : standing->history) {
            const Entry* entry = session().logbook().find(record.id);
            const QString gain =
                record.kind == why::RecordKind::FastestRun
                    ? "−" + Display::clock(std::round(record.previous.value_or(0)) - std::round(record.value))
                    : "+" + display.distance(record.value - record.previous.value_or(0), record.sport);
            const QString name = entry == nullptr ? QString() : entry->summary().name;
            rows.push_back({name.isEmpty() && entry != nullptr ? Names::of(*entry) : name,
                            why::writeRecord(record, units()).value, record.previous ? gain : QString(),
                            QLocale().toString(record.day, tr("d MMM yyyy"))});
        }
        m_historyCard->setTitle(tr("%1: each best in its time").arg(why::writeRecord(standing->record, units()).title));
        m_history->fill({tr("Workout"), tr("Best"), tr("Gain"), tr("Date")}, rows);
        m_history->setCurrentCell(0, 0);
        m_chart->setVisible(rows.size() > 1);
        m_chart->setData(chartOf(*standing, display));
    }

    static ChartData chartOf(const Standing& standing, const Display& display)
    {
        const Sport sport = standing.record.sport;
        const bool isTime = standing.record.kind == why::RecordKind::FastestRun;
        const double unitM = display.longDistanceUnitM();
        ChartData chart{.series = {{tr("Best"), inkOf(sport), Mark::Steps}},
                        .unit = isTime ? QString() : display.longDistanceUnit(),
                        .yScale = isTime ? paceScale({}) : numberScale([display, sport, unitM](double shown) {
                            return display.distance(shown * unitM, sport);
                        })};
        for (const why::Record& record : std::views::reverse(standing.history)) {
            chart.x.push_back(xOf(record.day));
            chart.series[0].values.emplace_back(isTime ? record.value : record.value / unitM);
        }
        const double marginDays = std::max(3.0, (chart.x.back() - chart.x.front()) / 30);
        chart.xRange = {chart.x.front() - marginDays, chart.x.back() + marginDays};
        return chart;
    }

    void open()
    {
        if (const Standing* standing = chosen()) {
            emit session().workoutRequested(standing->history.at(static_cast<std::size_t>(m_history->currentRow())).id);
        }
    }

    std::vector<Standing> m_standings;
    FigureTable* m_records = new FigureTable("records", tr("Records"));
    Card* m_historyCard = new Card("trend", {});
    QPushButton* m_open = makeButton("openRecord", tr("Open the workout"), ButtonLook::Link);
    Chart* m_chart = new Chart("recordChart", tr("The record's history"));
    FigureTable* m_history = new FigureTable("recordHistory", tr("The record's history"));
    QWidget* m_content = nullptr;
    EmptyState* m_empty = named(
        new EmptyState("stopwatch", tr("No records yet"), tr("Record an outdoor run, a ride or a swim.")), "noRecords");
    Request m_request;
};

} // namespace

QWidget* makeRecordsTab(Session& session)
{
    return new RecordsTab(session);
}

} // namespace debrief::ui
