#include "ui/oura/NightSummary.h"

#include "coach/wording/Display.h"
#include "coach/wording/Names.h"

#include <QGridLayout>

namespace debrief::ui {
namespace {

QString shownOrDash(std::optional<double> value, QString (*describe)(double))
{
    return value ? describe(*value) : QStringLiteral("–");
}

} // namespace

NightSummary::NightSummary()
    : m_card(named(new Card("rest", {}), "lastNight"))
{
    m_card->header()->addWidget(m_source);
    m_card->body()->addWidget(m_stages, 1);
    m_card->body()->addWidget(m_totals, 1);

    auto* tiles = new QGridLayout;
    tiles->setSpacing(space::l);
    for (int cell = 0; StatTile * tile : {m_sleep, m_debt, m_hrv, m_pulse}) {
        tiles->addWidget(tile, cell / 2, cell % 2, Qt::AlignVCenter);
        tiles->setColumnStretch(cell++ % 2, 1);
    }
    setLayout(row({{m_card, 1}, {makeSurface(padded(tiles, space::l)), 1}}, space::m));
}

void NightSummary::set(const WellnessDay& night, const Recovery& recovery, QDate today)
{
    m_card->setTitle(night.day == today ? tr("Last night") : tr("The night to %1").arg(Display::date(night.day)));
    m_source->setText(tr("Source: %1").arg(Names::of(recovery.source)));

    m_stages->setVisible(night.hypnogram.has_value());
    m_stages->setHypnogram(night.hypnogram.value_or(Hypnogram{}));
    const auto total = [](const QString& text, std::optional<double> hours) {
        return hours ? text.arg(Display::hours(*hours)) : QString();
    };
    const QString totals = dotted(
        {total(tr("Deep sleep %1"), recovery.deepSleepHours), total(tr("REM sleep %1"), recovery.remSleepHours)});
    m_totals->setText(totals.isEmpty() ? tr("This night came without its stages.") : totals);
    m_totals->setVisible(!night.hypnogram);

    showSleep(recovery);
    showPulse(recovery);
}

void NightSummary::showSleep(const Recovery& recovery)
{
    m_sleep->set(shownOrDash(recovery.sleepHours.lastNight, Display::hours),
                 tr("Time asleep, with naps. A night is short when it is under 7 hours and an hour under your usual."));
    m_sleep->chip()->set(recovery.wasShortNight ? tr("Short") : QString(), Ink::Caution);
    m_debt->set(
        shownOrDash(recovery.sleepDebtHours, Display::hours),
        tr("What the last seven nights lack of your need, %1 a night, which you can change in Settings. A night "
           "without a record counts for nothing.")
            .arg(Display::hours(recovery.sleepNeedHours)));
    if (recovery.isShortOfSleep) {
        m_debt->chip()->set(tr("Short week"), Ink::Caution);
    } else {
        m_debt->chip()->set(recovery.isDebtUsual ? tr("Usual for you") : QString(), Ink::Muted);
    }
}

void NightSummary::showPulse(const Recovery& recovery)
{
    const QString normal = tr("Your normal is the range that held two in three of your nights over the last two "
                              "months. One night outside it means little.");
    m_hrv->set(shownOrDash(recovery.hrvMs.lastNight, Display::milliseconds),
               tr("Heart rate variability: the mean of the main sleep.") + ' ' + normal);
    showVerdict(m_hrv, recovery.hrvMs, recovery.isHrvDeclining);

    m_pulse->setName(Names::restingPulseOf(recovery.source));
    m_pulse->set(shownOrDash(recovery.restingBpm.lastNight, Display::heartRate), normal);
    showVerdict(m_pulse, recovery.restingBpm, recovery.restingTrend == PulseTrend::Up);
}

void NightSummary::showVerdict(StatTile* tile, const WeekOfNights& measure, bool isFlagged)
{
    const std::optional<Standing> standing = measure.standing();
    if (standing == Standing::Within && !isFlagged) {
        tile->chip()->set(tr("Normal"), Ink::Good);
    } else if (standing == Standing::Below || standing == Standing::Above) {
        tile->chip()->set(standing == Standing::Below ? tr("Below normal") : tr("Above normal"),
                          isFlagged ? Ink::Caution : Ink::Muted);
    } else {
        tile->chip()->set(isFlagged ? tr("Worth watching") : QString(), Ink::Caution);
    }
}

} // namespace debrief::ui
