#include "coach/review/Cards.h"
#include "coach/why/Answers.h"
#include "support/Patterns.h"
#include "support/Recorder.h"
#include "support/Speaking.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// In the athlete's language, as plurals are resolved by its translation.
class Debrief : public testing::Test {
protected:
    [[nodiscard]] CoachCards newestCards() const
    {
        const Logbook logbook = log.logbook();
        return writeCards(*reviewWorkout(logbook, logbook.newest()->workout.id), log.profile.preferences.units,
                          log.today);
    }

    [[nodiscard]] why::Explanation newestExplanation() const
    {
        const Logbook logbook = log.logbook();
        return why::explain(logbook, logbook.outings.back(), why::Metric::Pace);
    }

    /// 3:37:30 half a year ago, and 3:26:00 today with a slow last third.
    void runTwoMarathons()
    {
        log.addRecorded(181, record({{.seconds = 13'050, .speedMps = 42'400.0 / 13'050, .bpm = 160}}));
        log.addRecorded(0, record({{.seconds = 7200, .speedMps = 3.75, .bpm = 165},
                                   {.seconds = 5160, .speedMps = 15'400.0 / 5160, .bpm = 155}}));
    }

    void runFourHundreds(const std::vector<int>& timesS)
    {
        std::vector<Stretch> run{{.seconds = 900, .lap = LapRole::Active}};
        for (const int seconds : timesS) {
            run.push_back({.seconds = seconds, .speedMps = 405.0 / seconds, .bpm = 160, .lap = LapRole::Active});
            run.push_back({.seconds = 90, .speedMps = 1.4, .bpm = 130, .lap = LapRole::Active});
        }
        log.addRecorded(0, record(run));
    }

    Speaking english{Language::English};
    TrainingLog log = TrainingLog::ofEasyRunner(200);
};

} // namespace

TEST_F(Debrief, ARaceLeadsWithItsTimeItsStandingAndWhereThePaceBroke)
{
    runTwoMarathons();
    EXPECT_EQ(asRead(newestCards().headline),
              "3:26:00, your best marathon by 11 minutes. Halves of 1:34 and 1:52: the pace broke after 27 km.");
    EXPECT_EQ(newestCards().tone, Tone::Celebratory);
    EXPECT_THAT(asRead(newestCards().performance.insight), HasSubstr("4:27 /km up to 27 km, and 5:35 /km from there"));
}

TEST_F(Debrief, ARaceIsHeldAgainstItsSavedGoal)
{
    runTwoMarathons();
    log.profile.races = {{.day = log.today, .distanceM = marathonM, .goalS = 12'600}};
    EXPECT_THAT(asRead(newestCards().headline), HasSubstr("You beat your goal of 3:30:00 by 4 minutes."));
    log.profile.races.front().goalS = 11'700;
    EXPECT_THAT(asRead(newestCards().headline), Not(HasSubstr("goal")));
    EXPECT_THAT(asRead(newestCards().performance.insight), HasSubstr("Your goal of 3:15:00 was 11 minutes away."));
}

TEST_F(Debrief, ASlowRaceIsListedByItsTimeAndNotCalledGentle)
{
    for (const auto& [daysAgo, minutes, bpm] : {std::tuple(121, 200.0, 165.0), {61, 205, 165}, {0, 230, 155}}) {
        log.add({.daysAgo = daysAgo, .minutes = minutes, .paceSPerKm = minutes * 60 / 42.4, .bpm = bpm});
    }
    EXPECT_THAT(asRead(newestCards().performance.lastThree), EndsWith("3:20:00 → 3:25:00 → 3:50:00"));
    EXPECT_THAT(asRead(newestCards().heartRate.assessment), HasSubstr("10 beats below your usual 165 bpm."));
}

TEST_F(Debrief, ALegOfATriathlonTellsTheWholeRace)
{
    log.add({.minutes = 15, .paceSPerKm = 1200, .sport = Sport::Swimming}).recording.summary.isMultisportLeg = true;
    const WorkoutId swim = log.lastId;
    log.add({.minutes = 40, .paceSPerKm = 120, .sport = Sport::Cycling, .start = {7, 15}})
        .recording.summary.isMultisportLeg = true;
    log.add({.minutes = 25, .paceSPerKm = 300, .start = {7, 55}}).recording.summary.isMultisportLeg = true;
    EXPECT_EQ(asRead(writeCards(*reviewWorkout(log.logbook(), swim), Units::Metric, log.today).headline),
              "15:00 for this leg. The whole race took 1:20:00.");
}

TEST_F(Debrief, ANewRecordLeadsTheCards)
{
    log.add({.minutes = 55});
    EXPECT_EQ(asRead(newestCards().headline), "10.0 km, your longest yet.");
    log = TrainingLog::ofEasyRunner(30);
    log.add({.minutes = 55});
    EXPECT_THAT(asRead(newestCards().headline), Not(HasSubstr("longest"))) << "In a young log, most runs are";
}

TEST_F(Debrief, APulseFarBelowTheUsualIsDoubtedAndNotPraised)
{
    log.add({.bpm = 132});
    EXPECT_EQ(asRead(newestCards().headline), "Your usual pace at a heart rate 8 bpm lower: a good sign.");
    log.clearSince(0);
    log.add({.bpm = 105});
    EXPECT_THAT(asRead(newestCards().headline), Not(HasSubstr("good sign")));
    EXPECT_THAT(asRead(newestCards().heartRate.assessment), HasSubstr("more often the sensor"));
    EXPECT_EQ(newestCards().tone, Tone::Steady);
}

TEST_F(Debrief, ThePulseOfEveryLongRunIsNotCalledHighOnEstimatedZones)
{
    for (const int daysAgo : {21, 15, 7, 0}) {
        log.add({.daysAgo = daysAgo, .minutes = 75, .bpm = 172});
    }
    EXPECT_THAT(asRead(newestCards().heartRate.assessment),
                testing::AllOf(HasSubstr("stable against your usual 172 bpm"), Not(HasSubstr("High"))));
}

TEST_F(Debrief, AHardRideWithoutPowerIsNotFaultedAsAnEasyOne)
{
    log.profile = TrainingLog::withThresholds().profile;
    log.add({.minutes = 160, .paceSPerKm = 120, .bpm = 165, .sport = Sport::Cycling});
    EXPECT_EQ(asRead(newestCards().heartRate.assessment), "You averaged 165 bpm.");
}

TEST_F(Debrief, ARecoveryRunIsNeverCalledAHardEffort)
{
    log.add({.minutes = 25, .paceSPerKm = 400, .bpm = 145});
    log.workouts.back().recording.figures.heartRate = {185, {1500}};
    EXPECT_EQ(newestCards().title, "Recovery run");
    EXPECT_THAT(asRead(newestCards().headline), Not(HasSubstr("hard")));
}

TEST_F(Debrief, HillsAreNamedOnlyWhereTheyCount)
{
    log.addRecorded(0, record({{.seconds = 2400, .grade = 0.001}}));
    EXPECT_THAT(asRead(newestCards().performance.insight), StartsWith("You ran 7.2 km at 5:33 /km. That is stable"));
    EXPECT_THAT(asRead(newestCards().performance.lastThree), EndsWith("5:33 /km"));
    log.clearSince(0);
    log.addRecorded(0, record({{.seconds = 2400, .grade = 0.02}}));
    EXPECT_THAT(asRead(newestCards().headline), ContainsPattern("^Worth 5:00 /km on the flat. 30 s a km faster"));
}

TEST_F(Debrief, AFortnightInTheMountainsDoesNotSlowTheEasyPace)
{
    const auto easyRange = [&] {
        const std::optional<ValueRange> speedsMps = outlookFor(log.logbook(), log.today, log.today).prescription.output;
        return speedsMps.value_or(ValueRange{}).high;
    };
    const double before = easyRange();
    ASSERT_NEAR(1000 / before, 325, 0.5);
    log.clearSince(14);
    for (int daysAgo = 14; daysAgo >= 2; daysAgo -= 2) {
        log.addRecorded(daysAgo, record({{.seconds = 2700, .speedMps = 2.1, .grade = 0.06}}));
    }
    EXPECT_NEAR(easyRange(), before, 0.01);
}

TEST_F(Debrief, AQuickEasyRunInATaperIsNotPraised)
{
    log.add({.minutes = 40, .paceSPerKm = 312});
    EXPECT_THAT(asRead(newestCards().headline), EndsWith("Well done."));
    log.profile.races = {{log.day(-5), marathonM}};
    EXPECT_THAT(asRead(newestCards().headline), EndsWith("Save that for race day."));
}

TEST_F(Debrief, WhyHoldsATempoAgainstTemposAsItsCardDoes)
{
    for (const int daysAgo : {15, 7, 0}) {
        log.addRecorded(daysAgo, record({{.seconds = 600}, {.seconds = 1200, .speedMps = 3.7, .bpm = 165}, {500}}));
    }
    EXPECT_THAT(asRead(newestCards().performance.insight), StartsWith("The hard part was 4.4 km at 4:30 /km."));
    EXPECT_EQ(asRead(why::writeExplanation(newestExplanation(), Units::Metric).headline),
              "The same as your usual: 4:30 /km.");
}

TEST_F(Debrief, WhyHoldsATempoAgainstWhicheverRunningItIsNearerTo)
{
    const auto outcomeOf = [&](double earlierMps, double todayMps) {
        log = TrainingLog::ofEasyRunner(200);
        for (const int daysAgo : {15, 7, 0}) {
            const Stretch tempo{.seconds = 1200, .speedMps = daysAgo > 0 ? earlierMps : todayMps, .bpm = 165};
            log.addRecorded(daysAgo, record({{.seconds = 600}, tempo, {500}}));
        }
        return newestExplanation().outcome;
    };
    EXPECT_EQ(outcomeOf(3.6, 4.2), why::Outcome::HardEfforts);
    EXPECT_NE(outcomeOf(4.4, 3.5), why::Outcome::HardEfforts);
}

TEST_F(Debrief, PainIsNeverAnsweredWithNothingIsWrong)
{
    ASSERT_EQ(why::checkFatigue(log.logbook(), log.today).verdict, why::FatigueVerdict::Fine);
    log.profile.checkIns[log.today].pain = 4;
    const why::FatigueCheck check = why::checkFatigue(log.logbook(), log.today);
    EXPECT_EQ(check.verdict, why::FatigueVerdict::TakeCare);
    EXPECT_THAT(asRead(why::writeFatigue(check).body), HasSubstr("You have reported pain."));
}

TEST_F(Debrief, ARaceIsToldInJapaneseToo)
{
    runTwoMarathons();
    const Speaking japanese(Language::Japanese);
    EXPECT_THAT(asRead(newestCards().headline),
                testing::AllOf(HasSubstr("3:26:00"), HasSubstr("自己ベスト"), HasSubstr("27 km")));
}

TEST_F(Debrief, ASlowerRaceIsNotCalledABest)
{
    log.addRecorded(61, record({{.seconds = 1200, .speedMps = 5040.0 / 1200, .bpm = 178}}));
    log.addRecorded(0, record({{.seconds = 1224, .speedMps = 5040.0 / 1224, .bpm = 178}}));
    EXPECT_THAT(asRead(newestCards().headline),
                MatchesPattern("20:24 for the 5K, 24 seconds outside your best.*evenly run."));
}

TEST_F(Debrief, WhyHoldsARaceAgainstRaces)
{
    runTwoMarathons();
    const why::Explanation found = newestExplanation();
    EXPECT_EQ(found.outcome, why::Outcome::Race);
    EXPECT_NEAR(*found.changePercent, 100 * (12'360.0 / 13'050 - 1), 0.01);
    EXPECT_THAT(found.parts, testing::IsEmpty());
    EXPECT_FALSE(found.unexplainedPercent);
    EXPECT_THAT(asRead(why::writeExplanation(found, Units::Metric).body), HasSubstr("with a longest run of 8 km"));
}

TEST_F(Debrief, RepeatsLeadWithTheirCountTheirTimesAndTheLastAgainstTheFirst)
{
    runFourHundreds({85, 84, 86, 85, 87, 86, 85, 86, 87, 85});
    EXPECT_EQ(asRead(newestCards().headline), "10 × 400 m in 84 to 87 s, the last as quick as the first.");
    EXPECT_THAT(asRead(newestCards().heartRate.assessment), HasSubstr("160 bpm in the repeats"));
    EXPECT_EQ(newestExplanation().outcome, why::Outcome::HardEfforts);

    log.clearSince(0);
    runFourHundreds({82, 84, 86, 88, 91});
    EXPECT_THAT(asRead(newestCards().headline), HasSubstr("the last one 9 s slower than the first"));
}

TEST_F(Debrief, RecoveryFromAnUltraCountsFromItsFinish)
{
    log.clearSince(2);
    log.add({.daysAgo = 2, .minutes = 27 * 60, .paceSPerKm = 600, .bpm = 120});
    const Outlook today = outlookFor(log.logbook(), log.today, log.today);
    EXPECT_FALSE(today.prescription.type);
    EXPECT_EQ(today.situation.raceRecovery->dayNumber, 1);
    EXPECT_EQ(newestCards().tomorrow.day, log.today);
    EXPECT_THAT(asRead(newestCards().heartRate.assessment), testing::Not(HasSubstr("Easy")));
    EXPECT_FALSE(outlookFor(log.logbook(), log.day(1), log.day(1)).prescription.type) << "It is still under way";
}

TEST_F(Debrief, AGapInPaceHasItsUnit)
{
    log.add({.minutes = 40, .paceSPerKm = 312});
    EXPECT_THAT(asRead(newestCards().headline), testing::StartsWith("18 s a km faster than your usual"));
    log.profile.preferences.units = Units::Imperial;
    EXPECT_THAT(asRead(newestCards().performance.insight), HasSubstr("29 s a mile faster"));
    EXPECT_EQ(asRead(Display(Units::Metric).paceGap(1000.0 / 330, 1000.0 / 465, Sport::Running)), "2 min 15 s a km");
}

TEST_F(Debrief, ATypedTemperatureCountsOnTheCards)
{
    for (Workout& workout : log.workouts) {
        workout.recording.summary.avgTemperatureC = 18;
    }
    log.add({.paceSPerKm = 350, .edits = {.temperatureC = 31}}).recording.summary.avgTemperatureC = 19;
    EXPECT_THAT(asRead(newestCards().performance.insight), HasSubstr("warmer too: 31 °C"));
}

TEST_F(Debrief, SaysWhatWasSetAside)
{
    log.addRecorded(0, record({{.seconds = 1500}, {.seconds = 600, .speedMps = 0}, {.seconds = 1500}}))
        .recording.figures.repairs.gpsJumpCount = 2;
    EXPECT_EQ(asRead(newestCards().performance.setAside),
              "2 jumps of the GPS did not count. 10 min of standing and walking is left out of the pace.");
}

TEST_F(Debrief, AnEasyPaceIsTheAthletesOwnHoweverFastTheyRace)
{
    log.addRecorded(21, record({{.seconds = 1100, .speedMps = 5040.0 / 1100, .bpm = 180}}));
    log.profile.week = TrainingWeek{};
    log.profile.week->fill(WorkoutType{});
    const auto pace = writeToday(log.logbook(), log.today, log.today).advice.paceSPerKm;
    ASSERT_TRUE(pace);
    EXPECT_NEAR(pace->low, 325, 0.01);
    EXPECT_NEAR(pace->high, 355, 0.01);
}

TEST_F(Debrief, APulseThatIsAlwaysHighIsNotScoldedOnEstimatedZones)
{
    log.add({});
    for (Workout& workout : log.workouts) {
        workout.recording.summary.avgHeartRateBpm = 162;
        workout.recording.figures.heartRate.lowestBpm = 162;
    }
    const auto verdict = [&] { return reviewWorkout(log.logbook(), log.lastId)->zoneVerdict; };
    EXPECT_EQ(verdict(), ZoneVerdict::NotJudged);
    log.profile.thresholds = {{ThresholdKind::Lthr, log.day(300), 170}};
    EXPECT_EQ(verdict(), ZoneVerdict::TooHard);
}

TEST_F(Debrief, ADayOffByHabitLeavesAFreshAthleteFree)
{
    log = TrainingLog::ofRegularRunner();
    log.clearSince(5);
    log.add({.daysAgo = 3, .minutes = 20});
    const AdviceCard friday = writeToday(log.logbook(), log.day(2), log.day(2)).advice;
    EXPECT_EQ(asRead(friday.lead),
              "Friday is usually your day off. You are fresh, so 30 easy minutes would do no harm.");
    EXPECT_EQ(friday.confidence, Confidence::Medium);
}

TEST_F(Debrief, AWeekWithoutAPatternIsNotMostlyRest)
{
    log = {};
    int restCount = 0;
    int cardCount = 0;
    const std::array gapsDays{1, 3, 2, 1, 4, 2, 2, 3, 1, 2, 4};
    for (int daysAgo = 150; daysAgo >= 0; daysAgo -= gapsDays.at(log.workouts.size() % gapsDays.size())) {
        log.add({.daysAgo = daysAgo});
        if (daysAgo < 90) {
            ++cardCount;
            restCount += newestCards().tomorrow.type ? 0 : 1;
        }
    }
    EXPECT_LT(2 * restCount, cardCount);
}

TEST_F(Debrief, EasyRunsThatBecameSlowerAndEasierAreNeitherProgressNorAStepBack)
{
    log = {};
    for (int daysAgo = 200; daysAgo >= 0; daysAgo -= 2) {
        const double eased = 1 - daysAgo / 200.0;
        log.add({.daysAgo = daysAgo,
                 .paceSPerKm = 320 + 30 * eased + 2 * (daysAgo * 7 % 11),
                 .bpm = 155 - 15 * eased + daysAgo * 5 % 13});
    }
    for (const why::Metric metric : {why::Metric::Pace, why::Metric::HeartRate}) {
        EXPECT_EQ(why::trendOf(log.logbook(), Sport::Running, metric, daysEnding(log.today, 201)).course,
                  why::Course::Stable);
    }
}

TEST_F(Debrief, WithoutAPulseARecoveryRunIsTheEasierEffort)
{
    log = {};
    for (int daysAgo = 120; daysAgo >= 0; daysAgo -= 2) {
        const bool isGentle = daysAgo % 10 == 0;
        log.add({.daysAgo = daysAgo,
                 .minutes = 40,
                 .paceSPerKm = (isGentle ? 380 : 330) + daysAgo % 7,
                 .bpm = std::nullopt});
    }
    EXPECT_THAT(asRead(why::writeExplanation(newestExplanation(), Units::Metric).body),
                HasSubstr("An easier effort made it"));
}

TEST_F(Debrief, NoModelIsStretchedBeyondItsData)
{
    for (int run = 0; Workout & workout : log.workouts) {
        workout.recording.summary.ascentM = 20 + 10 * (++run % 7);
        *workout.recording.summary.distanceM += 40 * (run % 5);
    }
    const auto predict = [&](double ascentM) {
        return why::predictPace(log.logbook(), {.day = log.today, .distanceM = 5000, .ascentM = ascentM});
    };
    EXPECT_TRUE(predict(40).paceSPerKm);
    EXPECT_FALSE(predict(1000).paceSPerKm);
    EXPECT_THAT(asRead(why::writePrediction(predict(1000), Units::Metric).body), HasSubstr("Hills"));

    log.add({.paceSPerKm = 600}).recording.summary.ascentM = 900;
    EXPECT_EQ(newestExplanation().outcome, why::Outcome::NewSetting);
}

} // namespace debrief::test
