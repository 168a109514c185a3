#include "ui/coach/TodayStrip.h"

#include "coach/wording/Names.h"
#include "coach/wording/Sentences.h"
#include "services/athlete/Settings.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

TodayStrip::TodayStrip(Session& session)
    : View(session)
    , m_icon(new IconView("calendar", Ink::Accent, space::xxl + space::s, IconView::Look::Badge))
    , m_day(named(makeLabel({}, Type::Overline, Ink::Accent), "todayDay"))
    , m_action(named(makeParagraph({}, Type::Heading), "todayAction"))
    , m_lead(named(makeParagraph({}, Type::Strong), "todayLead"))
    , m_reason(named(makeParagraph({}, Type::Body, Ink::Muted), "todayReason"))
    , m_ill(makeCheckBox("illToday", tr("I'm ill today")))
{
    // As wide as the workout list below, so that the two columns line up.
    constexpr int adviceWidthPx = 283;
    named(this, "today", tr("Today"));
    QWidget* advice = widgetOf(row({m_icon, {column({spring(), m_day, m_action, spring()}, 0), 1}}, space::m));
    advice->setFixedWidth(adviceWidthPx);
    QBoxLayout* content = row({advice, {column({spring(), m_lead, m_reason, spring()}, 2), 1}, m_ill}, space::l);
    setLayout(column({makeSurface(padded(content, {space::m, space::m, space::l, space::m}))}));

    connect(m_ill, &QCheckBox::clicked, this, [&session](bool isIll) {
        session.edit([day = session.today(), isIll](Database& database) { return markIllDay(database, day, isIll); });
    });
}

void TodayStrip::refresh()
{
    const QDate today = session().today();
    m_ill->setChecked(session().logbook().profile.illDays.contains(today));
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
    showText(m_reason, cards.done.isEmpty() ? paragraph({advice.target, advice.rationale})
                                            : tr("Done today: %1").arg(cards.done));
    explain(m_reason, dotted({Names::of(advice.confidence), advice.confidenceReason}));
}

} // namespace debrief::ui
