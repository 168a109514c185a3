#pragma once

#include "analysis/recovery/Recovery.h"
#include "ui/oura/StagesChart.h"
#include "ui/widgets/Cards.h"

namespace debrief::ui {

/// The latest night: its stages, beside its figures against the athlete's normal.
class NightSummary : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NightSummary)

public:
    NightSummary();

    void set(const WellnessDay& night, const Recovery& recovery, QDate today);

private:
    void showSleep(const Recovery& recovery);
    void showPulse(const Recovery& recovery);
    void showVerdict(StatTile* tile, const WeekOfNights& measure, bool isFlagged);

    Card* m_card;
    QLabel* m_source = named(makeLabel({}, Type::Caption, Ink::Muted), "nightSource");
    StagesChart* m_stages = new StagesChart;
    QLabel* m_totals = named(makeParagraph(), "stageTotals");
    StatTile* m_sleep = named(new StatTile(tr("Sleep"), Type::Title), "sleepTile");
    StatTile* m_debt = named(new StatTile(tr("Sleep debt, seven nights"), Type::Title), "debtTile");
    StatTile* m_hrv = named(new StatTile(tr("HRV"), Type::Title), "hrvTile");
    StatTile* m_pulse = named(new StatTile({}, Type::Title), "restingTile");
};

} // namespace debrief::ui
