#include "coach/planning/RaceDay.h"

namespace debrief {
namespace {

Result<std::optional<CourseProfile>> courseAsked(const SplitsQuestion& question, const Display& display)
{
    if (!question.terrain) {
        return std::nullopt;
    }
    const double distanceM = question.race.distanceM;
    const auto lapCount = lapsToCover(*question.terrain, distanceM);
    if (!lapCount) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Splits", "The course is %1 long, which does not fit a race of %2.")
                        .arg(display.distance(question.terrain->lengthM, Sport::Running),
                             display.distance(distanceM, Sport::Running)));
    }
    return profileOf(*question.terrain, distanceM, *lapCount);
}

} // namespace

Result<RaceSplits> planRaceDay(const Logbook& logbook, QDate today, const SplitsQuestion& question)
{
    const Display display(question.units);
    if (!raceDistanceRangeM.contains(question.race.distanceM)) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Splits", "Splits are for races from %1 to %2.")
                        .arg(Display::metres(raceDistanceRangeM.low), display.wholeDistance(raceDistanceRangeM.high)));
    }
    return courseAsked(question, display).and_then([&](const std::optional<CourseProfile>& course) {
        return splitRace(logbook, today, question.race, display.longDistanceUnitM(), course);
    });
}

} // namespace debrief
