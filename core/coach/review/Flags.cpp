#include "coach/review/Flags.h"

#include "coach/planning/Pain.h"
#include "coach/review/Events.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr int leastHistoryDays = 28;
/// Ratios of loads mean nothing near zero: a week below this is never a spike, nor a base to drop from.
constexpr double leastWeeklyTss = 100;
constexpr double spikeOverFitness = 1.3;
constexpr double spikeOverBiggestWeek = 1.4;
constexpr double dropUnderFitness = 0.7;
constexpr double mostHardShare = 0.40;
constexpr int fewestWorkoutsForIntensity = 3;
constexpr int longGapDays = 21;
constexpr int quietAfterEventDays = 21;

struct Evidence {
    const Logbook& logbook;
    const Schedule& schedule;
    Recovery recovery; ///< Says nothing where there are no nights.
    FitnessDay fitness;
    bool isLightOnPurpose;
};

struct Reading {
    double value;
    double limit;
};

std::optional<Reading> highFatigue(const Evidence& evidence)
{
    const auto tsb = evidence.fitness.tsb;
    if (!tsb || bandOf(*tsb) != FormBand::HighFatigue) {
        return std::nullopt;
    }
    return Reading{*tsb, moderateFatigueAboveTsb};
}

std::optional<Reading> volumeSpike(const Evidence& evidence)
{
    const FitnessDay& now = evidence.fitness;
    const auto isWithin = [&](double limit) { return std::round(now.sevenDayTss) <= std::round(limit); };
    const double limitByFitness = std::max(spikeOverFitness * daysPerWeek * now.ctl, leastWeeklyTss);
    if (now.daysOfHistory < leastHistoryDays || isWithin(limitByFitness)) {
        return std::nullopt;
    }
    double biggestWeek = 0;
    for (int ago = 7; ago <= 42; ++ago) {
        biggestWeek =
            std::max(biggestWeek, evidence.logbook.fitness.tssOver(daysEnding(now.day.addDays(-ago), daysPerWeek)));
    }
    const double limit = std::max(limitByFitness, spikeOverBiggestWeek * biggestWeek);
    return isWithin(limit) ? std::nullopt : std::optional(Reading{now.sevenDayTss, limit});
}

std::optional<Reading> intensityHeavy(const Evidence& evidence)
{
    const Logbook& logbook = evidence.logbook;
    ZoneSeconds zones{};
    int workouts = 0;
    for (const Outing& outing : logbook.outingsIn(daysEnding(evidence.fitness.day, daysPerWeek))) {
        if (outing.zones && outing.sport != Sport::Transition && !outing.is(WorkoutKind::Race)) {
            addZones(zones, *outing.zones);
            ++workouts;
        }
    }
    const double share = shareFromZone(zones, 3).value_or(0);
    if (workouts < fewestWorkoutsForIntensity || std::round(100 * share) <= 100 * mostHardShare) {
        return std::nullopt;
    }
    const bool restsOnEstimate =
        std::ranges::any_of(logbook.entriesIn(daysEnding(evidence.fitness.day, daysPerWeek)), [](const Entry& entry) {
            return entry.zones && entry.thresholds.isFrom(ThresholdKind::Lthr, ThresholdSource::Estimate);
        });
    return restsOnEstimate ? std::nullopt : std::optional(Reading{share, mostHardShare});
}

std::optional<Reading> longRunJump(const Evidence& evidence)
{
    const Logbook& logbook = evidence.logbook;
    for (const Outing& run : std::views::reverse(logbook.outingsIn(daysEnding(evidence.fitness.day, 2)))) {
        if (run.sport != Sport::Running || !run.is(WorkoutKind::Long) ||
            evidence.fitness.daysOfHistory < leastHistoryDays) {
            continue;
        }
        const double longestM = longestRunBeforeM(logbook, run.day, run.day);
        // The 100 m keep the distance and its limit apart when both are shown to one decimal.
        if (longestM > 0 && run.distanceM > longRunJumpFactor * longestM + 100) {
            return Reading{*run.distanceM, longRunJumpFactor * longestM};
        }
    }
    return std::nullopt;
}

template <Sport OfSport>
std::optional<Reading> longGap(const Evidence& evidence)
{
    if (!evidence.schedule.holds({OfSport, WorkoutKind::Long}) || evidence.isLightOnPurpose) {
        return std::nullopt;
    }
    const FitnessDay& now = evidence.fitness;
    qint64 days = now.daysOfHistory;
    for (const Outing& outing : evidence.logbook.outingsIn(daysEnding(now.day, now.daysOfHistory))) {
        // A race or a tempo of that length is a long workout too.
        const bool isLongAndHard =
            outing.wasHard() && outing.durationS >= (OfSport == Sport::Running ? 1.5 : 2.5) * secondsPerHour;
        if (outing.sport == OfSport && (outing.is(WorkoutKind::Long) || isLongAndHard)) {
            days = outing.day.daysTo(now.day);
        }
    }
    return days >= longGapDays ? std::optional(Reading{static_cast<double>(days), longGapDays}) : std::nullopt;
}

std::optional<Reading> volumeDrop(const Evidence& evidence)
{
    const auto limitOf = [](const FitnessDay& day) { return dropUnderFitness * daysPerWeek * day.ctl; };
    const auto isLow = [&](const FitnessDay& day) {
        return day.tsb && daysPerWeek * day.ctl >= leastWeeklyTss &&
               std::round(day.sevenDayTss) < std::round(limitOf(day));
    };
    const FitnessDay& now = evidence.fitness;
    if (evidence.isLightOnPurpose || !isLow(now) ||
        !isLow(*evidence.logbook.fitness.on(now.day.addDays(-daysPerWeek)))) {
        return std::nullopt;
    }
    return Reading{now.sevenDayTss, limitOf(now)};
}

std::optional<Reading> hrvDeclining(const Evidence& evidence)
{
    const Recovery& recovery = evidence.recovery;
    if (!recovery.isHrvDeclining) {
        return std::nullopt;
    }
    const WeekOfNights& hrv = recovery.hrvMs;
    return hrv.normal ? Reading{*recovery.hrvThreeNightMs, hrv.normal->range.low} : Reading{*hrv.lastNight, *hrv.mean};
}

std::optional<Reading> sleepDebt(const Evidence& evidence)
{
    const Recovery& recovery = evidence.recovery;
    if (!recovery.isShortOfSleep) {
        return std::nullopt;
    }
    // The way out is the athlete's own usual, where that is nearer than their need.
    const WeekOfNights& sleep = recovery.sleepHours;
    return Reading{*sleep.mean,
                   std::min(recovery.sleepNeedHours, sleep.normal ? sleep.normal->usual : recovery.sleepNeedHours)};
}

std::optional<Reading> restingHrUp(const Evidence& evidence)
{
    const Recovery& recovery = evidence.recovery;
    if (recovery.restingTrend != PulseTrend::Up) {
        return std::nullopt;
    }
    return Reading{*recovery.restingBpm.lastNight, *recovery.restingLimitBpm};
}

struct FlagRule {
    FlagKind kind;
    int priority;
    std::optional<Reading> (*read)(const Evidence&);
};

constexpr std::array flagRules{
    FlagRule{FlagKind::HighFatigue, 1, highFatigue},
    FlagRule{FlagKind::VolumeSpike, 2, volumeSpike},
    FlagRule{FlagKind::HrvDeclining, 2, hrvDeclining},
    FlagRule{FlagKind::IntensityHeavy, 3, intensityHeavy},
    FlagRule{FlagKind::SleepDebt, 3, sleepDebt},
    FlagRule{FlagKind::RestingHrUp, 3, restingHrUp},
    FlagRule{FlagKind::LongRunJump, 3, longRunJump},
    FlagRule{FlagKind::LongRunGap, 4, longGap<Sport::Running>},
    FlagRule{FlagKind::LongRideGap, 4, longGap<Sport::Cycling>},
    FlagRule{FlagKind::VolumeDrop, 5, volumeDrop},
};
static_assert(std::ranges::is_sorted(flagRules, {}, &FlagRule::priority));

/// Before a race; after a race, illness or pain; on the way back from a break; or with days blocked.
bool isMeantToBeLight(const Logbook& logbook, QDate day)
{
    const Profile& profile = logbook.profile;
    const QDate next = day.addDays(1);
    const auto isRecent = [](std::optional<qint64> days) { return days && *days <= quietAfterEventDays; };
    const auto wasComingBack = [&](int daysAgo) {
        return comebackOn(logbook, next.addDays(-daysAgo)).value_or(Comeback{}).daysBack > 0;
    };
    const std::vector<PainSpell> spells = painSpells(profile, day);
    const bool wasBlocked =
        std::any_of(profile.dayChanges.lower_bound(next.addDays(-daysPerWeek)), profile.dayChanges.lower_bound(next),
                    [](const auto& each) { return each.second.kind == DayChangeKind::Blocked; });
    return upcomingRace(profile, next) || isRecent(daysSinceRace(logbook, next)) ||
           isRecent(daysSinceIllness(logbook, next, day)) || wasBlocked ||
           std::ranges::any_of(spells,
                               [&](const PainSpell& spell) { return isRecent(spell.reported.last.daysTo(day)); }) ||
           wasComingBack(0) || wasComingBack(daysPerWeek);
}

} // namespace

double longestRunBeforeM(const Logbook& logbook, QDate day, QDate knownBefore)
{
    double longestM = 0;
    for (const Outing& outing : logbook.outingsIn({day.addDays(-30), knownBefore.addDays(-1)})) {
        longestM = std::max(longestM, outing.sport == Sport::Running ? outing.distanceM.value_or(0) : 0);
    }
    return longestM;
}

bool wouldRaiseLoadFlag(const Logbook& logbook, QDate day, double tss)
{
    const Schedule none;
    const Evidence evidence{logbook, none, {}, logbook.fitness.withLoad(day, tss), false};
    return highFatigue(evidence) || volumeSpike(evidence);
}

std::vector<Flag> raiseFlags(const Logbook& logbook, const Schedule& schedule, const std::optional<Recovery>& recovery,
                             QDate day)
{
    const Evidence evidence{logbook, schedule, recovery.value_or(Recovery{}),
                            logbook.fitness.on(day).value_or(FitnessDay{.day = day}), isMeantToBeLight(logbook, day)};
    std::vector<Flag> flags;
    for (const FlagRule& rule : flagRules) {
        if (const auto reading = rule.read(evidence)) {
            flags.push_back({rule.kind, rule.priority, reading->value, reading->limit});
        }
    }
    // Advice to do more never stands beside advice to do less.
    if (!flags.empty() && flags.front().isUrgent()) {
        std::erase_if(flags, [](const Flag& flag) { return flag.kind == FlagKind::VolumeDrop; });
    }
    return flags;
}

} // namespace debrief
