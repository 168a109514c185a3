#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/PredictionWords.h"
#include "ui/plan/PlanTabs.h"
#include "ui/plan/RaceActions.h"
#include "ui/plan/ShownPlan.h"
#include "ui/session/View.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {
namespace {

class RacesTab : public View {
    Q_DECLARE_TR_FUNCTIONS(RacesTab)

public:
    explicit RacesTab(Session& session)
        : View(session)
    {
        QPushButton* first = makeButton("addFirstRace", tr("Add a race…"), ButtonLook::Primary);
        QPushButton* add = makeButton("addRace", tr("Add a race…"), ButtonLook::Primary);
        m_empty->addButton(first);
        QLabel* hint = makeParagraph(tr("The plan leads to your next main race, and fits the others in on the way."),
                                     Type::Body, Ink::Muted);
        m_content = widgetOf(column({row({{hint, 1}, add}), {scrolling(column({m_rows, spring()})), 1}}, space::m));
        setLayout(column({{m_content, 1}, {m_empty, 1}}));
        m_content->hide();
        m_empty->hide();
        for (const QPushButton* button : {first, add}) {
            connect(button, &QPushButton::clicked, this, [this, &session] { RaceActions::add(session, this); });
        }
    }

private:
    struct ListedRace {
        Race race;
        std::optional<RacePrediction> predicted; ///< Of one to come.
        std::optional<RaceResult> result;
        WorkoutId workoutId = 0; ///< Of the result.
    };

    /// Those to come, the next first; then the past ones, the latest first.
    static std::vector<ListedRace> racesOn(const Logbook& logbook, QDate today)
    {
        std::vector<ListedRace> listed;
        for (const Race& race : logbook.profile.races) {
            ListedRace& one = listed.emplace_back(ListedRace{race});
            for (const Outing& outing : logbook.outingsIn({race.day, race.day})) {
                if (outing.race) {
                    one.result = outing.race;
                    one.workoutId = outing.mainId;
                }
            }
            if (race.day >= today && !one.result) {
                one.predicted = predictionFor(logbook, today, race.distanceM);
            }
        }
        std::ranges::sort(listed, {}, [today](const ListedRace& one) {
            return std::pair(one.race.day < today, std::abs(today.daysTo(one.race.day)));
        });
        return listed;
    }

    void refresh() override
    {
        m_request =
            session().compute([today = session().today()](const Logbook& logbook) { return racesOn(logbook, today); },
                              [this](const std::vector<ListedRace>& races) {
                                  clearLayout(m_rows);
                                  for (const ListedRace& one : races) {
                                      m_rows->addWidget(makeRow(one));
                                  }
                                  m_content->setVisible(!races.empty());
                                  m_empty->setVisible(races.empty());
                              });
    }

    static QWidget* makeFigure(const QString& name, const QString& value, const QString& method)
    {
        constexpr int widthPx = 104;
        auto* tile = new StatTile(value.isEmpty() ? QString() : name);
        tile->set(value, method);
        tile->setFixedWidth(widthPx);
        return tile;
    }

    static QWidget* makeTime(const ListedRace& one, const Display& display)
    {
        if (one.result) {
            return makeFigure(tr("You ran"), Display::clock(one.result->timeS),
                              display.distance(one.result->distanceM, Sport::Running));
        }
        return one.predicted
                   ? makeFigure(
                         tr("Predicted"), PredictionWords::time(one.predicted->timeS),
                         tr("What you could run today. Likely range: %1.").arg(PredictionWords::range(*one.predicted)))
                   : makeFigure({}, {}, {});
    }

    QWidget* makeCountdownOrDebrief(const ListedRace& one, int daysToGo)
    {
        if (!one.result) {
            return makeFigure(tr("To go"), daysToGo > 0 ? tr("%n day(s)", nullptr, daysToGo) : QString(), {});
        }
        QPushButton* debrief = makeButton("readDebrief", tr("Read the debrief"), ButtonLook::Link);
        connect(debrief, &QPushButton::clicked, this,
                [this, id = one.workoutId] { emit session().workoutRequested(id); });
        return debrief;
    }

    QWidget* makeRow(const ListedRace& one)
    {
        const Race& race = one.race;
        const Display display = session().display();
        const auto daysToGo = static_cast<int>(session().today().daysTo(race.day));
        const Ink ink = race.priority == RacePriority::A && daysToGo >= 0 ? Ink::Accent : Ink::Muted;
        const QString title = writeRaceName(race, display);
        QLabel* name = new ElidedLabel(Type::Heading);
        name->setText(title);
        const QString facts =
            dotted({Names::of(race.priority), Display::date(race.day),
                    race.name.isEmpty() ? QString() : PredictionWords(display).distance(race.distanceM)});
        QPushButton* edit = makeIconButton("editRace", "note", tr("Edit %1").arg(title));
        QPushButton* remove = makeIconButton("deleteRace", "delete", tr("Remove %1").arg(title));
        connect(edit, &QPushButton::clicked, this, [this, race] { RaceActions::edit(session(), race, this); });
        connect(remove, &QPushButton::clicked, this,
                [this, race] { RaceActions::replace(session(), race, std::nullopt); });
        return makeSurface(padded(row({new IconView("flag", ink, space::xxl + space::s, IconView::Look::Badge),
                                       {column({makeLabel(facts, Type::Overline, ink), name}, 0), 1},
                                       makeCountdownOrDebrief(one, daysToGo),
                                       makeTime(one, display),
                                       makeFigure(tr("Goal"), race.goalS ? Display::clock(*race.goalS) : QString(), {}),
                                       row({edit, remove}, 0)},
                                      space::m),
                                  space::m));
    }

    QBoxLayout* m_rows = column({});
    QWidget* m_content = nullptr;
    EmptyState* m_empty =
        named(new EmptyState("flag", tr("No race yet"),
                             tr("Give a date and a distance, and the plan leads there from what you run now.")),
              "noRaces");
    Request m_request;
};

} // namespace

QWidget* makeRacesTab(Session& session)
{
    return new RacesTab(session);
}

} // namespace debrief::ui
