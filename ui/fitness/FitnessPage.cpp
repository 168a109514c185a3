#include "coach/wording/Names.h"
#include "ui/fitness/Panels.h"
#include "ui/widgets/RangePicker.h"

namespace debrief::ui {
namespace {

class FitnessPage : public View {
    Q_DECLARE_TR_FUNCTIONS(FitnessPage)

public:
    explicit FitnessPage(Session& session)
        : View(session)
    {
        auto* grid = new QGridLayout;
        grid->setSpacing(space::m);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
        for (int cell = 0; const PanelEntry& entry : fitnessPanels) {
            cell += entry.columns == 2 ? cell % 2 : 0;
            m_panels.push_back(entry.make(session));
            grid->addWidget(m_panels.back(), cell / 2, cell % 2, 1, entry.columns);
            cell += entry.columns;
        }
        QBoxLayout* state = row({{column({spring(), m_moment, m_momentNote, spring()}, 2), 4},
                                 {m_fitness, 2},
                                 {m_fatigue, 2},
                                 {m_form, 4},
                                 {m_week, 3}},
                                space::l);
        QBoxLayout* top = column(
            {makeSurface(padded(state, {space::l, space::m, space::l, space::m})), row({{m_period, 1}, m_range})},
            space::m);
        setLayout(column(
            {padded(top, {space::l, 0, space::l, 0}), {scrolling(padded(grid, {space::l, 0, space::l, space::l})), 1}},
            space::m));
        connect(m_range, &RangePicker::chosen, this, &FitnessPage::invalidate);
    }

private:
    static constexpr int shortestPeriodDays = 42;

    void refresh() override
    {
        if (!session().logbook().entries.empty()) {
            showToday();
            showPeriod();
        }
    }

    [[nodiscard]] bool isStale() const { return session().lastActiveDay() != session().today(); }

    void showToday()
    {
        const Logbook& logbook = session().logbook();
        // Long after the last workout, the athlete may have rested or only not recorded, so the figures stop there.
        const QDate last = session().lastActiveDay();
        const bool hasTrained = !logbook.entriesIn({last, last}).empty();
        // The state at the end of yesterday is this morning's.
        const QDate day = hasTrained ? last : last.addDays(-1);
        const std::optional<Fatigue> now = logbook.fitness.fatigueOn(day);
        const std::optional<FitnessDay> totals = logbook.fitness.on(day);
        const QString unknown = "–";

        const QString trained = isStale() ? tr("After your last workout") : tr("After today's workout");
        m_moment->setText(hasTrained ? trained : tr("This morning"));
        m_momentNote->setText(now ? Display::date(last)
                                  : tr("Form needs more than %n day(s) of history.", nullptr, daysWithoutTsb));
        m_fitness->set(now ? Display::number(now->ctl) : unknown,
                       tr("Chronic training load (CTL): your daily load, averaged over about 42 days."));
        m_fatigue->set(now ? Display::number(now->atl) : unknown,
                       tr("Acute training load (ATL): your daily load, averaged over about 7 days."));
        m_form->setName(dotted({tr("Form"), now && now->trend ? Names::of(*now->trend) : QString()}));
        m_form->set(now ? Display::signedNumber(now->tsb) : unknown,
                    tr("Training stress balance (TSB): fitness less fatigue. Somewhat below zero is normal while you "
                       "train. The trend is against a week ago."));
        m_form->chip()->set(now ? Names::of(now->band) : QString(), now ? inkOf(now->band) : Ink::Muted);
        m_week->set(totals ? Display::number(totals->sevenDayTss) : unknown,
                    tr("The load of the last seven days, added up. An hour at threshold is 100."));
    }

    void showPeriod()
    {
        const std::vector<Entry>& entries = session().logbook().entries;
        const QDate last = session().lastActiveDay();
        // Never less than the shortest period, which one week's bar would fill.
        const QDate first = std::min(entries.front().day, daysEnding(last, shortestPeriodDays).first);
        const DateRange range = m_range->rangeWithin({first, last});
        const QString period = isStale() ? tr("%1 to %2, the day of your last workout") : tr("%1 to %2");
        m_period->setText(period.arg(Display::date(range.first), Display::date(range.last)));
        for (ChartPanel* panel : m_panels) {
            panel->setRange(range);
        }
    }

    QLabel* m_moment = named(makeParagraph({}, Type::Heading), "moment");
    QLabel* m_momentNote = makeParagraph({}, Type::Caption, Ink::Muted);
    StatTile* m_fitness = named(new StatTile(tr("Fitness"), Type::Hero), "fitnessTile");
    StatTile* m_fatigue = named(new StatTile(tr("Fatigue"), Type::Hero), "fatigueTile");
    StatTile* m_form = named(new StatTile(tr("Form"), Type::Hero), "formTile");
    StatTile* m_week = named(new StatTile(tr("Load in seven days"), Type::Hero), "weekTile");
    QLabel* m_period = named(makeParagraph({}, Type::Body, Ink::Muted), "period");
    RangePicker* m_range = new RangePicker({shortestPeriodDays, 91, 182, 365, std::nullopt}, 182);
    std::vector<ChartPanel*> m_panels;
};

} // namespace

QWidget* makeFitnessPage(Session& session)
{
    return new FitnessPage(session);
}

} // namespace debrief::ui
