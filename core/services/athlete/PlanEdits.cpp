#include "services/athlete/PlanEdits.h"

#include "coach/wording/Display.h"
#include "services/athlete/Settings.h"

namespace debrief {
namespace {

class PlanEditRefusals {
    Q_DECLARE_TR_FUNCTIONS(PlanEditRefusals)

public:
    static Result<> checkDay(const TrainingPlan& plan, QDate day)
    {
        const PlanDay* planned = plan.on(day);
        if (planned == nullptr) {
            return fail(ErrorCode::InvalidInput,
                        tr("The plan runs from %1 to %2.")
                            .arg(Display::date(plan.days.front().day), Display::date(plan.days.back().day)));
        }
        return planned->race ? fail(ErrorCode::InvalidInput,
                                    tr("%1 is a race day. Change the race instead.").arg(Display::date(day)))
                             : Result<>();
    }

    static Result<> checkMove(const TrainingPlan& plan, QDate one, QDate other)
    {
        if (one == other || std::abs(one.daysTo(other)) >= daysPerWeek) {
            return fail(ErrorCode::InvalidInput, tr("A session can move by one to six days."));
        }
        const bool areBothRest = plan.on(one)->sessions().empty() && plan.on(other)->sessions().empty();
        return areBothRest ? fail(ErrorCode::InvalidInput, tr("Neither day has a session to move.")) : Result<>();
    }

    static Result<> checkSpan(DateRange days)
    {
        const bool isFine = days.first.isValid() && days.first <= days.last && days.first.daysTo(days.last) <= 365;
        return isFine ? Result<>()
                      : fail(ErrorCode::InvalidInput, tr("Give the first day and then the last, within a year of it."));
    }
};

/// The day takes what the other holds now.
DayChange moveFrom(const PlanDay& other)
{
    DayChange change{.kind = DayChangeKind::Moved, .swappedWith = other.day};
    if (!other.sessions().empty()) {
        change.session = static_cast<const SessionOutline&>(other.sessions().front());
    }
    return change;
}

} // namespace

Result<> swapDays(Database& database, const TrainingPlan& plan, QDate one, QDate other)
{
    return changeProfile(database, [&](Profile& profile) {
        return PlanEditRefusals::checkDay(plan, one)
            .and_then([&] { return PlanEditRefusals::checkDay(plan, other); })
            .and_then([&] { return PlanEditRefusals::checkMove(plan, one, other); })
            .map([&] {
                profile.dayChanges[one] = moveFrom(*plan.on(other));
                profile.dayChanges[other] = moveFrom(*plan.on(one));
            });
    });
}

Result<> skipDay(Database& database, const TrainingPlan& plan, QDate day)
{
    return changeProfile(database, [&](Profile& profile) {
        return PlanEditRefusals::checkDay(plan, day).map([&] { profile.dayChanges[day] = {DayChangeKind::Skipped}; });
    });
}

Result<> blockDays(Database& database, DateRange days)
{
    return changeProfile(database, [&](Profile& profile) {
        return PlanEditRefusals::checkSpan(days).map([&] {
            for (QDate day = days.first; day <= days.last; day = day.addDays(1)) {
                profile.dayChanges[day] = {DayChangeKind::Blocked};
            }
        });
    });
}

Result<> resetDays(Database& database, DateRange days)
{
    return changeProfile(database, [&](Profile& profile) {
        return PlanEditRefusals::checkSpan(days).map([&] {
            // Moves can form a chain, and half of one would leave a session doubled or lost.
            std::set<QDate> reset;
            const auto isReset = [&](QDate day) { return days.contains(day) || reset.contains(day); };
            while (std::erase_if(profile.dayChanges, [&](const auto& each) {
                       const auto& [day, change] = each;
                       if (!isReset(day) && !(change.swappedWith.isValid() && isReset(change.swappedWith))) {
                           return false;
                       }
                       reset.insert({day, change.swappedWith});
                       return true;
                   }) > 0) {
            }
        });
    });
}

} // namespace debrief
