#include "coach/review/Cards.h"

#include "coach/wording/Display.h"
#include "support/Patterns.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string allTextOf(const CoachCards& cards)
{
    QStringList lines{cards.title,
                      cards.headline,
                      cards.performance.insight,
                      cards.performance.lastThree,
                      cards.heartRate.assessment,
                      cards.heartRate.efficiencyTrend,
                      cards.status.form,
                      cards.status.adherence,
                      cards.status.progression,
                      cards.tomorrow.action,
                      cards.tomorrow.target,
                      cards.tomorrow.rationale,
                      cards.tomorrow.confidenceReason};
    lines << cards.status.flags;
    for (const EyesOnItem& item : cards.eyesOn) {
        lines << item.title << item.currentValue << item.target << item.action << item.whyItMatters;
    }
    return asRead(lines.join('\n'));
}

class Cards : public testing::Test {
protected:
    /// For a workout that takes the place of today's.
    CoachCards after(const Effort& effort, Units units = Units::Metric)
    {
        log.clearSince(0);
        const WorkoutId id = log.add(effort).id;
        return writeCards(*reviewWorkout(log.logbook(), id), units, log.today);
    }

    TrainingLog log = TrainingLog::ofRegularRunner();
};

} // namespace

TEST_F(Cards, NoiseIsNotNews)
{
    const CoachCards cards = after({.paceSPerKm = 326, .bpm = 143});
    EXPECT_THAT(allTextOf(cards), AllOf(HasSubstr("That is stable"), HasSubstr("5:30 → 5:30 → 5:26 /km"),
                                        Not(ContainsPattern("faster|slower|above|Efficiency"))));
    EXPECT_TRUE(cards.eyesOn.empty());
}

TEST_F(Cards, CelebrateWhatWasEarned)
{
    const CoachCards cards = after({.paceSPerKm = 315});
    EXPECT_EQ(cards.tone, Tone::Celebratory);
    EXPECT_THAT(asRead(cards.performance.insight), HasSubstr("faster than your usual 5:30 /km"));
}

TEST_F(Cards, TheZoneComesFirstOnAnEasyRunAtAHighPulse)
{
    const CoachCards cards = after({.bpm = 160});
    EXPECT_THAT(asRead(cards.heartRate.assessment), testing::StartsWith("High for an easy effort"));
    EXPECT_NE(cards.tone, Tone::Celebratory);
}

TEST_F(Cards, TheHeadlineDoesNotPassOverFallingEfficiency)
{
    log.clearSince(1);
    log.add({.daysAgo = 1, .paceSPerKm = 338, .bpm = 144});
    const CoachCards cards = after({.paceSPerKm = 338, .bpm = 144});
    EXPECT_THAT(asRead(cards.heartRate.efficiencyTrend), HasSubstr("down again: 5%"));
    EXPECT_THAT(asRead(cards.headline), HasSubstr("cost a little more lately"));
}

TEST_F(Cards, WithoutNightsNoneSpeaksOfSleep)
{
    EXPECT_THAT(allTextOf(after({.paceSPerKm = 350, .bpm = 152})), Not(ContainsPattern("[Ss]leep|HRV|night")));
}

TEST_F(Cards, OrdinaryNightsGoUnmentioned)
{
    log.sleepAsUsual();
    EXPECT_THAT(allTextOf(after({.paceSPerKm = 350, .bpm = 152})), Not(ContainsPattern("[Ss]leep|HRV|night")));
}

TEST_F(Cards, APoorNightStandsBesideAPoorRunButDoesNotExplainIt)
{
    log.sleepAsUsual();
    log.sleep(0, {5.25, 41, 52});
    EXPECT_THAT(allTextOf(after({.paceSPerKm = 350, .bpm = 148})),
                AllOf(HasSubstr("only 5 h 15 min of sleep"), HasSubstr("alongside a low HRV the night before: 41 ms"),
                      Not(ContainsPattern("explain|caused|due to"))));
}

TEST_F(Cards, AWarningIsNeverCalledNormalAndEyesOnHoldsThreeAtMost)
{
    log.sleepAsUsual();
    for (int daysAgo = 0; daysAgo < 5; ++daysAgo) {
        log.sleep(daysAgo, {5.5, 42, 57});
    }
    const CoachCards cards = after({.minutes = 110, .paceSPerKm = 340});
    EXPECT_EQ(cards.tone, Tone::Cautious);
    EXPECT_EQ(cards.eyesOn.size(), 3);
    EXPECT_EQ(cards.status.flags.size(), 2);
    EXPECT_THAT(allTextOf(cards),
                AllOf(HasSubstr("Short sleep this week"), Not(ContainsPattern("_|is normal|steady"))));
}

TEST_F(Cards, SpeakInMilesWhenAsked)
{
    EXPECT_THAT(allTextOf(after({}, Units::Imperial)), AllOf(HasSubstr("5.1 mi at 8:51 /mi"), Not(HasSubstr("km"))));
}

TEST_F(Cards, OnlyThisMorningsAdviceIsCalledToday)
{
    const Logbook logbook = log.logbook();
    const CoachContext context = *reviewWorkout(logbook, log.workouts.at(41).id);
    const QDate dayAfter = context.outing.day.addDays(1);
    EXPECT_EQ(writeCards(context, Units::Metric, context.outing.day).tomorrow.title, "Tomorrow");
    EXPECT_EQ(writeCards(context, Units::Metric, dayAfter).tomorrow.title, "Yesterday's plan for today");
    EXPECT_EQ(writeToday(logbook, dayAfter, dayAfter).advice.title, "Today");
}

TEST_F(Cards, AnOlderWorkoutNamesTheDayThatItMeantAndNeverChanges)
{
    const WorkoutId id = log.workouts.at(41).id;
    const CoachCards now = writeCards(*reviewWorkout(log.logbook(), id), Units::Metric, log.today);
    EXPECT_THAT(asRead(now.tomorrow.title), HasSubstr("18 Jun 2026"));

    log.clearSince(10);
    EXPECT_EQ(allTextOf(writeCards(*reviewWorkout(log.logbook(), id), Units::Metric, log.day(11))), allTextOf(now));
}

TEST_F(Cards, EverySportAndSettingGetsWholeSentencesFromAnyHistory)
{
    for (const int weeks : {0, 5}) {
        for (const Sport sport : allOf<Sport>()) {
            for (const Effort& effort : {Effort{.minutes = 0.2}, Effort{.paceSPerKm = {}, .bpm = {}},
                                         Effort{.paceSPerKm = 1100, .edits = {.wasIll = true}},
                                         Effort{.minutes = 300, .powerW = 200, .edits = {.kind = WorkoutKind::Race}}}) {
                log = TrainingLog::ofRegularRunner(weeks);
                Effort varied = effort;
                varied.sport = sport;
                const CoachCards cards = after(varied);
                EXPECT_THAT(asRead(cards.headline), testing::EndsWith(".")) << keyOf(sport);
                EXPECT_THAT(allTextOf(cards), Not(ContainsPattern("%[0-9n]|nan|inf |  "))) << keyOf(sport);
            }
        }
    }
}

TEST_F(Cards, TodayMovesOnToTomorrowOnceTheWorkoutIsDone)
{
    const TodayCards done = writeToday(log.logbook(), log.today, log.today);
    EXPECT_EQ(asRead(done.done), "Long run, 1 h 30 min");
    EXPECT_EQ(done.tomorrow->action, "Rest day");

    const TodayCards next = writeToday(log.logbook(), log.day(-1), log.day(-1));
    EXPECT_FALSE(next.tomorrow);
    EXPECT_EQ(next.advice.rationale, done.tomorrow->rationale);
}

TEST(Display, RoundsTheWholeBeforeSplittingIt)
{
    EXPECT_EQ(asRead(Display(Units::Metric).paceOrSpeed(1000 / 419.7, Sport::Running)), "7:00 /km");
    EXPECT_EQ(asRead(Display::clock(3599.6)), "1:00:00");
    EXPECT_EQ(asRead(Display::duration(7190)), "2 h");
    EXPECT_EQ(asRead(Display::signedNumber(-0.3)), "0");
    EXPECT_EQ(Display::timeOfDay(QTime(7, 5, 31)), "07:05");
}

TEST(Display, ReadsAPaceOnlyIfItIsOne)
{
    EXPECT_EQ(Display::parseClock("4:30"), 270);
    EXPECT_EQ(Display::parseClock("270"), 270);
    for (const char* text : {"6:88", "", "4:3x", "-4:30"}) {
        EXPECT_FALSE(Display::parseClock(text)) << text;
    }
}

TEST(RideCards, APlainAverageIsNotCalledNormalized)
{
    TrainingLog log = TrainingLog::withThresholds();
    Recording& ride = log.add({.paceSPerKm = 120, .powerW = 180, .sport = Sport::Cycling}).recording;
    const auto insight = [&log] {
        const Logbook logbook = log.logbook();
        return asRead(writeCards(reviewWorkout(logbook, 1).value(), Units::Metric, log.today).performance.insight);
    };
    ride.summary.avgPowerW = 170;
    ride.figures.normalizedPowerW = 180;
    EXPECT_THAT(insight(), HasSubstr("a normalized power of 180 W"));
    ride.figures.normalizedPowerW.reset();
    EXPECT_THAT(insight(), HasSubstr("an average power of 170 W"));
}

} // namespace debrief::test
