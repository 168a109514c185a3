#include "coach/review/WeekReview.h"

#include "analysis/statistics/Statistics.h"

namespace debrief {
namespace {

constexpr int usualWeekCount = 6;
/// In a younger log, nearly every week is the biggest.
constexpr int leastWeeksForBests = 8;

DateRange weeksEarlier(DateRange days, int weeks)
{
    const qint64 shift = -qint64{weeks} * daysPerWeek;
    return {days.first.addDays(shift), days.last.addDays(shift)};
}

int wholeWeeksBefore(const Logbook& logbook, QDate monday)
{
    return static_cast<int>(logbook.entries.front().day.daysTo(monday) / daysPerWeek);
}

WeekVolume weekVolumeIn(const Logbook& logbook, DateRange days, Sport sport)
{
    return {volumeIn(logbook, days), volumeIn(logbook, days, sport)};
}

Volume medianVolume(const std::vector<WeekVolume>& weeks, Volume WeekVolume::*part)
{
    const auto middle = [&](auto field) {
        std::vector<double> values;
        std::ranges::transform(weeks, std::back_inserter(values),
                               [&](const WeekVolume& week) { return static_cast<double>(week.*part.*field); });
        return median(std::move(values)).value_or(0);
    };
    const auto middleCount = [&](int Volume::*field) { return static_cast<int>(std::lround(middle(field))); };
    return {middleCount(&Volume::workoutCount),
            middleCount(&Volume::outingCount),
            middleCount(&Volume::hardCount),
            middle(&Volume::distanceM),
            middle(&Volume::durationS),
            middle(&Volume::ascentM),
            middle(&Volume::tss)};
}

std::optional<WeekVolume> usualWeekOf(const Logbook& logbook, const WeekReview& review)
{
    constexpr int fewestWeeks = 3;
    const int count = std::min(usualWeekCount, wholeWeeksBefore(logbook, review.week.first));
    std::vector<WeekVolume> weeks;
    int trainedCount = 0;
    for (int back = 1; back <= count; ++back) {
        weeks.push_back(weekVolumeIn(logbook, weeksEarlier({review.week.first, review.countedTo}, back), review.sport));
        trainedCount += review.judged(weekVolumeIn(logbook, weeksEarlier(review.week, back), review.sport)) > 0 ? 1 : 0;
    }
    if (count < fewestWeeks || 2 * trainedCount <= count || review.countedTo < review.week.first) {
        return std::nullopt;
    }
    return WeekVolume{medianVolume(weeks, &WeekVolume::all), medianVolume(weeks, &WeekVolume::mainSport)};
}

bool isBestJudgedByTime(const Logbook& logbook, DateRange lately, const WeekReview& review)
{
    constexpr double leastMainShare = 0.7;
    double coachedS = 0;
    for (const Sport sport : coachedSports) {
        coachedS += volumeIn(logbook, lately, sport).durationS;
    }
    const bool lacksDistance = review.done.all.workoutCount > 0 && review.done.mainSport.distanceM == 0;
    return lacksDistance || volumeIn(logbook, lately, review.sport).durationS < leastMainShare * coachedS;
}

std::optional<WeekSize> weekSizeOf(const Logbook& logbook, const WeekReview& review)
{
    constexpr ValueRange usualShares{0.85, 1.15};
    constexpr int weeksInThreeMonths = 13;
    if (review.done.all.workoutCount == 0) {
        return WeekSize::Off;
    }
    if (!review.usual) {
        return std::nullopt;
    }
    const double done = review.judged(review.done);
    const double share = done / review.judged(*review.usual);
    if (share <= usualShares.high) {
        return share < usualShares.low ? WeekSize::Lighter : WeekSize::Usual;
    }
    const int weekCount = wholeWeeksBefore(logbook, review.week.first);
    // One more, for the part of a week in which the log began.
    for (int back = 1; back <= weekCount + 1; ++back) {
        if (review.judged(weekVolumeIn(logbook, weeksEarlier(review.week, back), review.sport)) >= done) {
            return back > weeksInThreeMonths ? WeekSize::BiggestInMonths : WeekSize::Bigger;
        }
    }
    return weekCount >= leastWeeksForBests ? WeekSize::BiggestYet : WeekSize::Bigger;
}

std::optional<WeekEvent> weekEventOf(const Logbook& logbook, const WeekReview& review)
{
    const auto liesInWeek = [&](std::optional<int> daysAgo) {
        return daysAgo && review.situation.day.addDays(-*daysAgo) >= review.week.first;
    };
    if (liesInWeek(review.situation.daysSinceIllness)) {
        return WeekEvent::Illness;
    }
    if (liesInWeek(daysSinceRace(logbook, review.situation.day))) {
        return WeekEvent::Race;
    }
    if (raceRecoveryOn(logbook, review.week.first.addDays(2))) {
        return WeekEvent::AfterRace;
    }
    return review.situation.race && review.situation.race->isTapering() ? std::optional(WeekEvent::Taper)
                                                                        : std::nullopt;
}

MomentKind momentKindOf(const BestMoment& moment)
{
    if (moment.outing.is(WorkoutKind::Race)) {
        return MomentKind::Race;
    }
    if (moment.record) {
        return MomentKind::Record;
    }
    const auto pulse = moment.comparison.isPulseDoubtful() ? std::nullopt : moment.comparison.heartRateBpm;
    const auto trend = moment.comparison.trend();
    // An easy day that was run harder is nothing to praise.
    if (trend == PerformanceTrend::Faster && pulse && pulse->direction != Direction::Higher) {
        return MomentKind::Faster;
    }
    if (trend == PerformanceTrend::Stable && pulse && pulse->direction == Direction::Lower) {
        return MomentKind::LowerPulse;
    }
    return moment.outing.wasHard() ? MomentKind::HardWork : MomentKind::Longest;
}

std::optional<BestMoment> bestMomentOf(const Logbook& logbook, const WeekReview& review)
{
    const DateRange days{review.week.first, review.countedTo};
    const auto rank = [](const BestMoment& moment) {
        return std::tuple(moment.kind, moment.race && moment.race->isBest(), isCoached(moment.outing.sport),
                          moment.outing.durationS);
    };
    std::optional<BestMoment> best;
    for (const Outing& outing : logbook.outingsIn(days)) {
        if (outing.wasIll || outing.sport == Sport::Transition || logbook.find(outing.mainId)->isTooFastToBeRun) {
            continue;
        }
        BestMoment moment{.outing = outing,
                          .comparison =
                              compareWithSimilar(logbook, static_cast<std::size_t>(&outing - logbook.outings.data())),
                          .race = reviewRace(logbook, outing)};
        moment.record = why::recordSetIn(logbook, outing);
        moment.kind = momentKindOf(moment);
        if (!best || rank(moment) > rank(*best)) {
            best = std::move(moment);
        }
    }
    return best;
}

} // namespace

Result<WeekReview> reviewWeek(const Logbook& logbook, std::optional<QDate> day, QDate today)
{
    if (logbook.entries.empty()) {
        return fail(logbook.choose(std::nullopt).error());
    }
    WeekReview review{.week =
                          periodAround(day.value_or(std::min(today, logbook.entries.back().day)), CalendarUnit::Week)};
    if (review.week.first > today) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("WeekWords", "That week has not begun."));
    }
    const bool hasTrainedToday = !logbook.entriesIn({today, today}).empty();
    review.countedTo = std::min(review.week.last, hasTrainedToday ? today : today.addDays(-1));
    review.isRecent = review.week.last.daysTo(today) <= 1;

    const DateRange days{review.week.first, review.countedTo};
    const DateRange lately{weeksEarlier(days, usualWeekCount).first, days.last};
    review.sport = mainSportIn(logbook, lately);
    review.done = weekVolumeIn(logbook, days, review.sport);
    review.bySport = volumeBySport(logbook, days);
    review.isJudgedByTime = isBestJudgedByTime(logbook, lately, review);
    review.usual = usualWeekOf(logbook, review);
    review.size = review.isOver() ? weekSizeOf(logbook, review) : std::nullopt;
    // While it is recent, from what Today knows, so that the two agree.
    review.situation =
        outlookFor(logbook, days.last.addDays(1), review.isRecent ? std::min(today, days.last.addDays(1)) : days.last)
            .situation;
    review.event = weekEventOf(logbook, review);
    review.best = bestMomentOf(logbook, review);
    review.wornOutShoe = review.isRecent ? wornOutShoe(logbook, days.last) : std::nullopt;
    return review;
}

} // namespace debrief
