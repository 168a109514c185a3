#include "coach/planning/SessionLibrary.h"
#include "coach/planning/TrainingPlan.h"
#include "domain/Lengths.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

#include <random>

namespace debrief::test {
namespace {

enum class Temperament { Obeys, Skips, Overdoes, FallsIll };

/// A runner of any level who lives through a block, asking for the plan each morning.
class LivedSeason : public testing::TestWithParam<std::tuple<Temperament, int>> {
protected:
    LivedSeason()
    {
        const int runDays = 3 + seed() % 4;
        const double easyMin = between(30, 60);
        for (int daysAgo = 56; daysAgo >= 0; --daysAgo) {
            const int place = std::array{0, 5, 3, 2, 4, 1, 6}.at(daysAgo % daysPerWeek);
            const bool isTempo = place == 1 && runDays > 3;
            if (place < runDays) {
                run(log.day(daysAgo), {.minutes = easyMin * between(0.9, 1.1) * (place == 0 ? 1.6 : 1),
                                       .paceSPerKm = easyPaceSPerKm * (isTempo ? 0.86 : 1),
                                       .bpm = isTempo ? 160 : 138,
                                       .edits = {.kind = isTempo ? std::optional(WorkoutKind::Tempo) : std::nullopt}});
            }
        }
        log.profile.races = {{log.today.addDays(std::lround(between(60, 100))),
                              std::array{5000.0, marathonM, halfMarathonM, 10'000.0}.at((seed() + seed() / 4) % 4)}};
    }

    static Temperament temperament() { return std::get<0>(GetParam()); }
    static int seed() { return std::get<1>(GetParam()); }
    double between(double low, double high)
    {
        return std::lerp(low, high, static_cast<double>(random() % 1000) / 1000);
    }

    void run(QDate day, Effort effort)
    {
        effort.daysAgo = static_cast<int>(day.daysTo(log.today));
        log.add(effort);
    }

    void live(const PlanDay& day)
    {
        const double luck = between(0, 1);
        if (temperament() == Temperament::FallsIll && luck < 0.03) {
            log.profile.illDays.insert({day.day.addDays(1), day.day.addDays(2), day.day.addDays(3)});
        } else if (temperament() == Temperament::FallsIll && luck < 0.06) {
            log.profile.checkIns[day.day.addDays(1)] = {.pain = static_cast<int>(between(3, 8))};
        }
        const bool overdoes = temperament() == Temperament::Overdoes && luck < 0.25;
        if (day.sessions().empty() && overdoes) {
            run(day.day, {.paceSPerKm = 0.86 * easyPaceSPerKm, .bpm = 160, .edits = {.kind = WorkoutKind::Tempo}});
        }
        if (day.sessions().empty() || (temperament() == Temperament::Skips && luck < 0.3)) {
            return;
        }
        const PlannedSession& session = day.sessions().front();
        const double paceSPerKm = session.durationMin * secondsPerMinute / *session.distanceM * metresPerKm;
        const double slowness = between(0.98, 1.02);
        run(day.day, {.minutes = session.durationMin * (overdoes ? 1.5 : 1.0) *
                                 (session.blocks.front().steps.front().distanceM ? slowness : 1),
                      .paceSPerKm = paceSPerKm * slowness,
                      .bpm = isHard(session.type.kind) ? 152 : 138,
                      .edits = {.kind = session.type.kind}});
    }

    static void expectWithinLimits(const Logbook& logbook, const PlanDay& day)
    {
        const Situation& situation = day.outlook.situation;
        if (day.sessions().empty() || day.race) {
            return;
        }
        const PlannedSession& session = day.sessions().front();
        EXPECT_LE(session.distanceM, 1.1 * longestRunBeforeM(logbook, day.day, day.day) + 1);
        EXPECT_FALSE(isHard(session.type.kind) && situation.followsDemandingDay);
        EXPECT_FALSE(logbook.profile.illDays.contains(day.day));
        EXPECT_FALSE(situation.pain &&
                     (situation.pain->limit == PainLimit::NoRunning || session.type.kind > WorkoutKind::Easy));
    }

    static void expectAGradualWeek(const Logbook& logbook, const TrainingPlan& plan)
    {
        constexpr double roundingM = 1500;
        std::array<double, 6> weeksM{};
        const QDate eve = plan.days.front().day.addDays(-1);
        for (const Outing& outing : logbook.outingsIn(daysEnding(eve, 6 * daysPerWeek))) {
            weeksM.at(outing.day.daysTo(eve) / daysPerWeek) += *outing.distanceM;
        }
        double workS = 0;
        for (const PlanDay& day : plan.days) {
            if (!day.sessions().empty() && isHard(day.sessions().front().type.kind) && !day.race) {
                const PlannedStep& work = mainStepOf(day.sessions().front());
                workS += day.sessions().front().blocks.at(1).count *
                         (work.durationS ? *work.durationS : *work.distanceM / work.speedMps->low);
            }
        }
        EXPECT_LE(workS, 0.25 * plan.weeks.front().durationS);
        EXPECT_LE(plan.weeks.front().runM - plan.days.back().race.value_or(Race{}).distanceM,
                  1.1 * std::ranges::max(weeksM) + roundingM);
    }

    /// The present week stands. The next follows from this one's running, and may now and then tip over a limit.
    void expectNoFlap(const TrainingPlan& yesterdays, const TrainingPlan& plan)
    {
        for (const PlanDay& day : plan.days) {
            const PlanDay* before = yesterdays.on(day.day);
            if (before == nullptr || day.race) {
                continue;
            }
            const Prescription& now = day.outlook.prescription;
            const Prescription& then = before->outlook.prescription;
            if (now.type != then.type || std::abs(now.durationMin - then.durationMin) > 10) {
                EXPECT_NE(mondayOf(day.day), mondayOf(yesterdays.days.front().day))
                    << keyOf(then.reason) << ' ' << keyOf(now.reason);
                revisedOn.insert(plan.days.front().day);
            }
        }
        EXPECT_LE(revisedOn.size(), 3);
    }

    std::set<QDate> revisedOn;
    std::mt19937 random{static_cast<unsigned>(seed())};
    double easyPaceSPerKm = between(290, 420);
    TrainingLog log;
};

} // namespace

TEST_P(LivedSeason, KeepsToItsLimits)
{
    TrainingPlan yesterdays;
    for (QDate day = log.today.addDays(1); day <= log.profile.races.front().day && !HasFailure();
         day = day.addDays(1)) {
        SCOPED_TRACE(day.toString("ddd yyyy-MM-dd").toStdString());
        const Logbook logbook = log.logbook();
        const bool obeys = temperament() == Temperament::Obeys;
        const TrainingPlan plan = makePlan(logbook, day, obeys || day == mondayOf(day) ? daysPerWeek : 1);
        expectWithinLimits(logbook, plan.days.front());
        if (day == mondayOf(day)) {
            expectAGradualWeek(logbook, plan);
        }
        if (obeys) {
            for (const Flag& flag : plan.days.front().outlook.situation.flags) {
                ADD_FAILURE() << keyOf(flag.kind) << ' ' << flag.value;
            }
            expectNoFlap(yesterdays, plan);
        }
        live(plan.days.front());
        yesterdays = plan;
    }
}

INSTANTIATE_TEST_SUITE_P(Obeying, LivedSeason,
                         testing::Combine(testing::Values(Temperament::Obeys), testing::Range(0, 12)));
INSTANTIATE_TEST_SUITE_P(Straying, LivedSeason,
                         testing::Combine(testing::Values(Temperament::Skips, Temperament::Overdoes,
                                                          Temperament::FallsIll),
                                          testing::Range(12, 16)));

} // namespace debrief::test
