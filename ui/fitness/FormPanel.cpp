#include "coach/wording/Names.h"
#include "ui/charts/ChartPanel.h"

namespace debrief::ui {
namespace {

class FormPanel : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(FormPanel)

public:
    explicit FormPanel(Session& session)
        : ChartPanel(session, "trend", tr("Fitness, fatigue and form"),
                     tr("Each at the end of its day. Fitness follows your daily load over 42 days, and fatigue over "
                        "7. Form is fitness less fatigue."))
    {
        Chart* load = addChart("fitnessChart", tr("Fitness and fatigue"), 150);
        load->setXLabelsShown(false);
        Chart::link({load, addChart("formChart", tr("Form"), 170)});
    }

private:
    void showRange(DateRange range) override
    {
        m_request = session().compute(
            [range](const Logbook& logbook) { return chartsOf(logbook, range); },
            [this](std::vector<ChartData> charts) {
                showCharts(std::move(charts), tr("Not enough history yet"),
                           tr("These need more than %n day(s) of training. Import older workouts, or keep going.",
                              nullptr, daysWithoutTsb));
            });
    }

    static std::vector<ChartData> chartsOf(const Logbook& logbook, DateRange range)
    {
        ChartData load{.series = {{tr("Fitness"), Ink::Fitness, Mark::Area}, {tr("Fatigue"), Ink::Fatigue}},
                       .unit = tr("load a day"),
                       .yScale = numberScale([](double value) { return Display::number(value); }),
                       // Or what is left after a long break would fill the chart with its decimals.
                       .yIncludes = {0, 10}};
        ChartData form{.series = {{tr("Form"), Ink::Form}},
                       .bands = formBands(),
                       .yScale = numberScale(Display::signedNumber),
                       .yIncludes = {freshAboveTsb + 5, moderateFatigueAboveTsb - 5}};
        for (const FitnessDay& day : logbook.fitness.over(range)) {
            load.x.push_back(xOf(day.day));
            load.series[0].values.push_back(day.tsb ? std::optional(day.ctl) : std::nullopt);
            load.series[1].values.push_back(day.tsb ? std::optional(day.atl) : std::nullopt);
            form.series[0].values.push_back(day.tsb);
        }
        form.x = load.x;
        return {load, form};
    }

    static std::vector<Band> formBands()
    {
        constexpr double open = std::numeric_limits<double>::max();
        constexpr std::array edges{open, freshAboveTsb, slightlyFatiguedAboveTsb, moderateFatigueAboveTsb, -open};
        std::vector<Band> bands;
        for (const FormBand band : allOf<FormBand>()) {
            bands.push_back({{edges.at(bands.size() + 1), edges.at(bands.size())}, inkOf(band), Names::of(band)});
        }
        return bands;
    }

    Request m_request;
};

} // namespace

ChartPanel* makeFormPanel(Session& session)
{
    return new FormPanel(session);
}

} // namespace debrief::ui
