#include "demo/Simulation.h"

#include "analysis/gait/Fade.h"
#include "analysis/route/SameRoute.h"
#include "analysis/samples/Grade.h"
#include "analysis/samples/Measure.h"
#include "formats/Formats.h"
#include "formats/fit/FitEncoder.h"

#include <gmock/gmock.h>

#include <numeric>

namespace debrief::test {
namespace {

auto isBetween(double low, double high)
{
    return testing::AllOf(testing::Ge(low), testing::Le(high));
}

double deviationOf(const std::vector<double>& values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count - mean * mean);
}

class DemoSimulation : public testing::Test {
protected:
    struct Day {
        std::vector<Activity> activities;
        demo::Ability ability;
    };

    /// The latest training days that are wanted.
    [[nodiscard]] std::vector<Day> simulate(std::size_t count,
                                            const std::function<bool(const demo::CalendarDay&)>& isWanted) const
    {
        std::vector<Day> days;
        for (std::size_t i = m_calendar.days.size(); i-- > 0 && days.size() < count;) {
            if (!m_calendar.days[i].plans.empty() && isWanted(m_calendar.days[i])) {
                days.push_back(
                    {demo::simulateDay(m_calendar.days[i], m_conditions[i], m_now), m_conditions[i].ability});
            }
        }
        return days;
    }

    [[nodiscard]] Day latest(WorkoutType type, demo::Terrain terrain) const
    {
        return simulate(1,
                        [&](const auto& day) { return day.plans[0].type == type && day.plans[0].terrain == terrain; })
            .at(0);
    }

private:
    QDateTime m_now{QDate(2025, 10, 15), QTime(19, 0)};
    demo::Calendar m_calendar = demo::planCalendar(m_now, 1);
    std::vector<demo::Condition> m_conditions = demo::conditionsOf(m_calendar);
};

TEST_F(DemoSimulation, EasyRunsAreEasyAndScatterLikeRealOnes)
{
    std::vector<double> speedShares;
    std::vector<double> pulsesBpm;
    std::size_t pauses = 0;
    const auto isFlatAndEasy = [](const auto& day) {
        return day.plans[0].type == WorkoutType{} && day.plans[0].terrain == demo::Terrain::Flat;
    };
    for (const Day& day : simulate(30, isFlatAndEasy)) {
        const ActivitySummary& run = day.activities[0].summary;
        const auto standingS =
            static_cast<double>(std::ranges::count(day.activities[0].samples.speedMps.rawValues(), 0));
        speedShares.push_back(*run.distanceM / (run.timerS - standingS) / day.ability.thresholdSpeedMps);
        pulsesBpm.push_back(*run.avgHeartRateBpm);
        pauses += day.activities[0].pauses.size();
    }
    EXPECT_THAT(speedShares, testing::Each(isBetween(0.75, 0.88)));
    EXPECT_THAT(pulsesBpm, testing::Each(isBetween(120, 0.9 * demo::thresholdBpm)));
    EXPECT_THAT(deviationOf(speedShares) / 0.81, isBetween(0.012, 0.03));
    EXPECT_THAT(deviationOf(pulsesBpm), isBetween(2, 4.2));
    EXPECT_GT(pauses, 5);
}

TEST_F(DemoSimulation, IntervalsHaveALapAStepAndALaggingPulse)
{
    const Day day = latest({Sport::Running, WorkoutKind::Intervals}, demo::Terrain::Flat);
    const Activity& run = day.activities[0];
    ASSERT_GE(run.laps.size(), 10);
    EXPECT_EQ(run.laps.front().role, LapRole::WarmUp);
    EXPECT_EQ(run.laps[2].role, LapRole::Rest);
    EXPECT_EQ(run.laps.back().role, LapRole::CoolDown);
    const Lap& work = run.laps[3];
    EXPECT_GT(*work.distanceM / work.timerS, day.ability.thresholdSpeedMps);
    const auto first = static_cast<std::size_t>(work.startS);
    EXPECT_GT(*run.samples.heartRateBpm.at(first + 110), *run.samples.heartRateBpm.at(first + 10) + 15);
    EXPECT_LT(*run.samples.groundContactMs.at(first + 60), *run.samples.groundContactMs.at(first - 20) - 20);
}

TEST_F(DemoSimulation, ClimbsAreSlowerAndThePulseDrifts)
{
    const Samples samples = latest({Sport::Running, WorkoutKind::Long}, demo::Terrain::Hilly).activities[0].samples;
    std::array<double, 2> metres{};
    std::array<double, 2> seconds{};
    std::array<double, 2> beats{};
    std::array<double, 2> gradedMetres{};
    for (std::size_t i = 600; i < samples.size(); ++i) {
        const double grade = (*samples.altitudeM.at(i) - *samples.altitudeM.at(i - 10)) /
                             (*samples.distanceM.at(i) - *samples.distanceM.at(i - 10));
        metres[grade > 0 ? 1 : 0] += *samples.speedMps.at(i);
        ++seconds[grade > 0 ? 1 : 0];
        const std::size_t half = 2 * (i - 600) / (samples.size() - 600);
        beats[half] += *samples.heartRateBpm.at(i);
        gradedMetres[half] += *samples.speedMps.at(i) * gradeFactor(grade);
    }
    EXPECT_LT(metres[1] / seconds[1], 0.88 * metres[0] / seconds[0]);
    EXPECT_THAT((beats[1] / gradedMetres[1]) / (beats[0] / gradedMetres[0]), isBetween(1.005, 1.06));
}

TEST_F(DemoSimulation, SomeLongRunsFadeAndEasyRunsHold)
{
    const auto countFades = [this](WorkoutKind kind) {
        const auto days =
            simulate(20, [kind](const auto& day) { return day.plans[0].type == WorkoutType{.kind = kind}; });
        return std::ranges::count_if(days, [](const Day& day) {
            return clearFadeOf(fitGait(makeTimeline(day.activities[0]))->figures).has_value();
        });
    };
    EXPECT_THAT(countFades(WorkoutKind::Long), isBetween(3, 10));
    EXPECT_EQ(countFades(WorkoutKind::Easy), 0);
}

TEST_F(DemoSimulation, EasyRunsTakeAFewLoopsFromHomeAgainAndAgain)
{
    const auto isEasyOutdoors = [](const demo::CalendarDay& day) {
        return day.plans[0].type == WorkoutType{Sport::Running, WorkoutKind::Easy} && day.plans[0].endsAtHome;
    };
    std::vector<Workout> loops;
    for (const Day& day : simulate(24, isEasyOutdoors)) {
        const Activity read = readContents(encodeFit(day.activities)).value().activities.at(0);
        ASSERT_EQ(read.samples.route.size(), read.samples.size());
        EXPECT_NEAR(read.samples.route.back().latitudeDeg, read.samples.route.front().latitudeDeg, 0.0002);
        const Workout workout{.recording = {.summary = read.summary, .figures = measure(read)}};
        if (std::ranges::none_of(loops, [&](const Workout& known) { return isSameRoute(known, workout); })) {
            loops.push_back(workout);
        }
    }
    EXPECT_THAT(loops.size(), isBetween(3, 11));
}

TEST_F(DemoSimulation, ARideHasPowerAndAutoLaps)
{
    const Day day = latest({Sport::Cycling, WorkoutKind::Easy}, demo::Terrain::Rolling);
    const Activity& ride = day.activities[0];
    EXPECT_THAT(*ride.summary.avgPowerW / day.ability.ftpW, isBetween(0.55, 0.75));
    EXPECT_THAT(*ride.summary.distanceM / ride.summary.timerS * 3.6, isBetween(22, 32));
    EXPECT_TRUE(ride.samples.groundContactMs.empty());
    EXPECT_TRUE(ride.laps.front().isAutomatic);
    EXPECT_NEAR(*ride.laps.front().distanceM, 5000, 20);
}

TEST_F(DemoSimulation, TheRaceIsThreeFilesCloseTogetherAndAlwaysTheSame)
{
    const std::vector<Activity> files = simulate(1, &demo::CalendarDay::isRace).at(0).activities;
    ASSERT_EQ(files.size(), 3);
    EXPECT_NEAR(*files[1].summary.distanceM, halfMarathonM, 200);
    EXPECT_THAT(files[1].summary.timerS / 60, isBetween(95, 115));
    for (const std::size_t i : {0, 1}) {
        const auto betweenS = static_cast<double>(files[i + 1].summary.startUnixS - files[i].summary.startUnixS);
        EXPECT_THAT(betweenS - files[i].summary.elapsedS, isBetween(60, 1200));
    }
    EXPECT_EQ(encodeFit(files), encodeFit(simulate(1, &demo::CalendarDay::isRace).at(0).activities));
}

} // namespace
} // namespace debrief::test
