#include "services/sync/IntervalsCalendar.h"

#include "remote/intervals/WorkoutText.h"
#include "services/IntervalsFixture.h"
#include "services/athlete/Settings.h"
#include "support/Patterns.h"

namespace debrief::test {
namespace {

using testing::HasSubstr;

PlannedSession fiveKilometreRepeats()
{
    const PlannedStep repeat{.distanceM = 1000, .speedMps = ValueRange{4, 1000.0 / 240}};
    return {{{Sport::Running, WorkoutKind::Intervals}, SessionShape::LongRepeats, 50},
            10'000,
            {{1, {{.role = StepRole::WarmUp, .durationS = 900, .heartRateBpm = ValueRange{110, 140}}}},
             {5, {repeat, {.role = StepRole::Recovery, .durationS = 90}}},
             {1, {{.role = StepRole::CoolDown, .distanceM = 400}}}}};
}

PlannedSession sessionOfOneStep(Sport sport, const PlannedStep& step)
{
    return {{{sport, WorkoutKind::Easy}, SessionShape::Steady, 40}, 7000, {{1, {step}}}};
}

TEST(IntervalsWorkoutText, SpellsStepsAndRepeatsWithOneKindOfTarget)
{
    const WorkoutText text = writeWorkoutText(fiveKilometreRepeats(), "Speed.", Units::Metric, {4, 160});
    EXPECT_EQ(text.description, "Speed.\n\n- 15m intensity=warmup\n\n5x\n- 1km 4:10-4:00/km Pace\n"
                                "- 90s intensity=recovery\n\n- 400mtr intensity=cooldown");
    EXPECT_EQ(text.target, "PACE");
    EXPECT_EQ(text.stepCount, 4);
}

TEST(IntervalsWorkoutText, SpellsEachTargetInTheAthletesUnits)
{
    const auto spelt = [](Sport sport, const PlannedStep& step, std::optional<double> lthr = 160) {
        return writeWorkoutText(sessionOfOneStep(sport, step), {}, Units::Imperial, {4, lthr}).description;
    };
    EXPECT_EQ(spelt(Sport::Running, {.distanceM = 3218.688, .speedMps = ValueRange{1609.344 / 479.7, 1609.344 / 425}}),
              "- 2mi 8:00-7:05/mi Pace");
    EXPECT_EQ(spelt(Sport::Swimming, {.distanceM = 91.44, .speedMps = ValueRange{0.9144, 1.016}}),
              "- 91mtr 1:40-1:30/100y Pace");
    EXPECT_EQ(spelt(Sport::Cycling, {.durationS = 5400, .powerW = ValueRange{200, 220}}), "- 90m 200-220w");
    const PlannedStep byPulse{.durationS = 2400, .heartRateBpm = ValueRange{120, 144}};
    EXPECT_EQ(spelt(Sport::Running, byPulse), "- 40m 75-90% LTHR");
    EXPECT_EQ(spelt(Sport::Running, byPulse, std::nullopt), "- 40m");
}

TEST(IntervalsWorkoutText, KeepsARemarkFromBeingReadAsSteps)
{
    const PlannedSession easy = sessionOfOneStep(Sport::Running, {.durationS = 600});
    EXPECT_EQ(writeWorkoutText(easy, " - - 400m\r\n- 1h Z5\n\n9x", Units::Metric, {}).description,
              "400m - 1h Z5 9×\n\n- 10m");
}

class IntervalsCalendar : public IntervalsFixture {
protected:
    IntervalsCalendar()
    {
        for (int ahead = 0; ahead < daysPerWeek; ++ahead) {
            week.push_back({.day = today().addDays(ahead)});
        }
        sessionsOn(0) = {fiveKilometreRepeats()};
        sessionsOn(6) = {fiveKilometreRepeats(), sessionOfOneStep(Sport::Cycling, {.durationS = 2400})};
    }

    std::vector<PlannedSession>& sessionsOn(std::size_t ahead) { return week.at(ahead).outlook.prescription.sessions; }

    Result<SentPlan> send()
    {
        intervals.server.forgetRequests();
        IntervalsClient client(access());
        return sendToIntervals(client, week, Units::Metric);
    }

    /// The external ids, in order.
    [[nodiscard]] QString calendar() const
    {
        QStringList ids;
        for (const auto& [id, event] : intervals.events) {
            ids << textOf(event.at("external_id"));
        }
        ids.sort();
        return ids.join(' ');
    }

    std::vector<PlanDay> week;
};

TEST_F(IntervalsCalendar, SendsEachSessionOnceAndThenOnlyWhatChanged)
{
    EXPECT_THAT(send().value().text().toStdString(), MatchesPattern("Sent 3 session.* to intervals.icu."));
    EXPECT_EQ(calendar(), "debrief-2026-06-25-1 debrief-2026-07-01-1 debrief-2026-07-01-2");
    EXPECT_EQ(intervals.events.at(3).at("type"), "Ride");
    EXPECT_EQ(intervals.events.at(3).at("start_date_local"), "2026-07-01T00:00:00");
    EXPECT_EQ(send().value().text(), "Your plan at intervals.icu is up to date.");
    EXPECT_TRUE(intervals.server.requests("bulk").empty());

    sessionsOn(0).front().blocks[1].count = 4;
    sessionsOn(6).pop_back();
    EXPECT_THAT(send().value().text().toStdString(), MatchesPattern("Sent 1 new or changed .* Removed 1 .*"));
    EXPECT_EQ(calendar(), "debrief-2026-06-25-1 debrief-2026-07-01-1");
    EXPECT_THAT(intervals.events.at(1).at("description").get<std::string>(), HasSubstr("\n4x\n"));
}

TEST_F(IntervalsCalendar, LeavesThePastAndWhatIsNotItsOwnAlone)
{
    intervals.addEvent(today(), nullptr, "debrief-2026-06-25-1");
    intervals.addEvent(today(), "coach-debrief-7", "Hills");
    intervals.addEvent(today().addDays(-1), "debrief-2026-06-24-1", "Easy run");
    const auto others = intervals.events;
    ASSERT_TRUE(send());
    sessionsOn(0).clear();
    sessionsOn(6).clear();
    EXPECT_EQ(send().value().removed, 3);
    EXPECT_EQ(intervals.events, others);
}

TEST_F(IntervalsCalendar, LeavesNoCopiesWhereTheServiceDoesNotReplaceAndAFailureComesBetween)
{
    intervals.upserts = false;
    ASSERT_TRUE(send());
    const QString sent = calendar();
    sessionsOn(0).front().blocks[1].count = 4;
    intervals.server.script({{.delivery = Delivery::Dropped}, {429, {}, {{"Retry-After", "0"}}}, {500}}, "bulk-delete");
    EXPECT_EQ(send().error().code, ErrorCode::Unreachable);
    EXPECT_EQ(send().value().saved, 0);
    EXPECT_EQ(calendar(), sent);
    EXPECT_THAT(intervals.events.at(4).at("description").get<std::string>(), HasSubstr("\n4x\n"));
}

TEST_F(IntervalsCalendar, WritesNothingUnlessItCanReadTheCalendarAndBelievesOnlyThat)
{
    intervals.server.script({{.body = "null"}}, "events");
    EXPECT_EQ(send().error().code, ErrorCode::Refused);
    EXPECT_TRUE(intervals.server.requests("bulk").empty());
    intervals.server.script({{.body = "[null]"}}, "bulk");
    EXPECT_THAT(send().error().message.toStdString(), HasSubstr("did not keep the session of Thu 25 Jun"));
}

TEST_F(IntervalsCalendar, SaysWhatKeepsASessionFromTheWatch)
{
    ASSERT_TRUE(send());
    intervals.athlete.update({{"coros_upload_workouts", false}, {"sportSettings", nullptr}});
    intervals.events.at(1)["workout_doc"]["steps"].erase(0);
    intervals.events.at(2)["push_errors"] = Json::parse(R"([{"service":"COROS","message":"Too many"}])");
    std::vector<std::string> warnings;
    for (const SentPlan sent = send().value(); const QString& warning : sent.warnings) {
        warnings.push_back(warning.toStdString());
    }
    EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("threshold pace for Run"), HasSubstr("Upload planned"),
                                               HasSubstr("misread the steps of Thu 25"), HasSubstr("COROS: Too many")));
}

TEST_F(IntervalsCalendar, KeepsARacesNameOutOfTheSteps)
{
    week[0].race = Race{.day = today(), .distanceM = 10'000, .name = "Town 10K\n9x\n- 400m"};
    sessionsOn(0).front().type.kind = WorkoutKind::Race;
    EXPECT_TRUE(send().value().warnings.isEmpty());
    EXPECT_EQ(intervals.events.at(1).at("name"), "Town 10K 9x - 400m");
    EXPECT_THAT(intervals.events.at(1).at("description").get<std::string>(), testing::Not(HasSubstr("Town")));
}

TEST_F(IntervalsCalendar, FollowsASyncOnlyWhereTheAthleteAskedForThat)
{
    intervals.addRuns(today().addDays(-1), 30);
    ASSERT_FALSE(syncIntervals().error);
    EXPECT_TRUE(intervals.server.requests("events").empty());

    ASSERT_TRUE(saveSettingText(*database, "send_plan_to_intervals", "on", {}));
    intervals.server.script({{422}}, "bulk");
    EXPECT_THAT(syncIntervals().summary().toStdString(), HasSubstr("your plan was not sent"));
    const ServiceReport report = syncIntervals();
    EXPECT_THAT(report.summary().toStdString(), testing::StartsWith("intervals.icu: nothing new. Sent "));
    EXPECT_TRUE(report.workouts.warnings.empty());
    EXPECT_GE(intervals.events.size(), 5U);
    EXPECT_EQ(syncIntervals().summary(), "intervals.icu: nothing new.");
}

} // namespace
} // namespace debrief::test
