#include "ui/coach/LapseNotice.h"
#include "ui/coach/Tabs.h"
#include "ui/coach/TodayStrip.h"
#include "ui/coach/WorkoutHeader.h"
#include "ui/coach/WorkoutList.h"
#include "ui/log/ShoeReminder.h"
#include "ui/weather/WeatherLine.h"
#include "ui/widgets/LazyTabs.h"

#include <QApplication>

namespace debrief::ui {
namespace {

ShownWorkoutPtr readShownWorkout(Database& database, const Snapshot& logbook, WorkoutId id, QDate today)
{
    auto cards = reviewWorkout(*logbook, id).map([&](const CoachContext& context) {
        return writeCards(context, logbook->profile.preferences.units, today);
    });
    const bool hasTrained = logbook->hasTrainedOn(today);
    const QDate nextDay = today.addDays(hasTrained ? 1 : 0);
    std::optional<AdviceCard> current;
    if (cards && cards->tomorrow.day == nextDay) {
        const TodayCards strip = writeToday(*logbook, today, today);
        current = strip.tomorrow.value_or(strip.advice);
    }
    const bool isAdvicePast = cards && cards->tomorrow.day < nextDay;
    return std::make_shared<const ShownWorkout>(ShownWorkout{logbook, *logbook->find(id), std::move(cards),
                                                             openWorkout(database, id, OriginSet::all()),
                                                             std::move(current), isAdvicePast});
}

class CoachPage : public View {
public:
    explicit CoachPage(Session& session)
        : View(session)
        , m_list(new WorkoutList(session))
    {
        auto* tabWidget = new LazyTabs("workoutTabs");
        for (const WorkoutTabEntry& entry : workoutTabs) {
            tabWidget->add(entry.name, entry.title, [this, &session, &entry, tabWidget] {
                WorkoutTab* tab = m_tabs.emplace_back(entry.make(session));
                tab->setWorkout(m_shown);
                connect(tab, &WorkoutTab::overlayRequested, this, [this, tabWidget](WorkoutId earlier) {
                    tabWidget->setCurrentWidget(findChild<QWidget*>("chartsTab"));
                    std::ranges::for_each(m_tabs, [earlier](WorkoutTab* each) { each->layOver(earlier); });
                });
                return tab;
            });
        }
        m_workout = widgetOf(column({m_header, m_weather, {tabWidget, 1}}, space::xs));
        // Out of sight, but holding its place, until there is something in it.
        QSizePolicy policy = m_workout->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        m_workout->setSizePolicy(policy);
        m_workout->hide();
        QBoxLayout* list = column({m_list});
        QBoxLayout* both = row({padded(list, {0, 0, 0, space::m}), {m_workout, 1}}, space::l);
        setLayout(padded(
            column({new TodayStrip(session), makeLapseNotice(session), makeShoeReminder(session), {both, 1}}, space::m),
            {space::l, 0, space::l, 0}));

        connect(m_list, &WorkoutList::picked, this, [this](WorkoutId id) {
            m_followsNewest = false;
            m_wanted.reset();
            open(id);
        });
        connect(&session, &Session::taskStarted, this, [this] { m_followsNewest = true; });
        connect(&session, &Session::workoutRequested, this, [this](WorkoutId id) {
            m_wanted = id;
            invalidate();
        });
    }

private:
    void refresh() override
    {
        const std::optional<WorkoutId> neighbour = m_list->neighbour();
        m_list->refresh();
        const Entry* newest = session().logbook().newest();
        if (newest == nullptr) {
            return;
        }
        const WorkoutId id = chooseWorkout(newest->workout.id, neighbour);
        if (id != m_selected) {
            m_list->reveal(id);
        }
        m_newest = newest->workout.id;
        open(id);
    }

    /// The selection stays, unless an import has brought a newer workout and the athlete is not busy with this one.
    WorkoutId chooseWorkout(WorkoutId newest, std::optional<WorkoutId> neighbour)
    {
        const auto exists = [this](std::optional<WorkoutId> id) {
            return id && session().logbook().find(*id) != nullptr;
        };
        if (exists(m_wanted)) {
            return *std::exchange(m_wanted, std::nullopt);
        }
        const QWidget* focused = QApplication::focusWidget();
        const bool isTyping = m_workout->isAncestorOf(focused) && focused->testAttribute(Qt::WA_InputMethodEnabled);
        if (newest != m_newest && exists(m_newest) && m_followsNewest && !isTyping) {
            return newest;
        }
        if (exists(m_selected)) {
            return *m_selected;
        }
        return exists(neighbour) ? *neighbour : newest;
    }

    void open(WorkoutId id)
    {
        m_selected = id;
        const auto read = [logbook = session().snapshot(), id, today = session().today()](Database& database) {
            return Result<ShownWorkoutPtr>(readShownWorkout(database, logbook, id, today));
        };
        m_request = session().read(read, [this](const Result<ShownWorkoutPtr>& workout) {
            if (!workout) {
                session().notifyFailure(workout.error());
                return;
            }
            m_shown = *workout;
            m_header->showWorkout(*m_shown);
            m_weather->showWorkout(m_shown->entry.workout);
            for (WorkoutTab* tab : m_tabs) {
                tab->setWorkout(m_shown);
            }
            m_workout->show();
        });
    }

    WorkoutList* m_list;
    WorkoutHeader* m_header = new WorkoutHeader;
    WeatherLine* m_weather = new WeatherLine(session());
    QWidget* m_workout = nullptr;
    std::vector<WorkoutTab*> m_tabs; ///< Those made so far.
    ShownWorkoutPtr m_shown;
    std::optional<WorkoutId> m_selected;
    std::optional<WorkoutId> m_newest;
    std::optional<WorkoutId> m_wanted; ///< Asked for, and perhaps not in the snapshot yet.
    bool m_followsNewest = true;
    Request m_request;
};

} // namespace

QWidget* makeCoachPage(Session& session)
{
    return new CoachPage(session);
}

} // namespace debrief::ui
