#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "ui/charts/ChartPanel.h"

namespace debrief::ui {
namespace {

class FormPanel : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(FormPanel)

public:
    explicit FormPanel(Session& session)
        : ChartPanel(session, "trend", tr("Fitness, fatigue and form"),
                     tr("Each at the end of its day. Fitness follows your daily load over 42 days, and fatigue over "
                        "7. Form is fitness less fatigue. With a main race ahead, dotted lines show where the plan "
                        "leads if you follow it."))
    {
        Chart* load = addChart("fitnessChart", tr("Fitness and fatigue"), 150);
        load->setXLabelsShown(false);
        Chart::link({load, addChart("formChart", tr("Form"), 170)});
    }

private:
    void showRange(DateRange range) override
    {
        m_request = session().compute(
            [range, today = session().today()](const Logbook& logbook) { return chartsOf(logbook, range, today); },
            [this](std::vector<ChartData> charts) {
                showCharts(std::move(charts), tr("Not enough history yet"),
                           tr("These need more than %n day(s) of training. Import older workouts, or keep going.",
                              nullptr, daysWithoutTsb));
            });
    }

    /// The days of the plan, if it leads to a race and the period runs up to it.
    static std::vector<FitnessDay> projectionOf(const Logbook& logbook, DateRange range, QDate today)
    {
        std::vector<FitnessDay> projected;
        if (range.last != today || logbook.profile.races.empty() || logbook.profile.races.back().day < today) {
            return projected;
        }
        const TrainingPlan plan = currentPlan(logbook, today);
        if (plan.goalRace && plan.on(plan.goalRace->day) != nullptr) {
            for (const PlanDay& day : plan.days) {
                if (day.fitness) {
                    projected.push_back(*day.fitness);
                }
            }
        }
        return projected;
    }

    /// The races that were run, and those saved for the days ahead, the last first so that its name finds room.
    static std::vector<Highlight> raceMarks(const Logbook& logbook, DateRange past, DateRange ahead)
    {
        const Display display(logbook.profile.preferences.units);
        const auto around = [](QDate day) { return ValueRange{xOf(day) - 0.4, xOf(day) + 0.4}; };
        std::vector<Highlight> marks;
        for (const Outing& outing : logbook.outingsIn(past)) {
            if (outing.race) {
                marks.push_back({around(outing.day), Ink::Danger,
                                 writeRaceName({outing.day, outing.race->distanceM}, display), true});
            }
        }
        for (const Race& race : logbook.profile.races) {
            if (ahead.contains(race.day)) {
                marks.push_back({around(race.day), Ink::Danger, writeRaceName(race, display), true});
            }
        }
        std::ranges::reverse(marks);
        return marks;
    }

    static std::vector<ChartData> chartsOf(const Logbook& logbook, DateRange range, QDate today)
    {
        const std::vector<FitnessDay> projected = projectionOf(logbook, range, today);
        const DateRange past{range.first, projected.empty() ? range.last : projected.front().day.addDays(-1)};
        const DateRange ahead{past.last.addDays(1), projected.empty() ? past.last : projected.back().day};
        std::vector<FitnessDay> days = logbook.fitness.over(past);
        days.insert(days.end(), projected.begin(), projected.end());

        ChartData load{.series = {{tr("Fitness"), Ink::Fitness, Mark::Area}, {tr("Fatigue"), Ink::Fatigue}},
                       .unit = tr("load a day"),
                       .yScale = numberScale([](double value) { return Display::number(value); }),
                       // Or what is left after a long break would fill the chart with its decimals.
                       .yIncludes = {0, 10}};
        ChartData form{.series = {{tr("Form"), Ink::Form}},
                       .bands = formBands(),
                       .yScale = numberScale(Display::signedNumber),
                       .yIncludes = {freshAboveTsb + 5, moderateFatigueAboveTsb - 5}};
        for (const FitnessDay& day : days) {
            load.x.push_back(xOf(day.day));
            load.series[0].values.push_back(day.tsb ? std::optional(day.ctl) : std::nullopt);
            load.series[1].values.push_back(day.tsb ? std::optional(day.atl) : std::nullopt);
            form.series[0].values.push_back(day.tsb);
        }
        form.x = load.x;
        load.highlights = raceMarks(logbook, past, ahead);
        form.highlights = load.highlights;
        for (Highlight& mark : form.highlights) {
            mark.isCaptioned = false;
        }
        if (!projected.empty()) {
            load.projectedFrom = form.projectedFrom = xOf(past.last);
            load.xRange = form.xRange = ValueRange{load.x.front(), load.x.back() + 1};
            load.highlights.push_back({{xOf(past.last) + 0.1, xOf(ahead.last) + 1}, Ink::Faint, tr("Projected"), true});
        }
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
