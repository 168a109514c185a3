#include "support/SimulatedRunner.h"

#include "analysis/statistics/Statistics.h"
#include "domain/Utc.h"

#include <algorithm>
#include <numbers>
#include <random>

namespace debrief::test {
namespace {

using why::Factor;

struct RunPlan {
    double effortBpm = 0;
    double minutes = 0;
    bool isIntervals = false;
};

constexpr RunPlan easyPlan{139, 48};
constexpr std::array<std::optional<RunPlan>, daysPerWeek> simulatedWeek{
    std::nullopt, RunPlan{160, 42}, RunPlan{130, 32}, easyPlan, RunPlan{154, 50, true}, easyPlan, RunPlan{142, 100}};

class RunnerSimulator {
public:
    RunnerSimulator(unsigned seed, std::optional<Factor> cause, const World& world)
        : m_random(seed)
        , m_cause(cause)
        , m_world(world)
    {
    }

    SimulatedRunner run()
    {
        planDays();
        liveDays();
        const double basePace = std::uniform_real_distribution(270.0, 390.0)(m_random);
        const std::vector<double> spells = wander(0.87, m_world.spellPercent);
        RunningMean usualHarm;
        double fitness = 40;
        double fatigue = 40;
        for (int i = 0; i < m_world.days; ++i) {
            const double harm = harmOn(i, fitness - fatigue);
            double load = 0;
            if (m_plans[i]) {
                addRun(i, basePace, harm + spells[i]);
                load = m_plans[i]->minutes / 60 * std::pow(m_plans[i]->effortBpm / 168, 2) * 100;
                m_runner.trueImpactPercent = harm - usualHarm.value().value_or(0);
                usualHarm.add(i >= m_world.days - 31 ? std::optional(harm) : std::nullopt);
            }
            fitness += (load - fitness) / 42;
            fatigue += (load - fatigue) / 7;
        }
        std::erase_if(m_runner.wellness, [&](const WellnessDay& day) {
            return day.day.daysTo(lastSimulatedDay()) > 1 && chance(m_world.unwornNights);
        });
        return std::move(m_runner);
    }

private:
    double bell(double deviation) { return deviation * m_bell(m_random); }
    bool chance(double share) { return std::bernoulli_distribution(share)(m_random); }
    [[nodiscard]] QDate dateOf(int i) const { return lastSimulatedDay().addDays(i + 1 - m_world.days); }

    std::vector<double> wander(double memory, double deviation)
    {
        std::vector<double> values{bell(deviation)};
        while (std::ssize(values) < m_world.days) {
            values.push_back(memory * values.back() + bell(deviation * std::sqrt(1 - memory * memory)));
        }
        return values;
    }

    /// Nightly scatter on top of a slow swell, with a deviation of about 1.
    std::vector<double> gauge(double memory)
    {
        std::vector<double> values = wander(memory, 0.88);
        std::ranges::transform(values, wander(0.98, 0.42), values.begin(), std::plus());
        return values;
    }

    void planDays()
    {
        const std::vector<double> blocks = wander(0.9, 0.15);
        const std::vector<double> weather = wander(0.7, 3.5);
        const double season = bell(10);
        m_fitness = wander(0.992, m_world.fitnessDriftPercent);
        for (int i = 0, turn = 0; i < m_world.days; ++i) {
            turn += m_world.isMixed && chance(0.15) ? 1 : 0;
            const bool isLast = i == m_world.days - 1;
            auto plan = isLast ? easyPlan : simulatedWeek.at((dateOf(i).dayOfWeek() + turn + 6) % daysPerWeek);
            if (plan) {
                plan->effortBpm += bell(3.5);
                plan->minutes *= std::exp(blocks[i] + bell(0.15));
            }
            m_plans.push_back(!isLast && chance(m_world.skippedRuns) ? std::nullopt : plan);
            m_airC.push_back(14 + 9 * std::sin(season + 2 * std::numbers::pi * i / 365) + weather[i]);
        }
    }

    void liveDays()
    {
        std::vector<double> sleep = gauge(0.2);
        std::vector<double> stress = gauge(0.4);
        std::vector<double> hrv = gauge(0.35);
        const auto wasHard = [&](int i) { return m_plans[i] && m_plans[i]->effortBpm > 150 ? 1.0 : 0.0; };
        for (int i = 0; i < m_world.days; ++i) {
            sleep[i] += (dateOf(i).dayOfWeek() >= 6 ? 0.5 : 0) - 0.06 * std::max(m_airC[i] - 18, 0.0);
            stress[i] += 0.7 * wasHard(i) - 0.2 * sleep[i];
            hrv[i] += 0.25 * sleep[i] + 0.1 * m_fitness[i] - 0.4 * wasHard(std::max(i - 1, 0));
        }
        const auto recentMean = [](const std::vector<double>& values) {
            return *mean(std::span(values).last(std::min<std::size_t>(30, values.size())));
        };
        sleep.back() = recentMean(sleep) - 2;
        hrv.back() = recentMean(hrv) - 2;
        stress[std::max(m_world.days - 2, 0)] = recentMean(stress) + 2;
        for (int i = 0; i < m_world.days; ++i) {
            m_runner.wellness.push_back(wellnessOf(dateOf(i), sleep[i], stress[i], stress[std::max(i - 1, 0)], hrv[i]));
        }
    }

    WellnessDay wellnessOf(QDate date, double sleep, double stress, double stressBefore, double hrv)
    {
        using enum WellnessField;
        WellnessDay day{.day = date, .origin = m_world.hasRing ? Origin::OuraFile : Origin::Garmin};
        const auto score = [&](WellnessField field, double value) {
            day.set(field, m_world.hasRing ? std::nullopt : std::optional(std::round(std::clamp(value, 1.0, 100.0))));
        };
        day.set(SleepHours, 7.3 + 0.75 * sleep);
        day.set(RemSleepHours, *day[SleepHours] * (0.21 + bell(0.04)));
        day.set(DeepSleepHours, *day[SleepHours] * (0.17 + bell(0.04)));
        day.set(SleepEfficiencyPercent, 87 + 1.5 * sleep + bell(3));
        day.set(HrvMs, std::round(58 * std::exp(0.15 * hrv)));
        day.set(RestingHeartRate, std::round(50 - 1.2 * hrv + bell(1.6)));
        score(SleepScore, 74 + 7 * sleep + bell(6));
        score(StressLevel, 33 + 8 * stress);
        score(MaxStress, 85 + 3 * stress + bell(5));
        score(RestStressHours, 10 - stress + bell(1.5));
        score(BodyBatteryStart, 64 + 6 * sleep - 4 * stressBefore + 3 * hrv + bell(9));
        score(BodyBatteryEnd, 28 - 6 * stress + bell(7));
        score(BodyBatteryCharged, 52 + 7 * sleep + bell(8));
        score(BodyBatteryDrained, 52 + 7 * stress + bell(7));
        score(ReadinessScore, 60 + 5 * sleep + 5 * hrv + bell(11));
        return day;
    }

    double harmOn(int i, double form)
    {
        constexpr double formDeviation = 7;
        if (!m_cause) {
            return 0;
        }
        const why::FactorTraits traits = why::traitsOf(*m_cause);
        if (!traits.field) {
            return -m_world.effectPercent * form / formDeviation;
        }
        if (m_felt.empty()) {
            for (int day = 0; day < m_world.days; ++day) {
                m_felt.push_back(*m_runner.wellness[std::max(day - traits.daysBefore, 0)][*traits.field]);
            }
            m_feltMean = *mean(m_felt);
            m_feltDeviation = *standardDeviation(m_felt);
        }
        return (traits.harmsWhenHigh ? 1 : -1) * m_world.effectPercent * (m_felt[i] - m_feltMean) / m_feltDeviation;
    }

    void addRun(int i, double basePace, double harm)
    {
        const RunPlan& plan = *m_plans[i];
        const bool isLast = i == m_world.days - 1;
        const bool isIntervals = m_world.isMixed && plan.isIntervals;
        Surface surface = Surface::Road;
        if (m_world.isMixed && !isIntervals && !isLast && chance(0.35)) {
            surface = chance(0.5) ? Surface::Trail : Surface::Indoor;
        }
        const double climb =
            surface == Surface::Indoor ? 0 : std::exp((surface == Surface::Trail ? 3.3 : 2) + bell(0.55));
        const double heat = surface == Surface::Indoor ? 5 : std::max(m_airC[i] - 14, 0.0);
        const double effort = plan.effortBpm - 145;
        double slower = harm - m_fitness[i] - 0.62 * effort + 0.004 * effort * effort + 0.17 * climb + 0.3 * heat +
                        2 * std::log(plan.minutes / 45) + bell(m_world.noisePercent);
        slower += isIntervals ? 5 + bell(3) : 0;
        slower += surface == Surface::Trail ? 7 + bell(5) : 0;
        slower += surface == Surface::Indoor ? bell(2.5) - 2 : 0;
        slower += !isLast && chance(m_world.oddRuns) ? 8 + std::abs(bell(14)) : 0;

        Workout workout{.id = i + 1};
        workout.edits.kind = isIntervals ? std::optional(WorkoutKind::Intervals) : std::nullopt;
        const double seconds = std::round(60 * plan.minutes);
        const double distanceM = 1000 * seconds / (basePace * std::exp(slower / 100));
        const double pulse = std::round(plan.effortBpm + bell(m_world.pulseNoiseBpm.value_or(0)));
        workout.recording.origin = Origin::Table;
        workout.recording.summary = {.sport = Sport::Running,
                                     .surface = surface,
                                     .startUnixS = QDateTime(dateOf(i), QTime(7, 0), utcZone).toSecsSinceEpoch(),
                                     .utcOffsetS = 0,
                                     .timerS = seconds,
                                     .elapsedS = seconds,
                                     .distanceM = distanceM,
                                     .ascentM = std::round(climb * distanceM / 1000),
                                     .avgHeartRateBpm = m_world.pulseNoiseBpm ? std::optional(pulse) : std::nullopt,
                                     .avgTemperatureC = std::round(m_airC[i] + 3 + bell(1.5))};
        workout.recording.figures.heartRateDriftPercent = 2 + 0.2 * heat + harm + bell(1.5);
        workout.recording.figures.cadenceStabilityPercent = 97 - 0.3 * harm + bell(0.4);
        m_runner.workouts.push_back(std::move(workout));
    }

    std::mt19937 m_random;
    std::normal_distribution<double> m_bell;
    std::optional<Factor> m_cause;
    World m_world;
    std::vector<std::optional<RunPlan>> m_plans;
    std::vector<double> m_airC;
    std::vector<double> m_fitness;
    std::vector<double> m_felt;
    double m_feltMean = 0;
    double m_feltDeviation = 1;
    SimulatedRunner m_runner;
};

why::Explanation explainLastRun(const SimulatedRunner& runner, const World& world)
{
    const Logbook logbook = runner.logbook();
    return why::explain(logbook, logbook.outings.back(), world.metric);
}

std::optional<why::Part> firstFactorOf(const why::Explanation& explanation)
{
    const auto found = std::ranges::find_if(
        explanation.parts, [](const why::Part& part) { return std::holds_alternative<Factor>(part.cause); });
    return found == explanation.parts.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QDate lastSimulatedDay()
{
    return {2026, 6, 24};
}

SimulatedRunner simulateRunner(unsigned seed, std::optional<Factor> cause, const World& world)
{
    return RunnerSimulator(seed, cause, world).run();
}

WhyScore scoreWhy(const World& world, int count, const std::vector<Factor>& causes, unsigned firstSeed)
{
    constexpr unsigned plantedSeeds = 1'000'000;
    RunningMean blamed;
    RunningMean unusual;
    RunningMean found;
    RunningMean covered;
    std::vector<double> sizeErrors;
    for (int i = 0; i < count; ++i) {
        const why::Explanation innocent = explainLastRun(simulateRunner(firstSeed + i, std::nullopt, world), world);
        blamed.add(firstFactorOf(innocent) ? 1 : 0);
        unusual.add(innocent.isRestUnusual() ? 1 : 0);

        const Factor cause = causes.at(i % causes.size());
        const SimulatedRunner runner = simulateRunner(plantedSeeds + firstSeed + i, cause, world);
        const auto first = firstFactorOf(explainLastRun(runner, world));
        const bool isRight = first && why::traitsOf(std::get<Factor>(first->cause)).story == why::traitsOf(cause).story;
        found.add(isRight ? 1 : 0);
        if (isRight) {
            sizeErrors.push_back(std::abs(first->percent / runner.trueImpactPercent - 1));
            covered.add(first->interval->contains(runner.trueImpactPercent) ? 1 : 0);
        }
    }
    return {*blamed.value(), *unusual.value(), *found.value(), median(sizeErrors).value_or(1),
            covered.value().value_or(0)};
}

} // namespace debrief::test
