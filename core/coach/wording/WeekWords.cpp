#include "coach/wording/WeekWords.h"

#include "coach/why/Answers.h"
#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "coach/wording/RaceWords.h"
#include "coach/wording/RepeatWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"

namespace debrief {
namespace {

class WeekWords {
    Q_DECLARE_TR_FUNCTIONS(WeekWords)

public:
    WeekWords(const WeekReview& review, Units units)
        : m_review(review)
        , m_display(units)
    {
    }

    [[nodiscard]] WeekCard card() const
    {
        WeekCard card{.title = LogWords::period(m_review.week.first, CalendarUnit::Week),
                      .headline = m_review.isOver() ? verdict() : soFar(),
                      .remark = remark(),
                      .rows = rows()};
        if (hasUsual()) {
            card.usualHeading = m_review.isOver() ? tr("Usual") : tr("Usual by now");
        }
        if (m_review.best) {
            const Outing& outing = m_review.best->outing;
            const bool hasKind = outing.classification && outing.classification->source != KindSource::Assumed;
            card.bestTitle = tr("%1: %2").arg(
                QLocale().dayName(outing.day.dayOfWeek()),
                hasKind ? Names::of(WorkoutType{outing.sport, outing.classification->kind}) : Names::of(outing.sport));
            card.best = moment(*m_review.best);
        }
        addWatch(card);
        return card;
    }

private:
    /// Early in the week, the usual may be nothing at all.
    [[nodiscard]] bool hasUsual() const { return m_review.usual && m_review.judged(*m_review.usual) > 0; }

    [[nodiscard]] QString amount(const WeekVolume& volume) const
    {
        return m_review.isJudgedByTime ? Display::duration(volume.all.durationS)
                                       : m_display.distance(volume.mainSport.distanceM, m_review.sport);
    }

    /// No verdict yet: the long run may be still to come.
    [[nodiscard]] QString soFar() const
    {
        if (m_review.done.all.workoutCount == 0) {
            return m_review.countedTo < m_review.week.first ? tr("A new week.") : tr("No workout yet this week.");
        }
        if (!hasUsual()) {
            return tr("%1 so far.").arg(amount(m_review.done));
        }
        return tr("%1 so far. By the end of %2 you have usually done %3.")
            .arg(amount(m_review.done), QLocale().dayName(m_review.countedTo.dayOfWeek()), amount(*m_review.usual));
    }

    [[nodiscard]] QString verdict() const
    {
        if (m_review.size == WeekSize::Off) {
            return tr("A week without a workout.");
        }
        if (!m_review.size) {
            return tr("%1 in the bank.").arg(amount(m_review.done));
        }
        using enum WeekSize;
        const QString sentence = lookUp<QString>(
            *m_review.size, {{Off, {}},
                             {Lighter, tr("A lighter week: %1, against your usual %2.")},
                             {Usual, tr("A steady week: %1, close to your usual %2.")},
                             {Bigger, tr("A bigger week: %1, against your usual %2.")},
                             {BiggestInMonths, tr("Your biggest week in three months: %1, against your usual %2.")},
                             {BiggestYet, tr("Your biggest week yet: %1, against your usual %2.")}});
        const bool isRaceWeek = m_review.event == WeekEvent::Race && m_review.size < BiggestInMonths;
        return (isRaceWeek ? tr("A race week: %1, against your usual %2.") : sentence)
            .arg(amount(m_review.done), amount(*m_review.usual));
    }

    [[nodiscard]] QString remark() const
    {
        if (!m_review.size) {
            return m_review.usual || m_review.done.all.workoutCount == 0
                       ? QString()
                       : tr("After a few regular weeks, there will be a usual to hold it against.");
        }
        if (m_review.size > WeekSize::Lighter || !m_review.event) {
            return {};
        }
        using enum WeekEvent;
        return lookUp<QString>(*m_review.event, {{Illness, tr("You were ill, so less was right.")},
                                                 {Race, {}},
                                                 {AfterRace, tr("Just right after a race.")},
                                                 {Taper, tr("Just right with a race coming up.")}});
    }

    [[nodiscard]] std::vector<WeekCard::Row> rows() const
    {
        std::vector<WeekCard::Row> rows;
        const auto add = [&](const QString& name, const std::function<QString(const WeekVolume&)>& text) {
            rows.push_back({name, text(m_review.done), hasUsual() ? text(*m_review.usual) : QString()});
        };
        const WeekVolume usual = m_review.usual.value_or(WeekVolume{});
        if (m_review.done.all.workoutCount == 0) {
            return rows;
        }
        const bool hasDistance = m_review.done.mainSport.distanceM + usual.mainSport.distanceM > 0;
        if (hasDistance) {
            add(Names::of(m_review.sport), [&](const WeekVolume& each) {
                return LogWords::amount(each.mainSport.distanceM, VolumeMeasure::Distance, m_review.sport, m_display);
            });
        }
        for (const auto& [sport, volume] : m_review.bySport) {
            if (sport == Sport::Other) {
                rows.push_back({tr("Other"), Display::duration(volume.durationS), {}});
            } else if (sport != Sport::Transition && (sport != m_review.sport || !hasDistance)) {
                rows.push_back({Names::of(sport), LogWords::extent(volume, sport, m_display), {}});
            }
        }
        add(Names::of(VolumeMeasure::Time),
            [](const WeekVolume& each) { return Display::duration(each.all.durationS); });
        add(tr("Workouts"), [](const WeekVolume& each) { return Display::number(each.all.outingCount); });
        if (m_review.done.all.hardCount + usual.all.hardCount > 0) {
            add(tr("Hard ones"), [](const WeekVolume& each) { return Display::number(each.all.hardCount); });
        }
        add(Names::of(VolumeMeasure::Load), [](const WeekVolume& each) { return Display::number(each.all.tss); });
        return rows;
    }

    [[nodiscard]] QString extent(const Outing& outing) const
    {
        return LogWords::extent({.distanceM = outing.distanceM.value_or(0), .durationS = outing.durationS},
                                outing.sport, m_display);
    }

    [[nodiscard]] QString work(const Outing& outing) const
    {
        if (outing.repeats) {
            return RepeatWords(*outing.repeats, outing.sport, m_display).summary();
        }
        const auto rate = outing.sport == Sport::Running ? outing.speedMps : outing.output;
        return rate && outing.is(WorkoutKind::Tempo)
                   ? tr("%1 of steady work at %2.")
                         .arg(Display::roughTime(outing.mainDurationS), m_display.output(*rate, outing.sport))
                   : tr("%1, and a proper hard day's work.").arg(extent(outing));
    }

    [[nodiscard]] QString faster(const BestMoment& best) const
    {
        const Delta& delta = *best.comparison.output;
        return best.outing.sport == Sport::Cycling
                   ? tr("%1 above your usual, with no real rise in heart rate.")
                         .arg(Display::power(std::round(delta.value) - std::round(delta.usual)))
                   : tr("%1 faster than your usual, with no real rise in heart rate.")
                         .arg(m_display.paceGap(delta.value, delta.usual, best.outing.sport));
    }

    [[nodiscard]] QString moment(const BestMoment& best) const
    {
        QString done = best.outing.wasHard() ? work(best.outing) : QString();
        switch (best.kind) {
        case MomentKind::Race:
            return best.race ? RaceWords(*best.race, m_display).result() : tr("You raced %1.").arg(extent(best.outing));
        case MomentKind::Record:
            return why::writeNewRecord(*best.record, m_display);
        case MomentKind::Faster:
            return paragraph({done, faster(best)});
        case MomentKind::LowerPulse: {
            const Delta& pulse = *best.comparison.heartRateBpm;
            return paragraph({done, tr("Your usual workout at a lower heart rate: %1, down from %2.")
                                        .arg(Display::heartRate(pulse.value), Display::heartRate(pulse.usual))});
        }
        case MomentKind::HardWork:
            return done;
        case MomentKind::Longest:
            break;
        }
        return (m_review.done.all.outingCount > 1 ? tr("%1, your longest of the week.") : tr("%1, and it counts."))
            .arg(extent(best.outing));
    }

    void addWatch(WeekCard& card) const
    {
        const Situation& situation = m_review.situation;
        // That flag goes by fitness, and must not call a week light that the lines above call usual.
        const bool isAsUsual = m_review.usual && m_review.done.all.tss >= m_review.usual->all.tss;
        const auto flag = std::ranges::find_if(
            situation.flags, [&](const Flag& each) { return each.kind != FlagKind::VolumeDrop || !isAsUsual; });
        if (situation.isReturningFromIllness()) {
            card.watchTitle = tr("Getting well");
            card.watch = tr("After an illness, rest comes first, and then a few short, easy days.");
        } else if (situation.raceRecovery) {
            card.watchTitle = tr("Recovery from the race");
            card.watch = tr("A race takes longer to leave the legs than it feels. Easy days are the training now.");
        } else if (flag != situation.flags.end()) {
            const EyesOnItem item = writeFlag(*flag, m_display);
            card.watchedFlag = item.flag;
            card.watchTitle = item.title;
            card.watch = paragraph({tr("Yours: %1. Target: %2.").arg(item.currentValue, item.target),
                                    m_review.isRecent ? item.action : item.whyItMatters});
        } else if (m_review.wornOutShoe) {
            card.watchTitle = tr("Your shoes");
            card.watch = LogWords::shoeReminder(*m_review.wornOutShoe, m_display);
        } else if (m_review.done.all.workoutCount > 0) {
            card.watch = m_review.isRecent ? tr("Nothing calls for a change.") : tr("Nothing called for a change.");
        }
    }

    const WeekReview& m_review;
    Display m_display;
};

} // namespace

WeekCard writeWeek(const WeekReview& review, Units units)
{
    return WeekWords(review, units).card();
}

} // namespace debrief
