#include "coach/wording/Names.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"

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
        setLayout(padded(column({m_surface, m_empty}), {0, space::m, 0, space::m}));
    }

private:
    struct Column {
        QString title;
        std::function<QString(const Lap&)> text;
    };

    static std::vector<Column> columnsFor(Sport sport, Display display)
    {
        const auto ifKnown = [](std::optional<double> Lap::*field, const auto& format) {
            return [field, format](const Lap& lap) { return lap.*field ? format(*(lap.*field)) : QString(); };
        };
        const auto pace = [=](const Lap& lap) {
            return lap.distanceM > 0 && lap.timerS > 0 ? display.paceOrSpeed(*lap.distanceM / lap.timerS, sport)
                                                       : QString();
        };
        return {
            {tr("Step"), [](const Lap& lap) { return lap.role == LapRole::Active ? QString() : Names::of(lap.role); }},
            {tr("Distance"), ifKnown(&Lap::distanceM, [=](double metres) { return display.distance(metres, sport); })},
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
        const bool hasLaps = workout->detail && !workout->detail->laps.empty();
        m_surface->setVisible(hasLaps);
        m_empty->setVisible(!hasLaps);
        m_empty->set(tr("No laps"), workout->detail
                                        ? tr("Press the lap button, or turn on Auto Lap, and the splits appear here.")
                                        : workout->detail.error().message);
        const std::pair source(workout->entry.workout.recording.id, workout->units());
        if (!hasLaps || std::exchange(m_source, source) == source) {
            return;
        }
        m_model->clear();
        const std::vector<Lap>& laps = workout->detail->laps;
        addColumn({tr("Lap"), [&laps](const Lap& lap) { return QString::number(&lap - laps.data() + 1); }}, laps);
        for (const Column& lapColumn : columnsFor(workout->entry.summary().sport, Display(workout->units()))) {
            addColumn(lapColumn, laps);
        }
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }

    /// Leaves out a column in which no lap has a value.
    void addColumn(const Column& lapColumn, const std::vector<Lap>& laps)
    {
        if (std::ranges::all_of(laps, [&lapColumn](const Lap& lap) { return lapColumn.text(lap).isEmpty(); })) {
            return;
        }
        QList<QStandardItem*> cells;
        for (const Lap& lap : laps) {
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
    std::optional<std::pair<RecordingId, Units>> m_source;
};

} // namespace

WorkoutTab* makeLapsTab(Session& session)
{
    return new LapsTab(session);
}

} // namespace debrief::ui
