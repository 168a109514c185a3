#include "ui/coach/TodayStrip.h"

#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "ui/coach/CheckInBox.h"
#include "ui/plan/PlanActions.h"
#include "ui/plan/RaceActions.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Cards.h"

namespace debrief::ui {

TodayStrip::TodayStrip(Session& session)
    : View(session)
    , m_icon(new IconView("calendar", Ink::Accent, space::xxl + space::s, IconView::Look::Badge))
    , m_day(named(makeLabel({}, Type::Overline, Ink::Accent), "todayDay"))
    , m_action(named(makeParagraph({}, Type::Heading), "todayAction"))
    , m_lead(named(makeParagraph({}, Type::Strong), "todayLead"))
    , m_reason(named(makeParagraph(), "todayReason"))
    , m_race(named(new ElidedLabel(Type::Caption, Ink::Muted), "todayRace"))
    , m_actions(new PlanActions(session, this))
{
    // As wide as the workout list below, so that the two columns line up.
    constexpr int adviceWidthPx = 283;
    named(this, "today", tr("Today"));
    QWidget* advice = widgetOf(row({m_icon, {column({spring(), m_day, m_action, m_race, spring()}, 0), 1}}, space::m));
    advice->setFixedWidth(adviceWidthPx);
    QBoxLayout* content = row({advice,
                               {column({spring(), m_lead, m_reason, spring()}, 2), 1},
                               column({spring(), m_send, m_splits, m_addRace, spring()}, 2),
                               new CheckInBox(session)},
                              space::l);
    setLayout(column({makeSurface(padded(content, {space::m, space::xs, space::s, space::xs}))}));
    for (QPushButton* button : {m_send, m_splits, m_addRace}) {
        button->hide();
    }
    explain(m_send, tr("Copies this day to a Garmin that is plugged in by USB."));
    connect(m_send, &QPushButton::clicked, this, &TodayStrip::sendToWatch);
    connect(m_splits, &QPushButton::clicked, this, [&session] { RaceActions::showSplits(session); });
    connect(m_addRace, &QPushButton::clicked, this, [this, &session] { RaceActions::addAndShowPlan(session, this); });
}

void TodayStrip::refresh()
{
    const QDate today = session().today();
    showCountdown();
    m_request = session().compute([today](const Logbook& logbook) { return writeToday(logbook, today, today); },
                                  [this](const TodayCards& cards) { showCards(cards); });
}

void TodayStrip::showCards(const TodayCards& cards)
{
    const AdviceCard& advice = cards.tomorrow ? *cards.tomorrow : cards.advice;
    m_icon->set(advice.type ? iconNameOf(advice.type->sport) : "rest",
                advice.type ? inkOf(advice.type->sport) : Ink::Accent);
    m_day->setText(dotted({advice.title, QLocale().toString(advice.day, tr("dddd d MMMM"))}));
    m_action->setText(advice.action);
    showText(m_lead, advice.lead);
    const QString detail = advice.steps.empty() ? paragraph({advice.target, advice.second})
                                                : dotted({advice.steps.join(" → "), advice.second});
    showText(m_reason, detail.isEmpty() && !cards.done.isEmpty() ? tr("Done today: %1").arg(cards.done) : detail);
    for (QLabel* label : {m_action, m_lead, m_reason}) {
        explain(label, dotted({advice.rationale, Names::of(advice.confidence), advice.confidenceReason}));
    }
    m_advisedDay = advice.day;
    const bool isRace = advice.type && advice.type->kind == WorkoutKind::Race;
    m_send->setVisible(!advice.sessions.empty() && !isRace);
    m_splits->setVisible(isRace);
}

void TodayStrip::sendToWatch()
{
    m_sending = session().compute([held = session().snapshot(), today = session().today()](
                                      const Logbook& /*logbook*/) { return makeShownPlan(held, today); },
                                  [this, day = m_advisedDay](const ShownPlanPtr& shown) {
                                      m_actions->setPlan(shown);
                                      m_actions->send({day, day});
                                  });
}

void TodayStrip::showCountdown()
{
    const QDate today = session().today();
    const bool hasTrained = session().logbook().hasTrainedOn(today);
    QStringList countdowns;
    // The next main race is shown, and those on the way to it are in the tooltip.
    for (const Race& race : session().logbook().profile.races) {
        if (race.day == today && !hasTrained) {
            countdowns << writeRaceName(race, session().display());
            break;
        }
        if (race.day <= today) {
            continue;
        }
        const QString countdown = tr("%n day(s) to %1", nullptr, static_cast<int>(today.daysTo(race.day)))
                                      .arg(writeRaceName(race, session().display()));
        if (race.priority == RacePriority::A) {
            countdowns.prepend(countdown);
            break;
        }
        countdowns << countdown;
    }
    showText(m_race, countdowns.value(0));
    explain(m_race, countdowns.join('\n'));
    m_addRace->setVisible(countdowns.empty());
}

} // namespace debrief::ui
