#include "coach/planning/Prescribe.h"

#include "coach/planning/Durations.h"
#include "coach/planning/RecentVolume.h"
#include "coach/planning/SessionLibrary.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int taperRestDaysToGo = 2;
constexpr int highestLowFeel = 2;
constexpr int shortestAdviceMin = 15;
/// However little the athlete has run lately, a week has room for so many runs.
constexpr int runsAlwaysAllowed = 3;
/// A workout often costs a little more than planned.
constexpr double loadMargin = 1.05;

class DayRules {
public:
    DayRules(const Logbook& logbook, const Situation& situation, const TrainingTargets& targets,
             const IntendedDay& intended)
        : m_logbook(logbook)
        , m_situation(situation)
        , m_targets(targets)
        , m_intended(intended)
    {
    }

    [[nodiscard]] Prescription prescription() const
    {
        IntendedDay day = decide();
        // The taper's rest day holds whatever else eased the day.
        if (day.main && day.reason != PlanReason::Moved && day.reason != PlanReason::RaceDay && m_situation.goalRace &&
            m_situation.day.daysTo(m_situation.goalRace->day) == taperRestDaysToGo) {
            day = rest(PlanReason::Taper);
        }
        if (day.main && day.reason != PlanReason::RaceDay) {
            keepWithinLongestRun(day);
            keepWithinWeek(day);
        }
        if (day.main && day.reason != PlanReason::RaceDay) {
            keepWithinLoad(day);
        }
        Prescription result{.reason = day.reason, .phase = phaseOf(day), .isLighterWeek = m_intended.isLighterWeek};
        if (!day.main) {
            result.optionalEasyMin = day.reason == PlanReason::RestDay ? optionalEasyMin() : std::nullopt;
            return result;
        }
        result.sessions = sessionsOf(day);
        const PlannedSession& main = result.sessions.front();
        result.type = main.type;
        result.shape = main.shape;
        result.label = day.label;
        result.durationMin = main.durationMin;
        const PlannedStep& step = isHard(main.type.kind) ? mainStepOf(main) : main.blocks.front().steps.front();
        result.output = step.powerW ? step.powerW : step.speedMps;
        result.heartRateCapBpm = main.blocks.size() == 1 || main.shape == SessionShape::Strides
                                     ? m_targets.heartRateCapOf(main.type)
                                     : std::nullopt;
        if (day.reason != PlanReason::RaceDay) {
            result.allowed = allowedAround(result);
        }
        return result;
    }

private:
    [[nodiscard]] static IntendedDay rest(PlanReason reason) { return {.reason = reason}; }

    [[nodiscard]] WorkoutKind intendedKind() const
    {
        return m_intended.main ? m_intended.main->type.kind : WorkoutKind::Recovery;
    }
    [[nodiscard]] bool intendsARun() const { return m_intended.main && m_intended.main->type.sport == Sport::Running; }

    /// The intended sport, easy, and no longer than was intended. A rest day stays one.
    [[nodiscard]] IntendedDay eased(DurationLabel label, PlanReason reason) const
    {
        if (!m_intended.main) {
            return m_intended;
        }
        const WorkoutType type{m_intended.main->type.sport, std::min(intendedKind(), WorkoutKind::Easy)};
        const AllowedDurations allowed = allowedDurations(m_logbook, type, m_situation.day);
        label = std::min(label, m_intended.label);
        const int minutes = label == DurationLabel::Short ? allowed.shortMin : allowed.standardMin;
        return {.main =
                    SessionOutline{type, SessionShape::Steady,
                                   m_intended.isInBlock ? std::min(minutes, m_intended.main->durationMin) : minutes},
                .label = label,
                .reason = reason};
    }

    [[nodiscard]] std::optional<IntendedDay> byEvents() const
    {
        if (m_situation.isReturningFromIllness()) {
            return *m_situation.daysSinceIllness <= 1 ? rest(PlanReason::Illness)
                                                      : eased(DurationLabel::Short, PlanReason::Illness);
        }
        const bool isRaceDay = m_situation.race && m_situation.race->daysToGo == 0;
        if (m_situation.pain && m_situation.pain->limit == PainLimit::NoRunning &&
            (isRaceDay || intendsARun() || !m_intended.main)) {
            return rest(PlanReason::Pain);
        }
        if (isRaceDay) {
            return IntendedDay{.main = SessionOutline{{Sport::Running, WorkoutKind::Race}, SessionShape::Race},
                               .reason = PlanReason::RaceDay};
        }
        if (const auto& recovery = m_situation.raceRecovery) {
            return recovery->dayNumber <= recovery->restDays ? rest(PlanReason::AfterRace)
                                                             : eased(DurationLabel::Short, PlanReason::AfterRace);
        }
        return std::nullopt;
    }

    /// From a share of the easy run of before back up to all of it, within a week that grows as any other does.
    [[nodiscard]] IntendedDay comingBack(const Comeback& comeback) const
    {
        constexpr int longBreakDays = 28;
        constexpr int mostAfterLongBreakMin = 50;
        const bool wasLong = comeback.breakDays > longBreakDays;
        const double firstShare = wasLong ? 0.5 : 0.7;
        const QDate breakStart = comeback.lastRunBefore.addDays(1);
        const int formerMin = allowedDurations(m_logbook, {}, breakStart).standardMin;
        const double runMin = std::lerp(firstShare, 1.0, static_cast<double>(comeback.daysBack) / comeback.totalDays) *
                              (wasLong ? std::min(formerMin, mostAfterLongBreakMin) : formerMin);
        const int weeksBack = comeback.daysBack / daysPerWeek;
        const double weekM = firstShare * std::pow(weeklyGrowth, weeksBack) *
                             volumeBefore(m_logbook, breakStart, m_targets.coveringMps).meanWeekM;
        // However little that is, the runs may grow to half an hour.
        const double mostMin = std::max(shortestRunMin * std::pow(1.15, weeksBack),
                                        weekM / runsAlwaysAllowed / m_targets.coveringMps / secondsPerMinute);

        IntendedDay day = eased(DurationLabel::Short, PlanReason::AfterBreak);
        const int minutes = nearestFiveMin(std::min(runMin, mostMin));
        day.main->durationMin =
            m_intended.phase == Phase::Taper ? std::min(minutes, m_intended.main->durationMin) : minutes;
        const bool isOwnDay = m_situation.schedule.source == WeekSource::Athlete || m_intended.isInBlock ||
                              m_intended.reason == PlanReason::Moved;
        return !isOwnDay && isOneRunTooMany(*day.main, weekM) ? rest(PlanReason::LoadLimit) : day;
    }

    [[nodiscard]] DateRange sixDaysBefore() const { return daysEnding(m_situation.day.addDays(-1), daysPerWeek - 1); }

    /// Whether most of that run would lie beyond `weekM` in seven days that have their fewest runs already.
    [[nodiscard]] bool isOneRunTooMany(const SessionOutline& run, double weekM) const
    {
        return std::ranges::count_if(m_logbook.outingsIn(sixDaysBefore()), isTrainingRun) >= runsAlwaysAllowed &&
               metresRunIn(m_logbook, sixDaysBefore()) + *spellOut(run, m_targets).distanceM / 2 > weekM;
    }

    /// Whether yesterday's workout rules out a demanding one. The habit of a long day after a hard one stands, and so
    /// does a week that the athlete wrote, outside a block.
    [[nodiscard]] bool followsTooSoon() const
    {
        const QDate yesterday = m_situation.day.addDays(-1);
        const auto usual = m_situation.schedule.week.at(yesterday.dayOfWeek() - 1);
        const bool wasUsual = usual && usual->kind >= WorkoutKind::Long;
        const bool isOwnWeek = wasUsual && m_situation.schedule.source == WeekSource::Athlete && !m_intended.isInBlock;
        return std::ranges::any_of(m_logbook.outingsIn({yesterday, yesterday}), [&](const Outing& outing) {
            const bool mayGoLong = m_intended.isInBlock
                                       ? outing.sport != m_intended.main->type.sport ||
                                             (outing.wasHard() && m_intended.main->shape == SessionShape::Steady)
                                       : wasUsual && (outing.wasHard() || usual->kind == WorkoutKind::Long);
            return outing.classification && outing.classification->kind >= WorkoutKind::Long && !isOwnWeek &&
                   (intendedKind() != WorkoutKind::Long || !mayGoLong);
        });
    }

    /// Why a hard or long day must turn easy.
    [[nodiscard]] std::optional<PlanReason> objectionToDemandingDay() const
    {
        const bool hasIntensity = isHard(intendedKind()) || m_intended.main->shape != SessionShape::Steady;
        const auto forbids = [&](const Flag& flag) {
            return flag.callsForEasingOff() && (hasIntensity || flag.kind == FlagKind::LongRunJump);
        };
        if (std::ranges::any_of(m_situation.flags, forbids)) {
            return PlanReason::CautionFlag;
        }
        return followsTooSoon() ? std::optional(PlanReason::AfterHardDay) : std::nullopt;
    }

    [[nodiscard]] IntendedDay decide() const
    {
        if (const auto day = byEvents()) {
            return *day;
        }
        if (const auto urgent = std::ranges::count_if(m_situation.flags, &Flag::isUrgent); urgent > 0) {
            return urgent >= 2 ? rest(PlanReason::UrgentFlags) : eased(DurationLabel::Short, PlanReason::UrgentFlags);
        }
        if (m_situation.pain) {
            return eased(DurationLabel::Short, PlanReason::Pain);
        }
        if (m_situation.feel && *m_situation.feel <= highestLowFeel) {
            return *m_situation.feel < highestLowFeel && m_intended.main
                       ? rest(PlanReason::FeelingLow)
                       : eased(DurationLabel::Short, PlanReason::FeelingLow);
        }
        if (m_situation.comeback && intendsARun()) {
            return comingBack(*m_situation.comeback);
        }
        if (m_situation.isOnBreak()) {
            return eased(DurationLabel::Short, PlanReason::AfterBreak);
        }
        if (const auto& race = m_situation.race; race && race->isTapering() && race->race.priority != RacePriority::A) {
            return eased(race->daysToGo < race->taperDays || race->daysToGo == 1 ? DurationLabel::Short
                                                                                 : DurationLabel::Standard,
                         PlanReason::BeforeTuneUp);
        }
        const auto objection = intendedKind() >= WorkoutKind::Long ? objectionToDemandingDay() : std::nullopt;
        return objection ? eased(DurationLabel::Standard, *objection) : m_intended;
    }

    [[nodiscard]] std::vector<PlannedSession> sessionsOf(const IntendedDay& day) const
    {
        const bool isComingBack = day.reason == PlanReason::Illness || day.reason == PlanReason::AfterRace ||
                                  day.reason == PlanReason::AfterBreak || day.reason == PlanReason::Pain;
        const auto race =
            day.reason == PlanReason::RaceDay ? std::optional(m_situation.race->race) : m_situation.goalRace;
        std::vector sessions{spellOut(*day.main, m_targets, race, isComingBack)};
        for (const SessionOutline& second : day.seconds) {
            if (second.type.sport != Sport::Running || !m_situation.comeback) {
                sessions.push_back(spellOut(second, m_targets));
            }
        }
        return sessions;
    }

    /// A hard session has a least length, below which it turns easy. False once nothing is left to take off.
    static bool shorten(SessionOutline& outline, int minutes)
    {
        outline.durationMin -= minutes;
        if (isHard(outline.type.kind) && outline.durationMin < shortestWorkoutMin) {
            outline.type.kind = WorkoutKind::Easy;
            outline.shape = SessionShape::Steady;
        }
        return outline.durationMin >= shortestAdviceMin;
    }

    void keepWithinLongestRun(IntendedDay& day) const
    {
        const double mostM = longRunJumpFactor * longestRunBeforeM(m_logbook, m_situation.day, m_situation.day);
        // One or two runs are no measure of what the athlete can do.
        const bool isKnown = mostM > 0 && m_situation.daysOfHistory > daysWithoutTsb;
        while (isKnown && day.main->durationMin > shortestRunMin &&
               spellOut(*day.main, m_targets, m_situation.goalRace).distanceM.value_or(0) > mostM + 1) {
            shorten(*day.main, 1);
        }
    }

    /// A week of habit can add up to more than any real one. The long run stays, and so do days that repeat.
    void keepWithinWeek(IntendedDay& day) const
    {
        const bool isHabit = day.reason == PlanReason::Routine || day.reason == PlanReason::Building;
        if (!isHabit || day.main->type.sport != Sport::Running || day.main->type.kind == WorkoutKind::Long ||
            m_situation.daysOfHistory < 4 * daysPerWeek) {
            return;
        }
        const double biggestM = volumeBefore(m_logbook, mondayOf(m_situation.day), m_targets.coveringMps).biggestWeekM;
        if (biggestM == 0) {
            return;
        }
        const double leftM = weeklyGrowth * biggestM - metresRunIn(m_logbook, sixDaysBefore());
        const int leastMin =
            std::max(shortestWorkoutMin, allowedDurations(m_logbook, day.main->type, m_situation.day).shortMin);
        while (day.main->durationMin - 5 >= leastMin && spellOut(*day.main, m_targets).distanceM > leftM) {
            day.main->durationMin -= 5;
            day.label = DurationLabel::Short;
            day.reason = PlanReason::LoadLimit;
        }
        if (m_situation.schedule.source == WeekSource::Irregular &&
            isOneRunTooMany(*day.main, weeklyGrowth * biggestM)) {
            day = rest(PlanReason::LoadLimit);
        }
    }

    /// Our advice never raises our own flags. Where one is up already, its rule has decided the day.
    void keepWithinLoad(IntendedDay& day) const
    {
        const auto isTooMuch = [&] {
            double tss = 0;
            for (const PlannedSession& session : sessionsOf(day)) {
                tss += expectedTss(session, m_targets);
            }
            return wouldRaiseLoadFlag(m_logbook, m_situation.day, loadMargin * tss);
        };
        if (std::ranges::any_of(m_situation.flags, &Flag::isUrgent)) {
            return;
        }
        while (isTooMuch()) {
            day.reason = PlanReason::LoadLimit;
            day.label = DurationLabel::Short;
            if (!day.seconds.empty()) {
                day.seconds.pop_back();
            } else if (day.main->type.kind == WorkoutKind::Long && day.main->shape != SessionShape::Steady) {
                day.main->shape = SessionShape::Steady;
            } else if (!shorten(*day.main, 5)) {
                day = rest(PlanReason::LoadLimit);
                return;
            }
        }
    }

    [[nodiscard]] Phase phaseOf(const IntendedDay& day) const
    {
        if (day.reason == PlanReason::RaceDay && m_situation.race->race.priority == RacePriority::A) {
            return Phase::Race;
        }
        if (m_intended.phase == Phase::Taper) {
            return Phase::Taper;
        }
        if (m_situation.raceRecovery) {
            return Phase::Recovery;
        }
        const bool isRunner = intendsARun() || m_intended.isInBlock ||
                              mainSport(m_logbook, m_situation.day.addDays(-1)) == Sport::Running;
        return (m_situation.comeback && isRunner) || m_situation.isReturningFromIllness() ? Phase::Return
                                                                                          : m_intended.phase;
    }

    /// The athlete's own lengths for the type, with the one that was chosen as it was prescribed.
    [[nodiscard]] AllowedDurations allowedAround(const Prescription& chosen) const
    {
        AllowedDurations allowed = allowedDurations(m_logbook, *chosen.type, m_situation.day);
        allowed.longMin = chosen.label == DurationLabel::Long ? std::optional(chosen.durationMin) : std::nullopt;
        if (chosen.label == DurationLabel::Short) {
            allowed.shortMin = chosen.durationMin;
            allowed.standardMin = std::max(allowed.standardMin, chosen.durationMin);
        } else if (chosen.label == DurationLabel::Standard) {
            allowed.standardMin = chosen.durationMin;
            allowed.shortMin = std::min(allowed.shortMin, chosen.durationMin);
        }
        return allowed;
    }

    /// A day off that only habit calls for leaves a fresh athlete free to do a little.
    [[nodiscard]] std::optional<int> optionalEasyMin() const
    {
        constexpr int littleMin = 30;
        const Situation& now = m_situation;
        const bool isFree = now.fatigue && now.fatigue->band == FormBand::Fresh &&
                            now.schedule.source != WeekSource::Athlete && !now.followsDemandingDay && !now.race &&
                            !now.raceRecovery && !now.isReturningFromIllness() && !now.pain && !now.comeback &&
                            now.feel.value_or(feelRange.high) > highestLowFeel &&
                            std::ranges::none_of(now.flags, &Flag::callsForEasingOff);
        const WorkoutType easy{mainSport(m_logbook, now.day.addDays(-1)), WorkoutKind::Easy};
        return isFree ? std::optional(std::min(littleMin, allowedDurations(m_logbook, easy, now.day).standardMin))
                      : std::nullopt;
    }

    const Logbook& m_logbook;
    const Situation& m_situation;
    const TrainingTargets& m_targets;
    const IntendedDay& m_intended;
};

} // namespace

Prescription prescribe(const Logbook& logbook, const Situation& situation, const TrainingTargets& targets,
                       const IntendedDay& intended)
{
    return DayRules(logbook, situation, targets, intended).prescription();
}

} // namespace debrief
