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
        , m_day(makeDateEdit("planDay", tr("Race day"), session.today()))
    {
        m_effortsCard->body()->addLayout(column({m_efforts, m_precedents}, space::l));
        layOut(row({m_distance, m_day, m_save, m_open, spring()}),
               column({m_answer, m_effortsCard, spring()}, space::m));

        const auto pick = [this] {
            m_picked = Race{m_day->date(), m_distance->currentData().toDouble()};
            invalidate();
        };
        connect(m_distance, &QComboBox::activated, this, pick);
        connect(m_day, &QDateEdit::dateChanged, this, pick);
        connect(m_save, &QPushButton::clicked, this,
                [this, &session] { RaceActions::replace(session, std::nullopt, shownRace()); });
        connect(m_open, &QPushButton::clicked, this, [&session] { emit session.pageRequested("plan"); });
    }

private:
    /// The one that was picked, else the next saved one, else a 10K on a Sunday a week or two ahead.
    [[nodiscard]] Race shownRace() const
    {
        const QDate today = session().today();
        if (m_picked && m_picked->day >= today) {
            return *m_picked;
        }
        const std::vector<Race>& saved = session().logbook().profile.races;
        const auto next = std::ranges::lower_bound(saved, today, {}, &Race::day);
        return next != saved.end() ? *next : Race{today.addDays(2 * daysPerWeek - today.dayOfWeek()), 10'000};
    }

    void refresh() override
    {
        const Race race = shownRace();
        const QDate today = session().today();
        std::set<double> distancesM(recordDistancesM.begin(), recordDistancesM.end());
        distancesM.insert(race.distanceM);
        m_distance->clear();
        for (const double metres : distancesM) {
            m_distance->addItem(why::writeRaceDistance(metres, units()), metres);
        }
        m_distance->setCurrentIndex(m_distance->findData(race.distanceM));
        if (const QSignalBlocker quiet(m_day); m_day->minimumDate() != today || m_day->date() != race.day) {
            m_day->setMinimumDate(today);
            m_day->setDate(race.day);
        }
        answer([race, today](const Logbook& logbook) { return why::planRace(logbook, race, today); },
               [this](const why::RacePlan& plan) {
                   m_answer->set(why::writeRacePlan(plan, units()));
                   m_save->setVisible(!plan.isSaved);
                   m_open->setVisible(plan.isSaved);
                   showEfforts(plan);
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

    std::optional<Race> m_picked;
    QComboBox* m_distance = makeComboBox("planDistance", tr("Distance"));
    QDateEdit* m_day;
    QPushButton* m_save = makeButton("savePlannedRace", tr("Save as my race"));
    QPushButton* m_open = makeButton("openPlan", tr("See it day by day in your plan"), ButtonLook::Link);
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
