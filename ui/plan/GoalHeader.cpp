#include "ui/plan/GoalHeader.h"

#include "coach/wording/PlanWords.h"
#include "coach/wording/PredictionWords.h"
#include "coach/wording/Sentences.h"
#include "ui/plan/RaceActions.h"

namespace debrief::ui {

GoalHeader::GoalHeader(Session& session, WeekBars* bars)
{
    constexpr int widestNamePx = 260;
    m_name->setMaximumWidth(widestNamePx);
    auto* badge = new IconView("flag", Ink::Accent, space::xxl + space::s, IconView::Look::Badge);
    QBoxLayout* title = row({badge, column({spring(), m_day, m_name, spring()}, 0), m_edit}, space::m);
    QBoxLayout* top = row({title,
                           {m_setUp, 0, Qt::AlignVCenter},
                           {m_countdown, 0, Qt::AlignVCenter},
                           {m_predicted, 0, Qt::AlignVCenter},
                           {m_goal, 0, Qt::AlignVCenter},
                           {bars, 1}},
                          space::xl);
    setLayout(column({makeSurface(
        padded(column({top, m_basis, m_warnings}, space::xs + 2), {space::m, space::s, space::l, space::s + 2}))}));
    connect(m_setUp, &QPushButton::clicked, this, [this, &session] { RaceActions::add(session, this); });
    connect(m_edit, &QPushButton::clicked, this, [this, &session] { RaceActions::edit(session, *m_race, this); });
}

void GoalHeader::showPlan(const ShownPlan& shown)
{
    m_race = shown.plan.goalRace;
    m_setUp->setVisible(!m_race);
    m_edit->setVisible(m_race.has_value());
    m_countdown->setVisible(m_race.has_value());
    m_predicted->setVisible(shown.predicted.has_value());
    m_goal->setVisible(m_race && m_race->goalS);
    if (m_race) {
        showRace(shown);
    } else {
        m_day->setText(tr("No main race within a year"));
        const QString reach =
            shown.plan.days.size() > daysPerWeek ? tr("The next four weeks") : tr("The next few days");
        m_name->setText(shown.hasNothingToGoOn() ? tr("No plan yet") : reach);
    }
    // Without a plan, what stands in its place says why.
    QStringList warnings = writePlanWarnings(shown.plan, shown.display());
    if (shown.hasEndedLog()) {
        warnings.prepend(tr("Your last workout was on %1. If you have trained since, import or sync first.")
                             .arg(Display::date(shown.logbook->lastActiveDay(shown.today))));
    }
    showText(m_basis, shown.hasNothingToGoOn() ? QString() : writePlanBasis(shown.plan, shown.display()));
    showText(m_warnings, shown.hasNothingToGoOn() ? QString() : paragraph(warnings));
}

void GoalHeader::showRace(const ShownPlan& shown)
{
    const Display display = shown.display();
    const Race& race = *m_race;
    const auto paceOf = [&](double seconds) { return display.paceOrSpeed(race.distanceM / seconds, Sport::Running); };
    m_day->setText(dotted({Display::date(race.day),
                           race.name.isEmpty() ? QString() : PredictionWords(display).distance(race.distanceM)}));
    m_name->setText(writeRaceName(race, display));
    m_name->setToolTip(tooltipOf(m_name->text()));
    const auto daysToGo = static_cast<int>(shown.today.daysTo(race.day));
    m_countdown->set(daysToGo == 0 ? tr("Today") : tr("%n day(s)", nullptr, daysToGo), Display::date(race.day));
    if (const auto& predicted = shown.predicted) {
        m_predicted->set(PredictionWords::time(predicted->timeS),
                         tr("What you could run today, at %1. Likely range: %2.")
                             .arg(paceOf(predicted->timeS), PredictionWords::range(*predicted)));
    }
    if (race.goalS) {
        m_goal->set(Display::clock(*race.goalS),
                    tr("That is %1. Your training paces follow your fitness, not your goal.").arg(paceOf(*race.goalS)));
    }
}

} // namespace debrief::ui
