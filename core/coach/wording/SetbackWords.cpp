#include "coach/wording/SetbackWords.h"

#include "coach/wording/Sentences.h"

namespace debrief {
namespace {

class SetbackWords {
    Q_DECLARE_TR_FUNCTIONS(SetbackWords)

public:
    static QString title(const std::optional<PainSpell>& pain)
    {
        if (!pain) {
            return tr("Illness");
        }
        return pain->place.isEmpty() ? tr("Pain") : tr("Pain: %1").arg(pain->place);
    }

    static QString dates(DateRange days)
    {
        return days.first == days.last ? Display::date(days.first)
                                       : tr("%1 to %2").arg(Display::date(days.first), Display::date(days.last));
    }

    static QString course(const PainSpell& pain)
    {
        if (pain.clearedOn.isValid()) {
            return tr("At worst %1 out of 10. It had eased by %2.").arg(pain.worst).arg(Display::date(pain.clearedOn));
        }
        if (pain.latest == pain.worst) {
            return tr("At worst %1 out of 10.").arg(pain.worst);
        }
        return tr("At worst %1 out of 10, and %2 when you last said.").arg(pain.worst).arg(pain.latest);
    }

    static QString runningBefore(const Setback& setback, const Display& display)
    {
        const Volume& week = *setback.weekBefore;
        const auto distance = [&](double metres) { return display.distance(metres, Sport::Running); };
        if (week.outingCount == 0) {
            return tr("You did not run in the seven days before.");
        }
        return paragraph(
            {setback.usualWeeklyM
                 ? tr("You ran %1 in the seven days before, against %2 a week in the four weeks before those.")
                       .arg(distance(week.distanceM), distance(*setback.usualWeeklyM))
                 : tr("You ran %1 in the seven days before.").arg(distance(week.distanceM)),
             tr("Runs: %1, of which %2 hard; the longest was %3.")
                 .arg(week.outingCount)
                 .arg(week.hardCount)
                 .arg(distance(setback.longestRunM))});
    }
};

} // namespace

SetbackText writeSetback(const Setback& setback, const Display& display)
{
    return {SetbackWords::title(setback.pain), SetbackWords::dates(setback.days),
            setback.pain ? SetbackWords::course(*setback.pain) : QString(),
            setback.weekBefore ? SetbackWords::runningBefore(setback, display) : QString()};
}

} // namespace debrief
