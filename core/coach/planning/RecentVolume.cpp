#include "coach/planning/RecentVolume.h"

#include "analysis/statistics/Statistics.h"
#include "coach/planning/Schedule.h"

namespace debrief {

RecentVolume volumeBefore(const Logbook& logbook, QDate monday, double coveringMps)
{
    constexpr int weekCount = 6;
    constexpr double mostOfARaceM = 25'000; // A marathon makes no week's habit.
    const int loggedDays = logbook.fitness.on(monday.addDays(-1)).value_or(FitnessDay{}).daysOfHistory;
    RecentVolume volume;
    RunningMean speedMps;
    std::vector<double> weeksM;
    std::vector<double> longRunsM;
    for (qint64 ago = 0; ago < std::clamp((loggedDays + 2) / daysPerWeek, 1, weekCount); ++ago) {
        double& weekM = weeksM.emplace_back(0);
        double& longestM = longRunsM.emplace_back(0);
        for (const Outing& outing :
             logbook.outingsIn(daysEnding(monday.addDays(-1 - ago * daysPerWeek), daysPerWeek))) {
            if (outing.sport == Sport::Running) {
                const double runM = outing.distanceM.value_or(outing.durationS * coveringMps);
                weekM += outing.is(WorkoutKind::Race) ? std::min(runM, mostOfARaceM) : runM;
                speedMps.add(runM / std::max(1.0, outing.durationS), outing.durationS);
                longestM = std::max(longestM, runM);
                volume.workoutCount += outing.wasHard() ? 1 : 0;
            }
        }
    }
    const auto meanOfFirst = [&](std::size_t count) {
        return *mean(std::span(weeksM).first(std::min(count, weeksM.size())));
    };
    for (const FitnessDay& day : logbook.fitness.over(daysEnding(monday.addDays(-1), daysPerWeek))) {
        volume.meanTsb += day.tsb.value_or(0) / daysPerWeek;
    }
    volume.speedMps = std::max(1.0, speedMps.value().value_or(coveringMps));
    volume.lastWeekM = weeksM.front();
    volume.meanWeekM = meanOfFirst(4);
    std::ranges::sort(weeksM, std::greater());
    volume.biggestWeekM = weeksM.front();
    volume.fullWeekM = meanOfFirst(2);
    volume.usualLongRunM = *median(std::move(longRunsM));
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
