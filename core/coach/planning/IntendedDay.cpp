#include "coach/planning/IntendedDay.h"

#include "coach/planning/Durations.h"
#include "coach/planning/RaceDemands.h"

#include <utility>

namespace debrief {
namespace {

std::optional<int> taperDaysToGo(const Situation& situation)
{
    const auto& race = situation.goalRace;
    const auto daysToGo = race ? static_cast<int>(situation.day.daysTo(race->day)) : 0;
    return race && daysToGo <= demandsOf(race->distanceM).taperDays() ? std::optional(daysToGo) : std::nullopt;
}

/// A type of workout at the athlete's own length. Hard runs vary from day to day and week to week.
SessionOutline habitualOutline(const Logbook& logbook, WorkoutType type, QDate day, DurationLabel label)
{
    using enum SessionShape;
    const AllowedDurations allowed = allowedDurations(logbook, type, day);
    SessionOutline outline{type, Steady, label == DurationLabel::Short ? allowed.shortMin : allowed.standardMin};
    outline.durationMin = label == DurationLabel::Long ? *allowed.longMin : outline.durationMin;
    const qint64 turn =
        type.sport == Sport::Running ? mondayOf(day).toJulianDay() / daysPerWeek + day.dayOfWeek() / 4 : 0;
    if (type.kind == WorkoutKind::Tempo) {
        outline.shape = turn % 2 == 0 ? Tempo : CruiseIntervals;
    } else if (isHard(type.kind)) {
        outline.type.kind = WorkoutKind::Intervals;
        outline.shape = std::array{LongRepeats, ShortRepeats, Fartlek}.at(turn % 3);
    }
    return outline;
}

/// What those weeks hold on that weekday, the most demanding first.
std::vector<WorkoutType> typesOn(const std::vector<TrainingWeek>& weeks, QDate day)
{
    std::vector<WorkoutType> types;
    for (const TrainingWeek& week : weeks) {
        if (const auto& type = week.at(day.dayOfWeek() - 1)) {
            types.push_back(*type);
        }
    }
    std::ranges::stable_sort(types, std::greater(), &WorkoutType::kind);
    return types;
}

std::vector<WorkoutType> otherSportsOn(const Logbook& logbook, QDate day, Sport taken)
{
    return typesOn(weeksOfOtherSports(logbook, day, taken), day);
}

void addSeconds(IntendedDay& intended, const Logbook& logbook, QDate day, std::span<const WorkoutType> types)
{
    for (const WorkoutType& type : types) {
        intended.seconds.push_back(habitualOutline(logbook, {type.sport, WorkoutKind::Easy}, day,
                                                   std::min(intended.label, DurationLabel::Standard)));
    }
}

IntendedDay dayOfBlock(const Logbook& logbook, const Situation& situation, const BlockWeek& block)
{
    const QDate day = situation.day;
    const std::optional<int> daysToGo = taperDaysToGo(situation);
    IntendedDay intended{.main = block.runs.at(day.dayOfWeek() - 1),
                         .label = daysToGo || block.isLighter ? DurationLabel::Short : DurationLabel::Standard,
                         .reason = block.isLighter ? PlanReason::LighterWeek : PlanReason::Planned,
                         .phase = daysToGo ? Phase::Taper : block.phase,
                         .isLighterWeek = block.isLighter,
                         .isInBlock = true};
    std::vector<WorkoutType> others = typesOn(block.otherSports, day);
    if (daysToGo && *daysToGo <= 3) {
        others.clear();
    }
    // A long or hard ride takes its day from an easy run.
    if (!others.empty() && (!intended.main || (intended.main->type.kind <= WorkoutKind::Easy &&
                                               others.front().kind >= WorkoutKind::Long))) {
        WorkoutType type = others.front();
        type.kind = daysToGo ? std::min(type.kind, WorkoutKind::Easy) : type.kind;
        if (const auto run = std::exchange(intended.main, habitualOutline(logbook, type, day, intended.label))) {
            intended.seconds.push_back(*run);
        }
        others.erase(others.begin());
    }
    addSeconds(intended, logbook, day, others);
    if (!intended.main) {
        intended.reason = PlanReason::Planned;
    } else if (daysToGo) {
        intended.reason = PlanReason::Taper;
    }
    return intended;
}

/// Whether the last six days hold as many hard workouts as a week of the athlete's does.
bool hasHadHardShare(const Logbook& logbook, QDate day)
{
    constexpr int habitWeeks = 8;
    const auto countIn = [&](int days) {
        return static_cast<double>(
            std::ranges::count_if(logbook.outingsIn(daysEnding(day.addDays(-1), days)), &Outing::wasHard));
    };
    return countIn(daysPerWeek - 1) >= std::max(2.0, std::round(countIn(habitWeeks * daysPerWeek) / habitWeeks));
}

std::optional<WorkoutType> habitualType(const Logbook& logbook, const Situation& situation, Sport usualSport)
{
    const auto type = plannedFor(logbook, situation.schedule, situation.day);
    if (situation.schedule.source == WeekSource::Athlete) {
        return type;
    }
    if (!type && situation.isOnBreak()) {
        return WorkoutType{usualSport, WorkoutKind::Easy};
    }
    constexpr int daysOffBeforeAnEasyOne = 5;
    if (type && isHard(type->kind) &&
        (situation.daysOff >= daysOffBeforeAnEasyOne || hasHadHardShare(logbook, situation.day))) {
        return WorkoutType{type->sport, WorkoutKind::Easy};
    }
    if (type && type->kind <= WorkoutKind::Easy && situation.schedule.source == WeekSource::Irregular) {
        if (const auto others = otherSportsOn(logbook, situation.day, type->sport); !others.empty()) {
            return WorkoutType{others.front().sport, WorkoutKind::Easy};
        }
    }
    return type;
}

IntendedDay dayOfHabit(const Logbook& logbook, const Situation& situation, const Progression& progression)
{
    const std::optional<int> daysToGo = taperDaysToGo(situation);
    IntendedDay intended{.reason = daysToGo ? PlanReason::Taper : PlanReason::RestDay,
                         .phase = daysToGo ? Phase::Taper : Phase::Maintain,
                         .isLighterWeek = progression.until == HoldUntil::AfterLighterWeek};
    auto type = habitualType(logbook, situation, progression.subject.sport);
    if (!type) {
        return intended;
    }
    if (daysToGo) {
        // Volume falls but intensity stays, until the last days.
        intended.label = DurationLabel::Short;
        if (*daysToGo <= (type->kind == WorkoutKind::Long ? 5 : 3)) {
            type->kind = std::min(type->kind, WorkoutKind::Easy);
        }
    } else if (intended.isLighterWeek) {
        intended.label = DurationLabel::Short;
        intended.reason = PlanReason::LighterWeek;
    } else if (progression.state == ProgressionState::Building && type == progression.subject) {
        intended.label = DurationLabel::Long;
        intended.reason = PlanReason::Building;
    } else {
        intended.reason = PlanReason::Routine;
    }
    intended.main = habitualOutline(logbook, *type, situation.day, intended.label);
    if (situation.schedule.source == WeekSource::Inferred && !daysToGo) {
        addSeconds(intended, logbook, situation.day, otherSportsOn(logbook, situation.day, type->sport));
    }
    return intended;
}

} // namespace

IntendedDay intendedDay(const Logbook& logbook, const Situation& situation, const Progression& progression,
                        const std::optional<BlockWeek>& block)
{
    IntendedDay intended = block ? dayOfBlock(logbook, situation, *block) : dayOfHabit(logbook, situation, progression);
    const auto& changes = logbook.profile.dayChanges;
    if (const auto change = changes.find(situation.day); change != changes.end()) {
        const DayChangeKind kind = change->second.kind;
        intended.main = change->second.session;
        intended.label = std::min(intended.label, DurationLabel::Standard);
        intended.reason = kind == DayChangeKind::Blocked ? PlanReason::Blocked : PlanReason::Skipped;
        intended.reason = kind == DayChangeKind::Moved ? PlanReason::Moved : intended.reason;
        // A move takes only the main session away.
        if (kind == DayChangeKind::Moved && !intended.main && !intended.seconds.empty()) {
            intended.main = intended.seconds.front();
            intended.reason = PlanReason::Planned;
        }
        std::erase_if(intended.seconds, [&](const SessionOutline& second) {
            return !intended.main || second.type.sport == intended.main->type.sport;
        });
    }
    return intended;
}

} // namespace debrief
