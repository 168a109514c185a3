#include "coach/wording/Names.h"
#include "coach/wording/StudyWords.h"
#include "ui/coach/BarTable.h"
#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

class SameRouteTab : public WorkoutTab {
    Q_DECLARE_TR_FUNCTIONS(SameRouteTab)

public:
    explicit SameRouteTab(Session& session)
        : WorkoutTab(session)
    {
        QPushButton* compare = makeButton("layOver", tr("Compare in charts"));
        QPushButton* open = makeButton("openEarlier", tr("Open"));
        explain(m_standing, tr("Earlier workouts over the same ground in the same direction, within 5% of the "
                               "distance. They are ranked by speed over timer time."));
        QLayout* top = padded(row({{m_standing, 1}, compare, open}), {space::s, 0, 0, 0});
        m_surface = makeSurface(padded(column({top, {m_table, 1}}, space::xs), space::s));
        setLayout(padded(column({m_surface, m_empty}), {0, space::s, 0, space::s}));

        const auto layOverChosen = [this] { emit overlayRequested(chosen()); };
        connect(compare, &QPushButton::clicked, this, layOverChosen);
        connect(m_table, &QTableView::activated, this, layOverChosen);
        connect(open, &QPushButton::clicked, this, [this, &session] { emit session.workoutRequested(chosen()); });
    }

private:
    /// The first row is the workout itself, which stands for the one before it.
    [[nodiscard]] WorkoutId chosen() const
    {
        return m_workout->route.efforts.at(std::max(m_table->currentIndex().row(), 1)).entry->workout.id;
    }

    void showWorkout(const ShownWorkoutPtr& workout) override
    {
        const bool isSame = m_workout && m_workout->id() == workout->id();
        const int chosenRow = isSame ? m_table->currentIndex().row() : 1;
        m_workout = workout;
        const RouteHistory& history = workout->route;
        m_surface->setVisible(!history.efforts.empty());
        m_empty->setVisible(history.efforts.empty());
        if (workout->entry.figures().routeShape.empty()) {
            m_empty->set(tr("No route"), tr("Record with GPS and import the watch's own file, and your earlier times "
                                            "on the same route appear here."));
        } else {
            m_empty->set(tr("Your first time on this route"),
                         tr("Take it again in the same direction, and the two are compared here."));
        }
        m_table->clear();
        if (!history.efforts.empty()) {
            showEfforts(history, workout->entry.summary().sport, Display(workout->units()));
            m_table->selectRow(std::clamp(chosenRow, 1, static_cast<int>(history.efforts.size()) - 1));
        }
    }

    void showEfforts(const RouteHistory& history, Sport sport, const Display& display)
    {
        const StudyWords words(sport, display);
        const RouteEffort& own = history.efforts.front();
        const auto add = [&](const QString& title, const auto& textOf) {
            BarTable::Column column{title};
            std::ranges::transform(history.efforts, std::back_inserter(column.cells), textOf);
            m_table->addColumn(column);
        };
        std::vector<BarTable::Bar> bars;
        bars.reserve(history.efforts.size());
        for (const RouteEffort& effort : history.efforts) {
            bars.push_back({.value = effort.speedMps(),
                            .isBest = effort.entry == (history.rank == 1 ? own : history.earlierBest).entry});
        }
        m_standing->setText(words.standing(history));
        add(tr("Date"), [&](const RouteEffort& effort) {
            return &effort == &own ? tr("This one") : Display::date(effort.entry->day);
        });
        add(tr("Kind"), [](const RouteEffort& effort) { return Names::of(*effort.entry); });
        add(tr("Time"), [](const RouteEffort& effort) { return Display::clock(effort.timeS); });
        add(Display::usesPace(sport) ? tr("Pace") : tr("Speed"),
            [&](const RouteEffort& effort) { return words.pace(effort.speedMps()); });
        m_table->addBars(bars, tr("Longer is faster, and the fastest is darkest."));
        add(tr("Heart rate"), [](const RouteEffort& effort) {
            return effort.entry->heartRateBpm ? Display::heartRate(*effort.entry->heartRateBpm) : QString();
        });
    }

    QLabel* m_standing = named(makeParagraph(), "routeStanding");
    BarTable* m_table = new BarTable("sameRoute", tr("Earlier workouts on this route"));
    QWidget* m_surface = nullptr;
    EmptyState* m_empty = named(new EmptyState("map"), "noSameRoute");
    ShownWorkoutPtr m_workout;
};

} // namespace

WorkoutTab* makeSameRouteTab(Session& session)
{
    return new SameRouteTab(session);
}

} // namespace debrief::ui
