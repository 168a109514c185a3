#include "coach/wording/WeekWords.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::HasSubstr;

WeekCard weekCardOf(const TrainingLog& log, QDate today, std::optional<QDate> day = {})
{
    return writeWeek(reviewWeek(log.logbook(), day, today).value(), Units::Metric);
}

} // namespace

TEST(WeekInReview, ARegularWeekIsSteadyAndHasNothingToWatch)
{
    const TrainingLog log = TrainingLog::ofRegularRunner();
    const WeekCard card = weekCardOf(log, log.today.addDays(1));
    EXPECT_EQ(asRead(card.headline), "A steady week: 48.8 km, close to your usual 48.8 km.");
    EXPECT_EQ(card.bestTitle, "Tuesday: Tempo run");
    EXPECT_EQ(card.watch, "Nothing calls for a change.");
}

TEST(WeekInReview, AWeekThatIsNotOverIsHeldAgainstTheSameDays)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.clearSince(3);
    EXPECT_EQ(asRead(weekCardOf(log, log.day(3)).headline),
              "16.6 km so far. By the end of Wednesday you have usually done 16.6 km.");
    EXPECT_FALSE(reviewWeek(log.logbook(), {}, log.day(3))->size);
    log.clearSince(6);
    EXPECT_EQ(weekCardOf(log, log.day(6), log.day(6)).headline, "A new week.");
    EXPECT_FALSE(reviewWeek(log.logbook(), log.today.addDays(1), log.today));
}

TEST(WeekInReview, TheBiggestWeekHasItsRecordAndItsWarning)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.clearSince(0);
    log.add({.minutes = 150, .paceSPerKm = 340});
    const WeekCard card = weekCardOf(log, log.today);
    EXPECT_THAT(asRead(card.headline), HasSubstr("Your biggest week yet: 59.4 km"));
    EXPECT_EQ(asRead(card.best), "26.5 km, your longest yet.");
    EXPECT_EQ(card.watchedFlag, FlagKind::LongRunJump);
    EXPECT_THAT(asRead(card.watch), HasSubstr("Go easy"));
    EXPECT_THAT(asRead(weekCardOf(log, log.today.addDays(30)).watch), testing::Not(HasSubstr("Go easy")));
}

TEST(WeekInReview, AWeekLostToIllnessGetsNoBlame)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.clearSince(3);
    log.profile.illDays = {log.day(3), log.day(2)};
    const WeekCard card = weekCardOf(log, log.today.addDays(1));
    EXPECT_THAT(asRead(card.headline), HasSubstr("A lighter week"));
    EXPECT_EQ(card.remark, "You were ill, so less was right.");
    EXPECT_EQ(card.watchTitle, "Getting well");
}

TEST(WeekInReview, AUsualWeekIsNotAlsoCalledTooLittle)
{
    TrainingLog log = TrainingLog::ofRegularRunner(24);
    log.clearSince(55);
    for (int daysAgo = 49; daysAgo >= 0; daysAgo -= daysPerWeek) {
        log.add({.daysAgo = daysAgo, .minutes = 30});
    }
    const WeekReview review = reviewWeek(log.logbook(), log.today, log.today.addDays(1)).value();
    ASSERT_EQ(std::ranges::count(review.situation.flags, FlagKind::VolumeDrop, &Flag::kind), 1);
    EXPECT_NE(weekCardOf(log, log.today.addDays(1)).watchedFlag, FlagKind::VolumeDrop);
}

TEST(WeekInReview, AFirstWeekHasNoUsualAndATriathletesIsJudgedByTime)
{
    TrainingLog log = TrainingLog::ofRegularRunner(1);
    EXPECT_EQ(asRead(weekCardOf(log, log.today).headline), "48.8 km in the bank.");
    log.add({.daysAgo = 2, .minutes = 155, .paceSPerKm = 120, .sport = Sport::Cycling});
    EXPECT_THAT(asRead(weekCardOf(log, log.today).headline), HasSubstr("7 h"));
}

} // namespace debrief::test
