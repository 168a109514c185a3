#include "coach/wording/PlanWords.h"
#include "ui/plan/RaceActions.h"
#include "ui/why/WhyTab.h"
#include "ui/widgets/FactTable.h"

namespace debrief::ui {
namespace {

class RaceTab : public WhyTab {
    Q_DECLARE_TR_FUNCTIONS(RaceTab)

public:
    explicit RaceTab(Session& session)
        : WhyTab(session)
    {
        QPushButton* add = makeButton("addRaceAhead", tr("Add a race…"), ButtonLook::Primary);
        QPushButton* open = makeButton("openPlan", tr("See it day by day in your plan"), ButtonLook::Link);
        m_empty->addButton(add);
        m_effortsCard->body()->addLayout(column({m_efforts, m_precedents}, space::l));
        m_ahead = widgetOf(column({row({m_race, spring(), open}), m_answer, m_effortsCard, spring()}, space::m));
        layOut(nullptr, column({m_ahead, m_empty}));

        connect(m_race, &QComboBox::activated, this, [this] {
            m_chosenDay = m_race->currentData().toDate();
            invalidate();
        });
        connect(add, &QPushButton::clicked, this, [this, &session] { RaceActions::add(session, this); });
        connect(open, &QPushButton::clicked, this, [&session] { emit session.pageRequested("plan"); });
    }

private:
    void refresh() override
    {
        const QDate today = session().today();
        const std::vector<Race>& saved = session().logbook().profile.races;
        const std::vector<Race> ahead(std::ranges::lower_bound(saved, today, {}, &Race::day), saved.end());
        m_race->clear();
        for (const Race& race : ahead) {
            m_race->addItem(dotted({writeRaceName(race, session().display()), Display::date(race.day)}), race.day);
        }
        m_race->setCurrentIndex(std::max(0, m_race->findData(m_chosenDay)));
        const auto work = [ahead, index = m_race->currentIndex(), today](const Logbook& logbook) {
            return ahead.empty() ? std::nullopt : std::optional(why::planRace(logbook, ahead.at(index), today));
        };
        answer(work, [this](const std::optional<why::RacePlan>& plan) {
            m_ahead->setVisible(plan.has_value());
            m_empty->setVisible(!plan);
            if (plan) {
                m_answer->set(why::writeRacePlan(*plan, units()));
                showEfforts(*plan);
            }
        });
    }

    void showEfforts(const why::RacePlan& plan)
    {
        m_effortsCard->setVisible(!plan.efforts.empty());
        m_efforts->begin({tr("Date"), tr("Distance"), tr("Time for this race's distance")});
        for (const why::PastEffort& effort : plan.efforts) {
            m_efforts->addRow({Display::date(effort.day),
                               session().display().distance(effort.distanceM, Sport::Running),
                               Display::clock(effort.timeS)});
        }
        m_precedents->setVisible(!plan.precedents.empty());
        m_precedents->begin({tr("What came before"), tr("Then"), tr("This morning")});
        for (const why::Precedent& one : plan.precedents) {
            m_precedents->addRow({why::Terms::nameOf(one.factor), why::Terms::span(one.factor, one.before),
                                  one.now ? why::Terms::figure(one.factor, *one.now) : QString()});
        }
    }

    QDate m_chosenDay; ///< Until there is one, the next race is shown.
    QComboBox* m_race = makeComboBox("whyRace", tr("Race"));
    QWidget* m_ahead = nullptr;
    EmptyState* m_empty = named(new EmptyState("flag", tr("No race ahead"),
                                               tr("Add your next race to see the form that you will bring to it, and "
                                                  "what came before your best efforts.")),
                                "noRaceAhead");
    AnswerCard* m_answer = new AnswerCard("raceAnswer");
    Card* m_effortsCard = new Card("stopwatch", tr("Your best at this distance"));
    FactTable* m_efforts = new FactTable("bestEfforts");
    FactTable* m_precedents = new FactTable("precedents");
};

} // namespace

QWidget* makeRaceTab(Session& session)
{
    return new RaceTab(session);
}

} // namespace debrief::ui
