#include "ui/coach/TodayStrip.h"

#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "ui/coach/CheckInBox.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Cards.h"

namespace debrief::ui {

TodayStrip::TodayStrip(Session& session)
    : View(session)
    , m_icon(new IconView("calendar", Ink::Accent, space::xxl + space::s, IconView::Look::Badge))
    , m_day(named(makeLabel({}, Type::Overline, Ink::Accent), "todayDay"))
    , m_action(named(makeParagraph({}, Type::Heading), "todayAction"))
    , m_lead(named(makeParagraph({}, Type::Strong), "todayLead"))
    , m_reason(named(makeParagraph({}, Type::Body, Ink::Muted), "todayReason"))
    , m_race(named(new ElidedLabel(Type::Caption, Ink::Muted), "todayRace"))
{
    // As wide as the workout list below, so that the two columns line up.
    constexpr int adviceWidthPx = 283;
    named(this, "today", tr("Today"));
    QWidget* advice = widgetOf(row({m_icon, {column({spring(), m_day, m_action, m_race, spring()}, 0), 1}}, space::m));
    advice->setFixedWidth(adviceWidthPx);
    QBoxLayout* content =
        row({advice, {column({spring(), m_lead, m_reason, spring()}, 2), 1}, new CheckInBox(session)}, space::l);
    setLayout(column({makeSurface(padded(content, {space::m, space::s, space::s, space::s}))}));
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
    // Steps take the room of the rule's figures, which then go to the tooltip.
    const QString detail = advice.steps.empty() ? paragraph({advice.target, advice.second, advice.rationale})
                                                : dotted({advice.steps.join(" → "), advice.second});
    showText(m_reason, cards.done.isEmpty() ? detail : tr("Done today: %1").arg(cards.done));
    explain(m_reason, dotted({advice.steps.empty() ? QString() : advice.rationale, Names::of(advice.confidence),
                              advice.confidenceReason}));
}

void TodayStrip::showCountdown()
{
    const QDate today = session().today();
    QStringList countdowns;
    // The next main race is shown, and those on the way to it are in the tooltip.
    for (const Race& race : session().logbook().profile.races) {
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
}

} // namespace debrief::ui
