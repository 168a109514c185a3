#include "analysis/why/FactorSelection.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr double believedDeviations = 4;
constexpr double mirrorAllowance = 0.05;
constexpr double seasonDays = 30;
/// Pain and illness are 0 on most days, and a run or two with them prove nothing.
constexpr int fewestUnwell = 5;

/// HRV and resting pulse follow fitness over the months, and so does pace. Only their departures count as evidence.
Column withoutSeasons(const FactorColumn& column, const Column& days)
{
    Column departures(days.size());
    for (std::size_t row = 0; row < days.size(); ++row) {
        RunningMean season;
        for (std::size_t other = std::ranges::lower_bound(days, days[row] - seasonDays) - days.begin();
             other < days.size() && days[other] <= days[row] + seasonDays; ++other) {
            season.add(column.values[other], column.known[other] ? 1 : 0);
        }
        departures[row] = column.known[row] ? column.values[row] - *season.value() : 0;
    }
    return departures;
}

class FactorSelector {
public:
    explicit FactorSelector(const Design& design)
        : m_design(design)
        , m_selection{.regression = Regression(design.response, design.columns)}
    {
    }

    void tryAlone(Factor factor, const FactorReader& reader)
    {
        FactorColumn column{.factor = factor};
        for (const Observation& observation : m_design.observations) {
            column.known.push_back(reader.valueOn(factor, observation.day));
        }
        const std::vector<double> known = knownOf(column.known);
        Trial& trial = m_selection.trials[factor] = {.workoutCount = static_cast<int>(known.size())};
        if (trial.workoutCount < fewestForFactor) {
            return;
        }
        if (m_design.gauge != bestGaugeFor(m_design.metric)) {
            trial.evidence = Evidence::EffortUnknown;
            return;
        }
        if (traitsOf(factor).story == Story::Health &&
            std::ranges::count_if(known, [](double value) { return value > 0; }) < fewestUnwell) {
            trial.evidence = Evidence::NoVariation;
            return;
        }
        const double centre = *mean(known);
        const double reach = believedDeviations * *standardDeviation(known);
        column.believed = {centre - reach, centre + reach};
        for (const auto& value : column.known) {
            column.values.push_back(std::clamp(value.value_or(centre), centre - reach, centre + reach));
        }
        column.tested =
            traitsOf(factor).story == Story::Heart ? withoutSeasons(column, m_design.response.days) : column.values;
        trial.slope = m_selection.regression.slopeIfAdded(column.tested);
        trial.evidence = trial.slope ? Evidence::WithinChance : Evidence::NoVariation;
        if (chanceOverAllowance(column) < 1 && mirrorsAgree(column)) {
            trial.evidence = Evidence::CreditedElsewhere;
            m_passed.push_back(std::move(column));
        }
    }

    /// One at a time, so that a score made from sleep and stress must add to them to be named beside them.
    Selection giveCredit()
    {
        std::vector<Column> columns = m_design.columns;
        while (!m_passed.empty()) {
            const FactorColumn strongest =
                std::ranges::min(m_passed, {}, [this](const FactorColumn& one) { return chanceOverAllowance(one); });
            if (chanceOverAllowance(strongest) >= 1) {
                break;
            }
            std::erase_if(m_passed, [&](const FactorColumn& other) {
                return traitsOf(other.factor).story == traitsOf(strongest.factor).story;
            });
            columns.push_back(strongest.tested);
            m_selection.regression = Regression(m_design.response, columns);
            m_selection.held.push_back(strongest);
        }
        for (std::size_t column = m_design.columns.size(); const FactorColumn& held : m_selection.held) {
            Trial& trial = m_selection.trials[held.factor];
            trial.evidence = m_selection.regression.uses(column) ? Evidence::Holds : Evidence::TooFew;
            trial.slope = m_selection.regression.slopeOf(column++);
        }
        return std::move(m_selection);
    }

private:
    [[nodiscard]] static double chanceIn(const Regression& regression, Metric metric, const FactorColumn& column)
    {
        const auto slope = regression.slopeIfAdded(column.tested);
        return slope ? chanceOfHarm(*slope, traitsOf(column.factor).harmsWhenHigh, metric) : 1;
    }

    [[nodiscard]] double chanceOverAllowance(const FactorColumn& column) const
    {
        return chanceIn(m_selection.regression, m_design.metric, column) /
               (traitsOf(column.factor).isLead ? leadAllowance : lesserAllowance);
    }

    bool mirrorsAgree(const FactorColumn& column)
    {
        if (m_mirrors.empty()) {
            for (Design& mirror : mirrorsOf(m_design)) {
                mirror.response.suspectRows = m_selection.regression.farOffRows();
                m_mirrors.emplace_back(mirror.metric, Regression(mirror.response, mirror.columns));
            }
        }
        return std::ranges::all_of(m_mirrors, [&](const auto& mirror) {
            return chanceIn(mirror.second, mirror.first, column) < mirrorAllowance;
        });
    }

    const Design& m_design;
    Selection m_selection;
    std::vector<FactorColumn> m_passed;
    std::vector<std::pair<Metric, Regression>> m_mirrors;
};

} // namespace

Selection tryFactors(const Design& design, const FactorReader& reader, const std::vector<Factor>& factors)
{
    FactorSelector selector(design);
    for (const Factor factor : factors) {
        selector.tryAlone(factor, reader);
    }
    return selector.giveCredit();
}

double chanceOfHarm(const Estimate& slope, bool harmsWhenHigh, Metric metric)
{
    return slope.times(harmsWhenHigh == isWorseHigher(metric) ? 1 : -1).chanceIfZero();
}

} // namespace debrief::why
