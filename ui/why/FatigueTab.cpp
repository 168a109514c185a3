#include "ui/why/WhyTab.h"
#include "ui/widgets/FactTable.h"

namespace debrief::ui {
namespace {

class FatigueTab : public WhyTab {
    Q_DECLARE_TR_FUNCTIONS(FatigueTab)

public:
    explicit FatigueTab(Session& session)
        : WhyTab(session)
    {
        QPushButton* advice = makeButton("openToday", tr("See what to do next"));
        m_week->explainTitle(tr("The load is the week's sum, and the others are means. The grey bar is your own usual "
                                "range, from the two months before."));
        m_week->body()->addWidget(m_readings);
        layOut(nullptr, column({m_answer, m_week, row({advice, spring()}), spring()}, space::m));
        connect(advice, &QPushButton::clicked, this, [&session] { emit session.pageRequested("coach"); });
    }

private:
    void refresh() override
    {
        answer([day = session().today()](const Logbook& logbook) { return why::checkFatigue(logbook, day); },
               [this](const why::FatigueCheck& check) { showCheck(check); });
    }

    void showCheck(const why::FatigueCheck& check)
    {
        m_answer->set(why::writeFatigue(check),
                      lookUp<Ink>(check.verdict, {{why::FatigueVerdict::EaseOff, Ink::Danger},
                                                  {why::FatigueVerdict::TakeCare, Ink::Caution},
                                                  {why::FatigueVerdict::Watch, Ink::Text},
                                                  {why::FatigueVerdict::Fine, Ink::Good},
                                                  {why::FatigueVerdict::TooEarly, Ink::Text}}));

        m_week->setVisible(
            std::ranges::any_of(check.readings, [](const why::WeekReading& reading) { return reading.week != 0; }));
        m_readings->begin({tr("Measure"), tr("This week"), tr("Your usual"), tr("Against your range"), {}});
        for (const why::WeekReading& reading : check.readings) {
            addReading(reading);
        }
    }

    void addReading(const why::WeekReading& reading)
    {
        const auto figure = [&](double value) { return why::Terms::figure(reading.gauge, value); };
        m_readings->addRow({why::Terms::nameOf(reading.gauge), figure(reading.week),
                            reading.normal ? figure(reading.normal->usual) : tr("Not known yet")});
        const Ink ink = reading.standing == why::Standing::Strained ? Ink::Caution : Ink::Muted;
        auto* chip = new Chip;
        m_readings->place(chip, 4);
        chip->set(reading.standing ? why::Terms::nameOf(*reading.standing, reading.gauge) : tr("Too few to judge"),
                  ink);
        if (reading.normal) {
            const ValueRange range = reading.normal->range;
            QWidget* bar = makeRangeBar(range, reading.week, ink == Ink::Muted ? Ink::Accent : ink);
            explain(bar, tr("Usually %1 to %2").arg(figure(range.low), figure(range.high)));
            m_readings->place(bar, 3);
        }
    }

    AnswerCard* m_answer = new AnswerCard("fatigueAnswer");
    Card* m_week = new Card("gauge", tr("The last seven days"));
    FactTable* m_readings = new FactTable("weekReadings");
};

} // namespace

QWidget* makeFatigueTab(Session& session)
{
    return new FatigueTab(session);
}

} // namespace debrief::ui
