#include "coach/planning/RecentVolume.h"

#include "analysis/statistics/Statistics.h"
#include "coach/planning/Schedule.h"

namespace debrief {
namespace {

double runMetresOf(const Outing& run, double coveringMps)
{
    return run.distanceM.value_or(run.durationS * coveringMps);
}

/// Newest first, and no more weeks than the log has.
std::vector<double> weeklyMetresBefore(const Logbook& logbook, QDate monday, double coveringMps)
{
    constexpr int mostWeeks = 16;
    constexpr double mostOfARaceM = 25'000; // A marathon makes no week's habit.
    const QDate eve = monday.addDays(-1);
    const int loggedDays = logbook.fitness.on(eve).value_or(FitnessDay{}).daysOfHistory;
    const int weekCount = std::clamp((loggedDays + 2) / daysPerWeek, 1, mostWeeks);
    std::vector<double> weeksM(weekCount);
    for (const Outing& outing : logbook.outingsIn(daysEnding(eve, weekCount * daysPerWeek))) {
        if (outing.sport == Sport::Running) {
            const double runM = runMetresOf(outing, coveringMps);
            weeksM.at(outing.day.daysTo(eve) / daysPerWeek) +=
                outing.is(WorkoutKind::Race) ? std::min(runM, mostOfARaceM) : runM;
        }
    }
    return weeksM;
}

double meanOfFirst(std::size_t count, std::span<const double> values)
{
    return *mean(values.first(std::min(count, values.size())));
}

} // namespace

RecentVolume volumeBefore(const Logbook& logbook, QDate monday, double coveringMps)
{
    constexpr std::size_t recentWeeks = 6;
    constexpr std::size_t weeksInMean = 4;
    const QDate eve = monday.addDays(-1);
    std::vector<double> weeksM = weeklyMetresBefore(logbook, monday, coveringMps);
    RecentVolume volume{.meanWeekM = meanOfFirst(weeksInMean, weeksM), .lastWeekM = weeksM.front()};
    for (std::span<const double> earlier = weeksM; earlier.size() >= weeksInMean; earlier = earlier.subspan(1)) {
        volume.formerWeekM = std::max(volume.formerWeekM, meanOfFirst(weeksInMean, earlier));
    }
    weeksM.resize(std::min(weeksM.size(), recentWeeks));
    std::ranges::sort(weeksM, std::greater());
    volume.biggestWeekM = weeksM.front();
    volume.fullWeekM = meanOfFirst(2, weeksM);

    RunningMean speedMps;
    std::vector<double> longRunsM(weeksM.size());
    for (const Outing& outing : logbook.outingsIn(daysEnding(eve, static_cast<int>(weeksM.size()) * daysPerWeek))) {
        if (outing.sport == Sport::Running) {
            const double runM = runMetresOf(outing, coveringMps);
            double& longestM = longRunsM.at(outing.day.daysTo(eve) / daysPerWeek);
            longestM = std::max(longestM, runM);
            speedMps.add(runM / std::max(1.0, outing.durationS), outing.durationS);
            volume.workoutCount += outing.wasHard() ? 1 : 0;
        }
    }
    std::erase(longRunsM, 0.0);
    volume.usualLongRunM = median(std::move(longRunsM)).value_or(0);
    volume.speedMps = std::max(1.0, speedMps.value().value_or(coveringMps));
    for (const FitnessDay& day : logbook.fitness.over(daysEnding(eve, daysPerWeek))) {
        volume.meanTsb += day.tsb.value_or(0) / daysPerWeek;
    }
    return volume;
}

double metresRunIn(const Logbook& logbook, DateRange days)
{
    double metres = 0;
    for (const Outing& outing : logbook.outingsIn(days)) {
        metres += outing.sport == Sport::Running ? outing.distanceM.value_or(0) : 0;
    }
    return metres;
}

bool hasHistoryToPlan(const Logbook& logbook, QDate day)
{
    constexpr int fewestWorkoutsToPlan = 6;
    const QDate eve = day.addDays(-1);
    return logbook.fitness.on(eve).value_or(FitnessDay{}).daysOfHistory >= daysWithoutTsb &&
           std::ranges::count_if(logbook.outingsIn(daysEnding(eve, 12 * daysPerWeek)), &Outing::isTraining) >=
               fewestWorkoutsToPlan;
}

} // namespace debrief
