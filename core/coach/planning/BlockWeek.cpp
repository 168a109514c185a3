#include "coach/planning/BlockWeek.h"

#include "coach/planning/Durations.h"
#include "coach/planning/RaceDemands.h"
#include "coach/planning/RecentVolume.h"
#include "coach/planning/RunDays.h"
#include "coach/planning/SessionLibrary.h"
#include "coach/wording/Display.h"
#include "domain/Lengths.h"

namespace debrief {
namespace {

constexpr double mostOverMeanWeek = 1.25;
constexpr double lighterShare = 0.78;
constexpr double lighterLongRunShare = 0.7;
constexpr int weeksInCycle = 4;
/// The week's longest is called an easy run under this.
constexpr int shortestLongRunMin = 50;
/// Below the first, a week's only workout is a fartlek. From the second on, the long run may hold race pace.
constexpr double leastWeekForWorkoutsM = 22'000;
constexpr double leastWeekForRacePaceM = 40'000;
constexpr double leastWeekForTwoWorkoutsM = 55'000;

class WeekPlanner {
public:
    WeekPlanner(const Logbook& logbook, const Situation& situation, const TrainingTargets& targets)
        : m_logbook(logbook)
        , m_preferences(logbook.profile.preferences)
        , m_targets(targets)
        , m_race(situation.goalRace)
        , m_monday(mondayOf(situation.day))
        , m_demands(demandsOf(m_race ? m_race->distanceM : halfMarathonM))
        , m_volume(volumeBefore(logbook, m_monday, targets.coveringMps))
        // Without a race the count has no end, but it keeps the cycle turning.
        , m_weeksToPeak(m_race ? static_cast<int>(m_monday.daysTo(m_race->day) / daysPerWeek) - m_demands.taperWeeks
                               : static_cast<int>(m_monday.daysTo(latestDay()) / daysPerWeek))
        , m_turn(m_weeksToPeak + weeksInCycle)
    {
    }

    [[nodiscard]] BlockWeek plan()
    {
        m_week.phase = phase();
        m_week.isLighter = isLighterWeekDue();
        m_weekM = fullWeekM();
        m_runCount = chooseRunCount();
        m_days = layOutRuns(m_logbook, m_monday, m_runCount, workoutCount());
        m_week.otherSports = weeksOfOtherSports(m_logbook, m_monday, Sport::Running);
        addLongRun();
        addWorkouts();
        addEasyRuns();
        m_week.isGrowing =
            !m_week.isLighter && (m_weekM > 1.02 * m_volume.fullWeekM || m_longRunM > 1.05 * m_volume.usualLongRunM);
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            lighten(weekday);
        }
        return m_week;
    }

private:
    [[nodiscard]] bool builds() const
    {
        const bool hasOwnAim = m_preferences.mostWeeklyKm && m_preferences.planAim != PlanAim::Keep;
        return m_race ? m_weeksToPeak >= 0 : m_preferences.planAim == PlanAim::Build || hasOwnAim;
    }

    [[nodiscard]] double metresIn(double minutes) const { return minutes * secondsPerMinute * m_targets.coveringMps; }
    [[nodiscard]] double minutesFor(double metres) const { return metres / metresIn(1); }

    [[nodiscard]] Phase phase() const
    {
        if (!m_race) {
            return builds() ? Phase::Build : Phase::Maintain;
        }
        if (m_weeksToPeak < weeksInCycle) {
            return Phase::Specific;
        }
        return m_weeksToPeak < 2 * weeksInCycle ? Phase::Build : Phase::Base;
    }

    /// The share of its peak that an aim has reached by now, so that a far race does not mean months at the peak.
    [[nodiscard]] double shareOfPeak(double perWeek, double least) const
    {
        return m_race ? std::clamp(1 - perWeek * m_weeksToPeak, least, 1.0) : 1;
    }

    /// A week that was mostly missed was light enough.
    [[nodiscard]] bool isLighterWeekDue() const
    {
        return m_turn % weeksInCycle == weeksInCycle - 1 && m_weeksToPeak > 0 &&
               m_volume.lastWeekM > m_volume.fullWeekM / 2;
    }

    /// Before a lighter week or the taper takes its share.
    [[nodiscard]] double fullWeekM() const
    {
        const double mostM = m_preferences.mostWeeklyKm.value_or(0) * metresPerKm;
        const double aimM = (mostM > 0 ? mostM : m_demands.weeklyM) * shareOfPeak(0.015, 0.8);
        const double presentM = m_volume.fullWeekM;
        const bool hasCoped = m_volume.meanTsb > slightlyFatiguedAboveTsb;
        double weekM = presentM;
        if (!m_week.isLighter && hasCoped) {
            // What the athlete ran not long ago is regained from their biggest week, new ground from two.
            const double regainedM = std::min(m_volume.formerWeekM, weeklyGrowth * m_volume.biggestWeekM);
            if (builds()) {
                weekM = std::clamp(aimM, presentM, std::max(weeklyGrowth * presentM, regainedM));
            } else if (!m_race && m_preferences.planAim != PlanAim::Keep) {
                weekM = std::max(presentM, regainedM);
            }
        }
        // A week off holds the mean down for a month, and must not stall the way back.
        const double afterLastM =
            std::clamp(m_volume.formerWeekM, m_volume.lastWeekM, weeklyGrowth * m_volume.lastWeekM);
        weekM = std::min(weekM, std::max(mostOverMeanWeek * m_volume.meanWeekM, afterLastM));
        if (m_week.isLighter) {
            // It must come out lighter than the week that was really run, too.
            weekM = std::min(weekM, weeklyGrowth * m_volume.lastWeekM);
        }
        weekM = std::max(weekM, metresIn(3 * shortestRunMin));
        return mostM > 0 ? std::min(weekM, mostM) : weekM;
    }

    /// The athlete's limit on distance goes before their number of days.
    [[nodiscard]] int chooseRunCount() const
    {
        const double mostMin =
            m_preferences.mostWeeklyKm.value_or(1000) * metresPerKm / m_volume.speedMps / secondsPerMinute;
        return std::clamp(static_cast<int>(mostMin / shortestWorkoutMin), 2, wantedRunCount());
    }

    [[nodiscard]] int wantedRunCount() const
    {
        constexpr double mostPerRunMin = 70;
        constexpr double leastPerRunMin = 38;
        constexpr int mostAddedDays = 5;
        if (m_preferences.runDaysPerWeek) {
            return static_cast<int>(std::lround(*m_preferences.runDaysPerWeek));
        }
        if (m_logbook.profile.week) {
            const auto written = std::ranges::count_if(daysOfSport(m_logbook, m_monday, Sport::Running),
                                                       [](const auto& each) { return each.has_value(); });
            return std::max(2, static_cast<int>(written));
        }
        const int usual = usualRunDayCount(m_logbook, m_monday);
        const double weekMin = m_weekM / m_volume.speedMps / secondsPerMinute;
        if (usual < mostAddedDays && weekMin > usual * mostPerRunMin) {
            return usual + 1;
        }
        return std::clamp(static_cast<int>(weekMin / leastPerRunMin), 3, usual);
    }

    /// Race pace is no work for one whose race will be run at their easy pace.
    [[nodiscard]] bool isWorthIt(SessionShape shape) const
    {
        constexpr double leastOverEasy = 1.04;
        const auto isFast = [&](double RaceSpeeds::*speed) {
            return m_targets.race &&
                   (*m_targets.race).*speed >= leastOverEasy * m_targets.usualEasyMps.value_or(m_targets.coveringMps);
        };
        if (shape == SessionShape::TenKmPace || shape == SessionShape::Sharpener) {
            return m_targets.race && !m_targets.race->areAssumed;
        }
        if (shape == SessionShape::MarathonPace || shape == SessionShape::MarathonPaceLong) {
            return isFast(&RaceSpeeds::marathonMps);
        }
        return (shape != SessionShape::HalfMarathonPace && shape != SessionShape::FastFinish) ||
               isFast(&RaceSpeeds::halfMarathonMps);
    }

    /// The long runs on either side of the longest hold some race pace, unless the race is only a week on.
    [[nodiscard]] SessionShape longRunShape() const
    {
        const bool isDue = m_week.phase == Phase::Specific &&
                           (m_weeksToPeak == 1 || (m_weeksToPeak == -1 && m_demands.taperWeeks > 2));
        return isDue && m_weekM >= leastWeekForRacePaceM && isWorthIt(m_demands.longRun) ? m_demands.longRun
                                                                                         : SessionShape::Steady;
    }

    [[nodiscard]] int workoutCount() const
    {
        const bool isUsedToOne = m_volume.workoutCount > 0;
        if (m_week.phase == Phase::Base || m_week.phase == Phase::Maintain) {
            return isUsedToOne || m_weekM >= leastWeekForRacePaceM ? 1 : 0;
        }
        const bool hasRoom = m_weekM >= leastWeekForTwoWorkoutsM && m_runCount >= 5 && m_volume.workoutCount >= 4;
        return hasRoom && !m_week.isLighter && m_weeksToPeak >= 0 && longRunShape() == SessionShape::Steady ? 2 : 1;
    }

    void addLongRun()
    {
        const auto weekday = static_cast<int>(std::ranges::find(m_days, RunRole::Long) - m_days.begin());
        const double longestM =
            longestRunBeforeM(m_logbook, m_monday.addDays(std::min(weekday, daysPerWeek - 1)), m_monday);
        double aimM = 0;
        if (builds()) {
            aimM = std::clamp(0.3 * m_weekM, m_demands.longRunM * shareOfPeak(0.035, 0.6),
                              std::max(m_demands.longRunM, 20'000.0));
        } else if (!m_race && m_preferences.planAim == PlanAim::Gentle) {
            aimM = std::min(m_demands.longRunM, longRunJumpFactor * m_volume.usualLongRunM);
        }
        const double keptM = m_weeksToPeak < 0
                                 ? std::min(longestM, std::max(m_demands.longRunM, m_volume.usualLongRunM))
                                 : m_volume.usualLongRunM;
        // The other runs stay under it, so it must be more than an even share.
        const double leastM = 1.15 * m_weekM / m_runCount;
        // One that is set by time may come out farther than meant.
        const double growth = longestM < longRunByDistanceFromM ? longRunJumpFactor - 0.03 : longRunJumpFactor;
        // With few days, or for a marathon, it has to be more of the week.
        const double mostShare = std::max(1.3 / m_runCount, m_demands.longRunM > 30'000 ? 0.52 : 0.42);
        m_longRunM = std::min({std::max({aimM, keptM, leastM}), mostShare * m_weekM,
                               metresIn(longRunCeilingMin(m_logbook.profile, m_race)),
                               std::max(metresIn(shortestRunMin), (m_week.isLighter ? 1 : growth) * longestM)});
        m_longRunM = std::max(m_longRunM, metresIn(shortestRunMin));
        if (weekday < daysPerWeek) {
            m_week.runs.at(weekday) = longRunOf(m_longRunM, longRunShape());
        }
    }

    [[nodiscard]] SessionOutline longRunOf(double distanceM, SessionShape shape) const
    {
        const WorkoutType type{Sport::Running, WorkoutKind::Long};
        if (distanceM < longRunByDistanceFromM + 1000) {
            const int minutes = std::max(shortestRunMin, static_cast<int>(minutesFor(distanceM) + 0.01));
            return {minutes < shortestLongRunMin ? WorkoutType{} : type, SessionShape::Steady, minutes};
        }
        const double unitM = Display(m_targets.units).longDistanceUnitM();
        const double stepM = distanceM < 20 * unitM ? unitM / 2 : unitM;
        // A metre of grace keeps last week's round distance from being rounded down.
        return {type, shape, static_cast<int>(std::ceil(minutesFor(stepM * std::floor((distanceM + 1) / stepM) + 1)))};
    }

    /// With one workout a week, fast and steady ones take turns.
    [[nodiscard]] SessionShape workoutShape(int index, int count) const
    {
        using enum SessionShape;
        if (m_weekM < leastWeekForWorkoutsM) {
            return Fartlek;
        }
        if (m_week.phase == Phase::Base) {
            return std::array{CruiseIntervals, Hills, Fartlek}.at(m_turn % 3);
        }
        const bool isSpecific = m_week.phase == Phase::Specific;
        const bool isFast = count > 1 ? index == 0 : m_turn % 2 == 1;
        const int variant = (count > 1 ? m_turn + (isFast ? 1 : 0) : m_turn / 2) % 2;
        const auto fast = isSpecific ? m_demands.fast : std::array{LongRepeats, ShortRepeats};
        const auto steady = isSpecific ? m_demands.steady : std::array{Tempo, CruiseIntervals};
        const SessionShape shape = (isFast ? fast : steady).at(variant);
        if (isWorthIt(shape)) {
            return shape;
        }
        return isFast ? Fartlek : Tempo;
    }

    /// After Daniels, about a tenth of the week's distance is work at threshold, and more at marathon pace.
    [[nodiscard]] double workoutMin(SessionShape shape, int count) const
    {
        constexpr double withRecoveries = 1.3;
        double share = m_week.phase == Phase::Specific ? 0.11 : 0.095;
        share = shape == SessionShape::MarathonPace ? 0.15 : share;
        const double workMps = m_targets.race ? m_targets.race->thresholdMps : m_targets.coveringMps;
        const double workMin = withRecoveries * share * (count > 1 ? 0.85 : 1) * m_weekM / workMps / secondsPerMinute;
        return std::min({workMin + (workMin < 25 ? 15 : 25), 0.9 * minutesFor(m_longRunM), 80.0});
    }

    void addWorkouts()
    {
        const auto count = static_cast<int>(std::ranges::count(m_days, RunRole::Workout));
        int index = 0;
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            if (m_days.at(weekday) != RunRole::Workout) {
                continue;
            }
            const SessionShape shape = workoutShape(index++, count);
            const WorkoutType type{Sport::Running, kindOfShape(shape)};
            const int minutes = std::max(shortestWorkoutMin, nearestFiveMin(workoutMin(shape, count)));
            m_week.runs.at(weekday) = {type, shape, std::min(minutes, ceilingMin(m_logbook.profile, type))};
        }
    }

    /// They share what is left, with less on the days beside the long run. A blocked day's share is dropped.
    void addEasyRuns()
    {
        double leftM = m_weekM - m_longRunM;
        std::array<double, daysPerWeek> weights{};
        double weightLeft = std::max<double>(0, m_runCount - daysPerWeek + std::ranges::count(m_days, RunRole::Rest));
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            if (m_days.at(weekday) == RunRole::Workout) {
                leftM -= *spellOut(*m_week.runs.at(weekday), m_targets).distanceM;
            } else if (m_days.at(weekday) == RunRole::Easy) {
                const auto isLong = [&](int offset) {
                    return m_days.at((weekday + offset) % daysPerWeek) == RunRole::Long;
                };
                weightLeft += weights.at(weekday) = isLong(1) || isLong(daysPerWeek - 1) ? 0.7 : 1;
            }
        }
        const int mostMin = std::min(ceilingMin(m_logbook.profile, {}), nearestFiveMin(0.9 * minutesFor(m_longRunM)));
        bool wantsStrides = std::ranges::count(m_days, RunRole::Workout) < 2;
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            if (const double weight = weights.at(weekday); weight > 0) {
                const int minutes = std::min(
                    mostMin, std::max(shortestRunMin, nearestFiveMin(minutesFor(leftM) * weight / weightLeft)));
                const bool hasStrides = wantsStrides && weight == 1 &&
                                        m_days.at((weekday + daysPerWeek - 1) % daysPerWeek) != RunRole::Workout;
                m_week.runs.at(weekday) = {{}, hasStrides ? SessionShape::Strides : SessionShape::Steady, minutes};
                wantsStrides = wantsStrides && !hasStrides;
                leftM -= metresIn(minutes);
                weightLeft -= weight;
            }
        }
    }

    /// Takes a lighter week's or the taper's share off a day. Intensity stays.
    void lighten(int weekday)
    {
        std::optional<SessionOutline>& run = m_week.runs.at(weekday);
        const auto daysToGo =
            m_race ? static_cast<int>(m_monday.addDays(weekday).daysTo(m_race->day)) : farthestRaceDays;
        const bool isTaper = daysToGo >= 0 && daysToGo <= m_demands.taperDays();
        if (!run || (!isTaper && !m_week.isLighter)) {
            return;
        }
        const double share = isTaper ? m_demands.taperShares.at(daysToGo / daysPerWeek) : lighterShare;
        const WorkoutKind kind = run->type.kind;
        if (kind == WorkoutKind::Long && daysToGo >= daysPerWeek) {
            run = longRunOf((isTaper ? share - 0.07 : lighterLongRunShare) * m_longRunM, run->shape);
        } else if (isHard(kind) && (daysToGo >= daysPerWeek || (daysToGo >= 3 && isWorthIt(SessionShape::Sharpener)))) {
            const SessionShape shape = daysToGo < daysPerWeek ? SessionShape::Sharpener : run->shape;
            run = {{Sport::Running, kindOfShape(shape)},
                   shape,
                   std::max(shortestWorkoutMin, nearestFiveMin((share + 0.08) * run->durationMin))};
        } else {
            const int mostMin = daysToGo <= 1 ? shortestRunMin : 3 * shortestRunMin;
            const SessionShape shape =
                daysToGo == 1 || run->shape == SessionShape::Strides ? SessionShape::Strides : SessionShape::Steady;
            const int minutes = std::max(shortestRunMin, nearestFiveMin(share * run->durationMin));
            run = {{}, shape, daysToGo < daysPerWeek ? std::min(minutes, mostMin) : minutes};
        }
    }

    const Logbook& m_logbook;
    const Preferences& m_preferences;
    const TrainingTargets& m_targets;
    const std::optional<Race>& m_race;
    QDate m_monday;
    RaceDemands m_demands;
    RecentVolume m_volume;
    int m_weeksToPeak; ///< 0 in the last week before the taper, and negative in it.
    int m_turn;        ///< Counts down with the weeks, and is never negative.
    double m_weekM = 0;
    double m_longRunM = 0;
    int m_runCount = 0;
    RunDays m_days{};
    BlockWeek m_week;
};

/// After weeks of little running, the habits of before would be far too much at once.
bool isRebuilding(const Logbook& logbook, const Situation& situation, const TrainingTargets& targets)
{
    const RecentVolume volume = volumeBefore(logbook, mondayOf(situation.day), targets.coveringMps);
    return volume.meanWeekM < 0.6 * std::max(volume.fullWeekM, volume.formerWeekM) && !situation.comeback &&
           !situation.isOnBreak() && !logbook.profile.week &&
           mainSport(logbook, situation.day.addDays(-1)) == Sport::Running;
}

} // namespace

std::optional<BlockWeek> blockWeekOf(const Logbook& logbook, const Situation& situation, const TrainingTargets& targets)
{
    const Preferences& preferences = logbook.profile.preferences;
    const bool hasOwnWay = preferences.planAim == PlanAim::Build || preferences.longRunDay || preferences.mostWeeklyKm;
    const auto isRunner = [&] {
        return std::ranges::any_of(logbook.outingsIn(daysEnding(situation.day.addDays(-1), 12 * daysPerWeek)),
                                   isTrainingRun);
    };
    const bool isWanted = situation.goalRace || preferences.runDaysPerWeek || (hasOwnWay && isRunner()) ||
                          isRebuilding(logbook, situation, targets);
    if (!isWanted || !hasHistoryToPlan(logbook, situation.day)) {
        return std::nullopt;
    }
    return WeekPlanner(logbook, situation, targets).plan();
}

int longRunCeilingMin(const Profile& profile, const std::optional<Race>& goalRace)
{
    constexpr int forAMarathonMin = 200;
    const WorkoutType type{Sport::Running, WorkoutKind::Long};
    const bool isMarathon = goalRace && demandsOf(goalRace->distanceM).longRun == SessionShape::MarathonPaceLong;
    return isMarathon && !profile.ceilingsMin.contains(type) ? forAMarathonMin : ceilingMin(profile, type);
}

} // namespace debrief
