#include "coach/wording/ExecutionWords.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"

namespace debrief {
namespace {

class AgainstPlanWords {
    Q_DECLARE_TR_FUNCTIONS(AgainstPlanWords)

public:
    static QString occasion(const CoachContext& context, const Display& display)
    {
        const SessionReview& review = *context.planned;
        const SessionWords session = review.session ? writeSession(*review.session, display) : SessionWords();
        switch (review.match) {
        case SessionMatch::OnTheDay:
            break;
        case SessionMatch::DayEarly:
            return tr("This was the next day's session, done a day early.");
        case SessionMatch::DayLate:
            return tr("This was the session of the day before, done a day later.");
        case SessionMatch::OtherWorkout:
            return paragraph({tr("Planned for this day: %1, %2.").arg(session.title, session.gist), instead(context)});
        case SessionMatch::Extra:
            return tr("This came on top of the day's planned session, and counts in your load.");
        case SessionMatch::RestDay:
            return tr("The plan had a day off here. The days after it allow for this workout.");
        }
        return {};
    }

    /// What a coach would add to the figures: one thing at most.
    static QString remark(const CoachContext& context, const ExecutionWords& words)
    {
        const Execution& execution = *context.planned->execution;
        const bool wasMeantEasy = execution.core == SessionCore::Whole && !isHard(context.planned->session->type.kind);
        if (wasMeantEasy && context.outing.is(WorkoutKind::Tempo)) {
            return tr("It turned out a hard day in place of an easy one, and the days after it allow for that.");
        }
        const bool wasLonger = execution.length && execution.length->fit == TargetFit::Over;
        const bool wasOnlyLonger = wasLonger && context.zoneVerdict == ZoneVerdict::Right;
        if (words.wasMostly(TargetFit::Over) && !wasOnlyLonger) {
            return wasMeantEasy ? onFastEasyDay(context) : onFastWork(context);
        }
        if (words.wasCutShort()) {
            return tr("There is nothing to make up.");
        }
        if (wasLonger) {
            return tr("The days after it allow for the extra.");
        }
        if (!words.wasMostly(TargetFit::Under)) {
            return {};
        }
        return wasMeantEasy ? tr("On an easy day, gentler is fine.") : tr("The work counts all the same.");
    }

private:
    static QString instead(const CoachContext& context)
    {
        const WorkoutType planned = context.planned->session->type;
        const Outing& outing = context.outing;
        if (planned.sport == outing.sport && isHard(planned.kind) != outing.wasHard()) {
            return outing.wasHard() ? tr("You made it a hard day, and the days after it allow for that.")
                                    : tr("You kept it easier, and there is nothing to make up.");
        }
        return tr("You did another workout, and the plan carries on from that.");
    }

    /// The headline praises a quicker day at the usual pulse, so that gets no warning here.
    static bool cameAtNoCost(const CoachContext& context)
    {
        const auto& pulse = context.comparison.heartRateBpm;
        return context.comparison.trend() == PerformanceTrend::Faster && pulse && pulse->direction != Direction::Higher;
    }

    static QString onFastEasyDay(const CoachContext& context)
    {
        if (const auto& race = context.outlook.situation.race; race && race->isTapering()) {
            return tr("This close to the race, fresh legs are worth more than pace.");
        }
        if (context.zoneVerdict == ZoneVerdict::Right) {
            return tr("Your heart rate stayed easy, so no harm done.");
        }
        return cameAtNoCost(context) && context.zoneVerdict != ZoneVerdict::TooHard
                   ? QString()
                   : tr("Easy days do most for you when they stay easy.");
    }

    static QString onFastWork(const CoachContext& context)
    {
        return cameAtNoCost(context) ? QString() : tr("The target is enough: going harder mostly costs recovery.");
    }
};

} // namespace

QString writeAgainstPlan(const CoachContext& context, const Display& display)
{
    if (!context.planned) {
        return {};
    }
    QStringList sentences{AgainstPlanWords::occasion(context, display)};
    if (const auto& execution = context.planned->execution) {
        const ExecutionWords words(*execution, context.outing.sport, display);
        sentences << words.summary() << AgainstPlanWords::remark(context, words);
    }
    return paragraph(sentences);
}

} // namespace debrief
