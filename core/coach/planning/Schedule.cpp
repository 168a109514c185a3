#include "coach/planning/Schedule.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace debrief {
namespace {

constexpr int weeksLookedAt = 8;
constexpr int daysLookedAt = weeksLookedAt * daysPerWeek;
constexpr std::size_t fewestWeeksToInfer = 3;
/// The share of days that the inferred week must get right, as training or rest.
constexpr double leastRegularity = 0.78;
constexpr int assumedWorkoutsPerWeek = 4;

int countTraining(const Logbook& logbook, DateRange range)
{
    return static_cast<int>(std::ranges::count_if(logbook.outingsIn(range), &Outing::isTraining));
}

using OutingsByWeekday = std::array<const Outing*, daysPerWeek>;

/// The training with most load on each weekday of a span of up to seven days. Null where there was none.
OutingsByWeekday heaviestByWeekday(const Logbook& logbook, DateRange days)
{
    OutingsByWeekday week{};
    for (const Outing& outing : logbook.outingsIn(days)) {
        const Outing*& heaviest = week.at(outing.day.dayOfWeek() - 1);
        if (outing.isTraining() && (heaviest == nullptr || outing.tss > heaviest->tss)) {
            heaviest = &outing;
        }
    }
    return week;
}

const Outing* heaviestOn(const Logbook& logbook, QDate day)
{
    return heaviestByWeekday(logbook, {day, day}).at(day.dayOfWeek() - 1);
}

/// Keeps the types that share the commonest key. On a tie the lower key wins, which is the gentler kind.
template <typename Key>
void keepCommonest(std::vector<WorkoutType>& types, Key key)
{
    auto winner = key(types.front());
    std::ptrdiff_t mostCount = 0;
    for (const WorkoutType& type : types) {
        if (mostCount > 0 && key(type) == winner) {
            continue;
        }
        const auto count = std::ranges::count(types, key(type), key);
        if (count > mostCount || (count == mostCount && key(type) < winner)) {
            winner = key(type);
            mostCount = count;
        }
    }
    std::erase_if(types, [&](const WorkoutType& type) { return key(type) != winner; });
}

WorkoutType typicalOf(std::vector<WorkoutType> types)
{
    keepCommonest(types, [](WorkoutType type) { return type.sport; });
    // A day that alternates tempo and intervals is a hard day, though neither is the commonest kind.
    keepCommonest(types, [](WorkoutType type) { return std::clamp(type.kind, WorkoutKind::Easy, WorkoutKind::Tempo); });
    keepCommonest(types, [](WorkoutType type) { return type.kind; });
    return types.front();
}

/// A race says that the day is for training, but not what kind.
WorkoutType habitOf(const Outing& outing)
{
    return {outing.sport, outing.is(WorkoutKind::Race) ? WorkoutKind::Easy : outing.classification->kind};
}

/// The type of the last such outing, if the athlete does them at least every other week and one is due within
/// `earlyDays`.
template <typename Test>
std::optional<WorkoutType> dueOn(const Logbook& logbook, QDate day, int leastGapDays, int earlyDays, Test isOfKind)
{
    int count = 0;
    const Outing* last = nullptr;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day.addDays(-1), daysLookedAt))) {
        if (outing.isTraining() && std::invoke(isOfKind, outing)) {
            ++count;
            last = &outing;
        }
    }
    if (count < weeksLookedAt / 2 || last->day.daysTo(day) < std::max(leastGapDays, daysLookedAt / count - earlyDays)) {
        return std::nullopt;
    }
    return habitOf(*last);
}

bool wasDemanding(const Outing& outing)
{
    constexpr double demandingTss = 100;
    const bool wasOfUnknownKind = outing.classification->source == KindSource::Assumed;
    return outing.wasHard() || outing.is(WorkoutKind::Long) ||
           (wasOfUnknownKind && (hadHighPulse(outing) || outing.tss >= demandingTss));
}

int countTrainingDays(const Logbook& logbook, DateRange week)
{
    return daysPerWeek - static_cast<int>(std::ranges::count(heaviestByWeekday(logbook, week), nullptr));
}

/// The days of a good week of theirs, not of a middling one: holidays and colds must not shrink the plan. Under four,
/// it has room for one more, so that most days are not called rest days.
int fullWeekDays(const Logbook& logbook, QDate day)
{
    std::vector<double> counts;
    for (const DateRange& week : trainedWeeks(logbook, day)) {
        counts.push_back(countTrainingDays(logbook, week));
    }
    const auto days =
        counts.size() >= 2 ? static_cast<int>(std::lround(*quantile(std::move(counts), 0.75))) : assumedWorkoutsPerWeek;
    return days < assumedWorkoutsPerWeek ? days + 1 : days;
}

/// Many whose other days wander keep their long one for the weekend. This is the commoner of its two days, as Qt
/// numbers them, where it held the longest workout of half the weeks or more.
std::optional<int> weekendLongDay(const Logbook& logbook, QDate day)
{
    std::array<int, 1 + daysPerWeek> counts{};
    for (const DateRange& week : trainedWeeks(logbook, mondayOf(day).addDays(-1))) {
        const auto longest = std::ranges::max_element(logbook.outingsIn(week), {}, [](const Outing& outing) {
            return outing.isTraining() ? outing.durationS : 0;
        });
        ++counts.at(longest->day.dayOfWeek());
    }
    if (counts[Qt::Saturday] + counts[Qt::Sunday] < weeksLookedAt / 2) {
        return std::nullopt;
    }
    return counts[Qt::Saturday] > counts[Qt::Sunday] ? Qt::Saturday : Qt::Sunday;
}

std::optional<WorkoutType> planByRhythm(const Logbook& logbook, QDate day)
{
    constexpr int leastDaysBetweenLongOnes = 5;
    const auto isLong = [](const Outing& outing) { return outing.is(WorkoutKind::Long); };
    const int perWeek = fullWeekDays(logbook, day.addDays(-1));
    const bool followsDemandingDay = wasDemandingDay(logbook, day.addDays(-1));
    const std::optional<int> longDay = weekendLongDay(logbook, day);
    if (longDay && day.dayOfWeek() >= *longDay && !followsDemandingDay) {
        // It has to be due only by the middle of the next week, or it would wait for seven days more.
        if (const auto type = dueOn(logbook, day, leastDaysBetweenLongOnes, daysPerWeek / 2, isLong)) {
            return type;
        }
    }
    int streak = 0;
    while (streak < daysPerWeek && heaviestOn(logbook, day.addDays(-1 - streak)) != nullptr) {
        ++streak;
    }
    // Rest days are spread evenly: five workouts a week means at most three in a row.
    const bool isStreakFull = perWeek < daysPerWeek && streak * (daysPerWeek - perWeek) >= perWeek && streak > 1;
    const bool isWeekFull = countTrainingDays(logbook, daysEnding(day.addDays(-1), daysPerWeek - 1)) >= perWeek;
    if (isStreakFull || (perWeek < daysPerWeek && isWeekFull) ||
        (followsDemandingDay && perWeek <= assumedWorkoutsPerWeek)) {
        return std::nullopt;
    }
    if (!followsDemandingDay) {
        if (const auto type = longDay ? std::nullopt : dueOn(logbook, day, leastDaysBetweenLongOnes + 1, 0, isLong)) {
            return type;
        }
        const bool precedesLongDay = longDay == day.dayOfWeek() + 1;
        if (const auto type = precedesLongDay ? std::nullopt : dueOn(logbook, day, 3, 0, &Outing::wasHard)) {
            return type;
        }
    }
    return WorkoutType{mainSport(logbook, day.addDays(-1)), WorkoutKind::Easy};
}

const Outing* lastTraining(const Logbook& logbook, QDate day)
{
    const auto newestFirst = std::views::reverse(logbook.outingsIn({QDate(), day}));
    const auto last = std::ranges::find_if(newestFirst, &Outing::isTraining);
    return last == newestFirst.end() ? nullptr : &*last;
}

/// Absent where weekdays do not repeat.
std::optional<TrainingWeek> inferWeek(const Logbook& logbook, const std::vector<DateRange>& weeks)
{
    if (weeks.size() < fewestWeeksToInfer) {
        return std::nullopt;
    }
    std::array<std::vector<WorkoutType>, daysPerWeek> seen;
    std::size_t trainedDays = 0;
    for (const DateRange& week : weeks) {
        for (const Outing* outing : heaviestByWeekday(logbook, week)) {
            if (outing != nullptr) {
                std::vector<WorkoutType>& types = seen.at(outing->day.dayOfWeek() - 1);
                types.reserve(weeks.size());
                types.push_back(habitOf(*outing));
                ++trainedDays;
            }
        }
    }
    TrainingWeek inferred;
    std::size_t rightDays = 0;
    std::size_t plannedDays = 0;
    for (std::size_t weekday = 0; weekday < seen.size(); ++weekday) {
        const std::size_t trained = seen.at(weekday).size();
        rightDays += std::max(trained, weeks.size() - trained);
        if (2 * trained >= weeks.size()) {
            inferred.at(weekday) = typicalOf(std::move(seen.at(weekday)));
            plannedDays += weeks.size();
        }
    }
    // Someone who trains twice a week on any days is well predicted by "always rest", which is no plan.
    const bool repeats = static_cast<double>(rightDays) >= leastRegularity * daysPerWeek * weeks.size() &&
                         static_cast<double>(plannedDays) >= leastRegularity * trainedDays;
    return repeats ? std::optional(inferred) : std::nullopt;
}

} // namespace

std::vector<DateRange> trainedWeeks(const Logbook& logbook, QDate day)
{
    const auto fitness = logbook.fitness.on(day);
    const int wholeWeeks = std::min(weeksLookedAt, (fitness ? fitness->daysOfHistory : 0) / daysPerWeek);
    std::vector<DateRange> weeks;
    weeks.reserve(wholeWeeks);
    for (int ago = 0; ago < wholeWeeks; ++ago) {
        if (const DateRange week = daysEnding(day.addDays(qint64{-ago} * daysPerWeek), daysPerWeek);
            countTraining(logbook, week) > 0) {
            weeks.push_back(week);
        }
    }
    return weeks;
}

TrainingWeek daysOfSport(const Logbook& logbook, QDate day, Sport sport)
{
    TrainingWeek days = logbook.profile.week.value_or(TrainingWeek{});
    if (logbook.profile.week) {
        std::ranges::replace_if(
            days, [&](const auto& type) { return type && type->sport != sport; }, std::optional<WorkoutType>());
        return days;
    }
    std::array<std::vector<WorkoutType>, daysPerWeek> seen;
    std::vector<double> counts;
    for (const DateRange& week : trainedWeeks(logbook, mondayOf(day).addDays(-1))) {
        QDate last;
        counts.push_back(0);
        for (const Outing& outing : logbook.outingsIn(week)) {
            if (outing.sport == sport && outing.isTraining() && std::exchange(last, outing.day) != outing.day) {
                seen.at(outing.day.dayOfWeek() - 1).push_back(habitOf(outing));
                ++counts.back();
            }
        }
    }
    for (auto wanted = static_cast<int>(median(std::move(counts)).value_or(0)); wanted > 0; --wanted) {
        const auto commonest = std::ranges::max_element(seen, {}, std::ranges::size);
        days.at(commonest - seen.begin()) = typicalOf(std::exchange(*commonest, {}));
    }
    return days;
}

std::vector<TrainingWeek> weeksOfOtherSports(const Logbook& logbook, QDate day, Sport taken)
{
    std::vector<TrainingWeek> weeks;
    for (const Sport sport : coachedSports) {
        if (sport != taken) {
            weeks.push_back(daysOfSport(logbook, day, sport));
        }
    }
    return weeks;
}

bool followsThreeRises(const Logbook& logbook, QDate day)
{
    constexpr double leastRise = 1.01;
    std::array<double, 4> loads{}; // Newest first.
    QDate sunday = mondayOf(day).addDays(-1);
    for (double& tss : loads) {
        tss = logbook.fitness.tssOver(daysEnding(sunday, daysPerWeek));
        sunday = sunday.addDays(-daysPerWeek);
    }
    // The way back from a light week is no rise.
    const double beforeTss = logbook.fitness.tssOver(daysEnding(sunday, 4 * daysPerWeek)) / 4;
    return beforeTss > 0 && loads.at(2) > beforeTss &&
           std::ranges::adjacent_find(
               loads, [](double later, double earlier) { return later < leastRise * earlier; }) == loads.end();
}

bool hadHighPulse(const Outing& outing)
{
    constexpr double highShare = 0.4;
    return outing.zones && shareFromZone(*outing.zones, 4) > highShare;
}

bool wasDemandingDay(const Logbook& logbook, QDate day)
{
    const Outing* heaviest = heaviestOn(logbook, day);
    return heaviest != nullptr && wasDemanding(*heaviest);
}

std::optional<double> Schedule::adherence() const
{
    if (plannedPerWeek.value_or(0) == 0) {
        return std::nullopt;
    }
    return std::min(1.0, static_cast<double>(doneInSevenDays) / *plannedPerWeek);
}

bool Schedule::holds(WorkoutType type) const
{
    return std::ranges::count(week, type) > 0;
}

Schedule scheduleOn(const Logbook& logbook, QDate day)
{
    Schedule schedule{.doneInSevenDays = countTraining(logbook, daysEnding(day, daysPerWeek))};
    if (const auto& week = logbook.profile.week) {
        schedule.source = WeekSource::Athlete;
        schedule.week = *week;
        schedule.plannedPerWeek =
            static_cast<int>(std::ranges::count_if(*week, [](const auto& each) { return each.has_value(); }));
        return schedule;
    }
    const std::vector<DateRange> weeks = trainedWeeks(logbook, day);
    if (const auto week = inferWeek(logbook, weeks)) {
        schedule.source = WeekSource::Inferred;
        schedule.week = *week;
    }
    std::vector<double> counts;
    counts.reserve(weeks.size());
    for (const DateRange& week : weeks) {
        counts.push_back(countTraining(logbook, week));
    }
    if (counts.size() >= 2) {
        schedule.plannedPerWeek = static_cast<int>(*median(std::move(counts)));
    }
    return schedule;
}

std::optional<WorkoutType> plannedFor(const Logbook& logbook, const Schedule& schedule, QDate day)
{
    if (schedule.source == WeekSource::Irregular) {
        return planByRhythm(logbook, day);
    }
    return schedule.week.at(day.dayOfWeek() - 1);
}

Sport mainSport(const Logbook& logbook, QDate day)
{
    std::vector<WorkoutType> types;
    for (const Outing& outing : logbook.outingsIn(daysEnding(day, daysLookedAt))) {
        if (outing.isTraining()) {
            types.push_back(habitOf(outing));
        }
    }
    if (!types.empty()) {
        return typicalOf(std::move(types)).sport;
    }
    const Outing* last = lastTraining(logbook, day);
    return last != nullptr ? last->sport : Sport::Running;
}

std::optional<int> daysSinceTraining(const Logbook& logbook, QDate day)
{
    const Outing* last = lastTraining(logbook, day);
    return last != nullptr ? std::optional(static_cast<int>(last->day.daysTo(day))) : std::nullopt;
}

} // namespace debrief
