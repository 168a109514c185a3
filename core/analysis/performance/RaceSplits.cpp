#include "analysis/performance/RaceSplits.h"

#include <QCoreApplication>

namespace debrief {
namespace {

void addEvenSplits(RaceSplits& plan, double splitM)
{
    // A few metres at the end are no split of their own.
    constexpr double shortestSplitM = 50;
    const double distanceM = plan.race.distanceM;
    const auto& course = plan.course;
    for (RaceSplit split; split.endM < distanceM; plan.splits.push_back(split)) {
        const double startM = split.endM;
        const double endM = startM + splitM + shortestSplitM > distanceM ? distanceM : startM + splitM;
        const double elapsedS = plan.timeS * (course ? course->timeShareAt(endM) : endM / distanceM);
        split = {endM, endM - startM, elapsedS - split.elapsedS, elapsedS,
                 course ? std::optional(course->altitudeAtM(endM) - course->altitudeAtM(startM)) : std::nullopt};
    }
}

} // namespace

std::optional<Race> nextSavedRace(const Profile& profile, QDate today)
{
    const auto next = std::ranges::lower_bound(profile.races, today, {}, &Race::day);
    return next == profile.races.end() ? std::nullopt : std::optional(*next);
}

std::optional<Race> raceOnCourse(const std::optional<Race>& race, const std::optional<Terrain>& terrain)
{
    return !terrain || (race && lapsToCover(*terrain, race->distanceM)) ? race
                                                                        : Race{.distanceM = raceDistanceOf(*terrain)};
}

Result<RaceSplits> splitRace(const Logbook& logbook, QDate knownOn, const Race& race, double splitM,
                             std::optional<CourseProfile> course)
{
    if (race.goalS && !goalPaceRangeSPerKm.contains(*race.goalS / race.distanceM * metresPerKm)) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Splits", "That is no time for this distance. Write the goal as "
                                                          "hours, minutes and seconds, such as 1:45:00."));
    }
    RaceSplits plan{.race = race, .course = std::move(course)};
    const bool isPredictable = predictedRangeM.contains(race.distanceM);
    plan.predicted = isPredictable ? predictRace(logbook, knownOn, race.distanceM) : std::nullopt;
    if (!race.goalS && !plan.predicted) {
        return fail(ErrorCode::NotFound,
                    isPredictable
                        ? QCoreApplication::translate(
                              "Splits", "There is too little recent running to predict a time, so give a goal.")
                        : QCoreApplication::translate(
                              "Splits", "Times are predicted only from 1500 m to the marathon, so give a goal."));
    }
    plan.timeS = race.goalS ? *race.goalS : roundedRaceTimeS(plan.predicted->timeS * plan.hillFactor());
    plan.coolS = plan.timeS;
    plan.forecast = WeatherForecast(logbook, knownOn).on(race.day, plan.coolS, true);
    if (plan.forecast && plan.forecast->cost.factor() >= 1 + leastEasingShare) {
        plan.forecast->slowingShare = plan.forecast->cost.factor() - 1;
        plan.timeS = roundedRaceTimeS(plan.coolS * plan.forecast->cost.factor());
    }
    addEvenSplits(plan, splitM);
    return plan;
}

} // namespace debrief
