#include "ui/plan/RaceActions.h"

#include "coach/wording/PlanWords.h"
#include "services/athlete/Settings.h"
#include "ui/session/UndoableEdit.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {
namespace {

Session::Edit replacingRace(const std::optional<Race>& before, const std::optional<Race>& after)
{
    return [before, after](Database& database) {
        return changeProfile(database, [&](Profile& profile) -> Result<> {
            std::erase_if(profile.races, [&](const Race& race) { return before && race.day == before->day; });
            if (!after) {
                return {};
            }
            if (std::ranges::count(profile.races, after->day, &Race::day) > 0) {
                return fail(ErrorCode::InvalidInput,
                            RaceActions::tr("You already have a race on %1.").arg(Display::date(after->day)));
            }
            profile.races.push_back(*after);
            return {};
        });
    };
}

} // namespace

void RaceActions::showSplits(Session& session)
{
    emit session.pageRequested("plan");
    emit session.splitsRequested();
}

std::optional<double> RaceActions::parseGoalS(const QString& text, double distanceM)
{
    const std::optional<double> typedS = Display::parseClock(text);
    // No slower than a walk, or a pace of 5:00 typed for a 10K would become five hours.
    constexpr ValueRange likelyPaceSPerKm{goalPaceRangeSPerKm.low, 12 * secondsPerMinute};
    const bool isShort = typedS && text.count(u':') < 2 &&
                         likelyPaceSPerKm.contains(*typedS * secondsPerMinute / distanceM * metresPerKm);
    return isShort ? *typedS * secondsPerMinute : typedS;
}

void RaceActions::replace(Session& session, const std::optional<Race>& before, const std::optional<Race>& after,
                          Session::EditDone done)
{
    const Race& race = after ? *after : *before;
    const QString text = (after ? tr("Saved: %1") : tr("Removed: %1"))
                             .arg(dotted({writeRaceName(race, session.display()), Display::date(race.day)}));
    editWithUndo(session, replacingRace(before, after), replacingRace(after, before), text, std::move(done));
}

} // namespace debrief::ui
