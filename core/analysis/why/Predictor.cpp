#include "analysis/why/Predictor.h"

#include "analysis/statistics/Statistics.h"
#include "analysis/weather/WeatherCost.h"

#include <algorithm>

namespace debrief::why {

std::span<const Observation> recentOf(std::span<const Observation> observations, QDate day)
{
    const auto first = std::ranges::lower_bound(observations, day.addDays(-usualDays), {}, &Observation::day);
    const std::size_t count = std::max<std::size_t>(observations.end() - first, fewestForUsual);
    return observations.last(std::min(count, observations.size()));
}

std::optional<Predictor> fitPredictor(const std::vector<Observation>& observations, Metric metric,
                                      const FactorReader& reader, QDate day, bool mayUseSensor)
{
    constexpr auto factors = allOf<Factor>();
    auto design = designFor(observations, metric, mayUseSensor);
    return design ? std::optional(Predictor(std::move(*design), reader, {factors.begin(), factors.end()}, day))
                  : std::nullopt;
}

Predictor::Predictor(Design design, const FactorReader& reader, const std::vector<Factor>& candidates, QDate day)
    : m_design(std::move(design))
    , m_selection(tryFactors(m_design, reader, candidates))
    , m_day(day)
{
    const std::size_t count = observations().size();
    const std::size_t firstRecent = count - recentOf(observations(), day).size();
    // A tempo counts by its fast part alone, and would make every easy day look slow.
    const bool hasEasyDays = std::ranges::count_if(recentOf(observations(), day), [](const Observation& one) {
                                 return !isHard(one.kind);
                             }) >= fewestForUsual;
    for (std::size_t row = count; row-- > 0 && (row >= firstRecent || m_usualRows.size() < fewestForUsual);) {
        if (!regression().isFarOff(row) && !(hasEasyDays && isHard(observations()[row].kind))) {
            m_usualRows.push_back(row);
        }
    }
    for (const Column& column : m_design.columns) {
        m_usualTerms.push_back(usualOf(column));
    }
}

bool Predictor::holds(std::size_t term) const
{
    const Condition condition = m_design.terms[term].condition;
    return (condition != Condition::Heat && condition != Condition::Wind) ||
           chanceOfHarm(regression().slopeOf(term), true, m_design.metric) < leadAllowance;
}

std::optional<Estimate> Predictor::revisedSlopeOf(std::size_t term) const
{
    const Condition condition = m_design.terms[term].condition;
    const Metric metric = m_design.metric;
    if ((condition != Condition::Heat && condition != Condition::Wind) ||
        (metric != Metric::Pace && metric != Metric::Efficiency) || !observations().front().isRun ||
        !haveWeather(observations())) {
        return std::nullopt;
    }
    const double harm = isWorseHigher(metric) ? 1 : -1;
    return revisedCost(condition == Condition::Heat ? publishedHeatCost : assumedWindCost,
                       regression().uses(term) ? std::optional(regression().slopeOf(term).times(harm)) : std::nullopt)
        .times(harm);
}

bool Predictor::covers(const Observation& observation) const
{
    return std::ranges::find(observations(), settingOf(observation), settingOf) != observations().end();
}

std::vector<Cause> Predictor::outOfReach(const Observation& workout, double reachBpm) const
{
    constexpr double mostOverTried = 1.5;
    constexpr double anyonesClimbMPerKm = 10;
    constexpr double farthestUntriedC = 10;
    std::vector<Cause> causes;
    const auto check = [&](Condition condition, const auto& reachOf) {
        std::vector<std::optional<double>> values(observations().size());
        std::ranges::transform(observations(), values.begin(),
                               [&](const Observation& one) { return measureOf(condition, gauge(), one); });
        const std::vector<double> tried = knownOf(values);
        const auto value = measureOf(condition, gauge(), workout);
        if (value && !tried.empty() && !reachOf(std::ranges::min(tried), std::ranges::max(tried)).contains(*value)) {
            causes.emplace_back(condition);
        }
    };
    if (gauge() == EffortGauge::HeartRate) {
        check(Condition::Effort, [&](double low, double high) { return ValueRange{low - reachBpm, high + reachBpm}; });
    }
    check(Condition::Hills, [](double /*low*/, double high) {
        return ValueRange{0, mostOverTried * high + anyonesClimbMPerKm};
    });
    check(Condition::Duration, [](double /*low*/, double high) { return ValueRange{0, 2 * high}; });
    const auto heat = std::ranges::find(m_design.terms, Condition::Heat, &Term::condition) - m_design.terms.begin();
    if (holds(heat) && !revisedSlopeOf(heat)) {
        check(Condition::Heat, [](double /*low*/, double high) {
            return ValueRange{airTemperatureRangeC.low, high + farthestUntriedC};
        });
    }
    return causes;
}

double Predictor::usualOf(const Column& column) const
{
    RunningMean usual;
    for (const std::size_t row : m_usualRows) {
        usual.add(column[row]);
    }
    return *usual.value();
}

double Predictor::usualScaled() const
{
    return usualOf(m_design.response.values);
}

std::optional<double> Predictor::usualMeasure(Condition condition) const
{
    RunningMean usual;
    for (const std::size_t row : m_usualRows) {
        usual.add(measureOf(condition, gauge(), observations()[row]));
    }
    return usual.value();
}

double Predictor::usualValue(const FactorColumn& column) const
{
    RunningMean usual;
    for (const std::size_t row : m_usualRows) {
        usual.add(column.values[row], column.known[row] ? 1 : 0);
    }
    return usual.value().value_or(usualOf(column.values));
}

Expectation Predictor::expect(const Observation& workout, const FactorValues& factors) const
{
    Expectation expectation;
    const std::size_t termCount = m_design.terms.size();
    Column allChanges(termCount + m_selection.held.size());
    std::map<Condition, Column> changes;
    Estimate byWeather;
    for (std::size_t i = 0; i < termCount; ++i) {
        const Condition condition = m_design.terms[i].condition;
        const auto value = m_design.terms[i].read(workout);
        if (const auto slope = value ? revisedSlopeOf(i) : std::nullopt) {
            const double change = *value - m_usualTerms[i];
            const Estimate size = slope->times(change);
            if (change != 0) {
                expectation.effects.push_back(
                    {condition, size, measureOf(condition, gauge(), workout), usualMeasure(condition), change > 0});
            }
            byWeather = {byWeather.value + size.value, std::hypot(byWeather.error, size.error)};
        } else if (value && regression().uses(i) && holds(i)) {
            changes[condition].resize(termCount);
            allChanges[i] = changes[condition][i] = *value - m_usualTerms[i];
        }
    }
    for (const auto& [condition, change] : changes) {
        // A condition's first term is the one that says which way it went.
        const auto first = std::ranges::find_if(change, [](double value) { return value != 0; });
        expectation.effects.push_back({condition, regression().effectOf(change), measureOf(condition, gauge(), workout),
                                       usualMeasure(condition), first != change.end() && *first > 0});
    }
    const double trend = regression().levels().back() - usualOf(regression().levels());
    expectation.effects.push_back({Condition::Fitness, {.value = trend}});

    for (std::size_t i = termCount; i < allChanges.size(); ++i) {
        const FactorColumn& held = m_selection.held[i - termCount];
        if (const auto value = factors.find(held.factor); value != factors.end() && regression().uses(i)) {
            const double usual = usualValue(held);
            allChanges[i] = std::clamp(value->second, held.believed.low, held.believed.high) - usual;
            expectation.effects.push_back(
                {held.factor, regression().slopeOf(i).times(allChanges[i]), value->second, usual, allChanges[i] > 0});
        }
    }
    expectation.total = regression().effectOf(allChanges);
    expectation.total.value += trend + byWeather.value;
    expectation.total.error = std::hypot(std::hypot(expectation.total.error, byWeather.error),
                                         regression().scatterOn(dayNumber(m_day), scatterGroupOf(workout)));
    return expectation;
}

double Predictor::adjustedScaled(std::size_t row) const
{
    Column changes;
    double byWeather = 0;
    for (std::size_t i = 0; i < m_usualTerms.size(); ++i) {
        const double change = m_design.columns[i][row] - m_usualTerms[i];
        const auto slope = revisedSlopeOf(i);
        changes.push_back(slope ? 0 : change);
        byWeather += slope ? slope->value * change : 0;
    }
    return m_design.response.values[row] - byWeather - regression().effectOf(changes).value;
}

} // namespace debrief::why
