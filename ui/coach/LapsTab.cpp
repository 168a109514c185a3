#include "coach/wording/Names.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace debrief::ui {
namespace {

class LapsTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(LapsTab)

public:
    explicit LapsTab(Session& session)
        : WorkoutTab(session)
    {
        m_table->setModel(m_model);
        m_table->setProperty("plain", true);
        m_table->setShowGrid(false);
        m_table->setWordWrap(false);
        m_table->setTabKeyNavigation(false);
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setFocusPolicy(Qt::TabFocus);
        m_table->verticalHeader()->hide();
        m_table->horizontalHeader()->setHighlightSections(false);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setLayout(padded(column({{m_choice, 0, Qt::AlignLeft}, m_surface, m_empty}), {0, space::m, 0, space::m}));
        explain(m_choice, tr("Parts are what Debrief found in the workout. Laps are your device's."));
        m_choice->setCurrent(0);
        connect(m_choice, &SegmentedControl::chosen, this, &LapsTab::showRows);
    }

private:
    /// A lap, or a part of the workout in a lap's terms.
    struct Row : Lap {
        QString step;
    };

    struct Column {
        QString title;
        std::function<QString(const Row&)> text;
    };

    static std::vector<Row> rowsOf(const std::vector<Lap>& laps)
    {
        std::vector<Row> rows;
        std::ranges::transform(laps, std::back_inserter(rows), [](const Lap& lap) {
            return Row{lap, lap.role == LapRole::Active ? QString() : Names::of(lap.role)};
        });
        return rows;
    }

    static std::vector<Row> rowsOf(const std::vector<WorkoutPart>& parts, Sport sport)
    {
        constexpr double slowestJogMps = 1.5;
        std::vector<Row> rows;
        for (int repeat = 0; const WorkoutPart& part : parts) {
            // The pace of a rest that was spent standing or strolling says nothing.
            const bool hasMoved = part.kind != PartKind::Recovery || part.speedMps() >= slowestJogMps;
            rows.push_back({{.timerS = part.durationS,
                             .distanceM = hasMoved ? std::optional(part.distanceM) : std::nullopt,
                             .avgHeartRateBpm = part.heartRateBpm,
                             .avgPowerW = sport == Sport::Cycling ? std::optional(part.output) : std::nullopt},
                            part.kind == PartKind::Repeat ? tr("Repeat %1").arg(++repeat) : Names::of(part.kind)});
        }
        return rows;
    }

    static std::vector<Column> columnsFor(Sport sport, Display display)
    {
        constexpr double shortestInKmM = 950;
        const auto ifKnown = [](std::optional<double> Lap::*field, const auto& format) {
            return [field, format](const Lap& lap) { return lap.*field ? format(*(lap.*field)) : QString(); };
        };
        const auto pace = [=](const Lap& lap) {
            return lap.distanceM > 0 && lap.timerS > 0 ? display.paceOrSpeed(*lap.distanceM / lap.timerS, sport)
                                                       : QString();
        };
        return {
            {tr("Step"), &Row::step},
            {tr("Distance"), ifKnown(&Lap::distanceM,
                                     [=](double metres) {
                                         return sport == Sport::Running && metres < shortestInKmM
                                                    ? Display::metres(metres)
                                                    : display.distance(metres, sport);
                                     })},
            {tr("Time"), [](const Lap& lap) { return Display::clock(lap.timerS); }},
            {Display::usesPace(sport) ? tr("Pace") : tr("Speed"), pace},
            {tr("Power"), ifKnown(&Lap::avgPowerW, &Display::power)},
            {tr("Heart rate"), ifKnown(&Lap::avgHeartRateBpm, &Display::heartRate)},
            {sport == Sport::Cycling || sport == Sport::Swimming ? tr("Cadence", "of pedals or strokes")
                                                                 : tr("Cadence", "of steps"),
             ifKnown(&Lap::avgCadencePerMin, [](double perMin) { return Display::number(perMin); })},
            {tr("Ascent"), ifKnown(&Lap::ascentM, [=](double metres) { return display.height(metres); })},
        };
    }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        const auto before = std::exchange(m_workout, workout);
        // A note that is being typed must not scroll the table back to its top.
        const auto sourceOf = [](const ShownWorkout& shown) {
            return std::tuple(shown.entry.workout.recording.id, shown.units(), shown.entry.parts.size());
        };
        if (!before || sourceOf(*before) != sourceOf(*workout)) {
            showRows();
        }
    }

    void showRows()
    {
        const Entry& entry = m_workout->entry;
        const Result<WorkoutDetail>& detail = m_workout->detail;
        const bool hasLaps = detail && !detail->laps.empty();
        const bool hasParts = entry.parts.size() > 1;
        const bool showsParts = hasParts && (!hasLaps || m_choice->current() == 0);
        m_choice->setVisible(hasLaps && hasParts);
        m_surface->setVisible(hasLaps || hasParts);
        m_empty->setVisible(!hasLaps && !hasParts);
        m_empty->set(tr("No laps"), detail
                                        ? tr("Press the lap button, or turn on Auto Lap, and the splits appear here.")
                                        : detail.error().message);
        m_model->clear();
        if (!hasLaps && !hasParts) {
            return;
        }
        const std::vector<Row> rows = showsParts ? rowsOf(entry.parts, entry.summary().sport) : rowsOf(detail->laps);
        if (!showsParts) {
            addColumn({tr("Lap"), [&rows](const Row& row) { return QString::number(&row - rows.data() + 1); }}, rows);
        }
        for (const Column& lapColumn : columnsFor(entry.summary().sport, Display(m_workout->units()))) {
            addColumn(lapColumn, rows);
        }
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }

    /// Leaves out a column in which no lap has a value.
    void addColumn(const Column& lapColumn, const std::vector<Row>& laps)
    {
        if (std::ranges::all_of(laps, [&lapColumn](const Row& lap) { return lapColumn.text(lap).isEmpty(); })) {
            return;
        }
        QList<QStandardItem*> cells;
        for (const Row& lap : laps) {
            cells << new QStandardItem(lapColumn.text(lap));
            cells.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        m_model->appendColumn(cells);
        m_model->setHeaderData(m_model->columnCount() - 1, Qt::Horizontal, lapColumn.title);
    }

    QStandardItemModel* m_model = new QStandardItemModel(this);
    QTableView* m_table = named(new QTableView, "laps", tr("Laps"));
    QWidget* m_surface = makeSurface(padded(column({m_table}), space::xs));
    EmptyState* m_empty = new EmptyState("stopwatch");
    SegmentedControl* m_choice = new SegmentedControl("partsOrLaps", tr("Parts or laps"), {tr("Parts"), tr("Laps")});
    ShownWorkoutPtr m_workout;
};

} // namespace

WorkoutTab* makeLapsTab(Session& session)
{
    return new LapsTab(session);
}

} // namespace debrief::ui
