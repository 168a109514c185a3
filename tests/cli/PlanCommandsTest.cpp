#include "CommandLine.h"
#include "store/Query.h"
#include "support/Abilities.h"
#include "support/StoredLog.h"
#include "support/WorkoutDecoder.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace debrief::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A regular runner, on the morning of Monday 29 June 2026.
class PlanCommands : public CommandLine {
protected:
    PlanCommands()
    {
        now = now.addDays(1);
        storeTraining(*Database::open(folder.filePath("log.sqlite")).value(), TrainingLog::ofRegularRunner());
        qputenv("DEBRIEF_VOLUMES", folder.filePath("watch").toLocal8Bit());
    }

    ~PlanCommands() override { qputenv("DEBRIEF_VOLUMES", "none"); }

    void mustRun(const QStringList& words) { ASSERT_EQ(run(words), ExitCode::Success) << err; }

    /// What is said where a command ends with this code.
    std::string complaintOf(const QStringList& words, ExitCode code = ExitCode::WrongUsage)
    {
        EXPECT_EQ(run(words), code) << words.join(' ').toStdString();
        return err;
    }

    nlohmann::json plannedDays() { return call("get_plan").at("days"); }

    [[nodiscard]] QByteArray bytesIn(const QString& name) const
    {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name.toStdString();
        return file.readAll();
    }

    [[nodiscard]] QStringList filesIn(const QString& name) const
    {
        return QDir(folder.filePath(name)).entryList(QDir::Files | QDir::System);
    }

    void makeFolders(const QString& name) const { ASSERT_TRUE(QDir(folder.path()).mkpath(name)); }
};

void expectStepAsPlanned(const nlohmann::json& planned, const StoredNumbers& stored)
{
    EXPECT_EQ(stored.at(1), planned.contains("distance_m") ? 1 : 0);
    EXPECT_NEAR(stored.at(2), planned.value("distance_m", 0.0) * 100 + planned.value("duration_s", 0.0) * 1000, 50);
    if (planned.contains("pace_range")) {
        EXPECT_NEAR(1e6 / stored.at(6), planned["pace_range"][0].get<double>(), 0.6);
        EXPECT_NEAR(1e6 / stored.at(5), planned["pace_range"][1].get<double>(), 0.6);
    }
}

/// Returns how many repeats there were.
int expectStepsAsPlanned(const nlohmann::json& planned, const std::vector<StoredNumbers>& stored)
{
    int repeats = 0;
    std::size_t next = 0;
    for (const nlohmann::json& step : planned) {
        const std::size_t first = next;
        for (const nlohmann::json& inner : step.value("steps", nlohmann::json::array({step}))) {
            expectStepAsPlanned(inner, stored.at(next++));
        }
        if (step.contains("repeat")) {
            EXPECT_EQ(stored.at(next).at(2), first);
            EXPECT_EQ(stored.at(next++).at(4), step.at("repeat").get<unsigned>());
            ++repeats;
        }
    }
    EXPECT_EQ(next, stored.size());
    return repeats;
}

} // namespace

TEST_F(PlanCommands, RacesAreSavedReplacedAndRemoved)
{
    mustRun({"race", "add", "2026-09-20", "21.0975", "--name", "Lake\033 Half", "--goal", "1:35:00"});
    mustRun({"race", "add", "2026-08-30", "5"});
    mustRun({"race", "add", "2026-08-30", "10", "--priority", "b"});
    mustRun({"race", "list"});
    EXPECT_THAT(out, AllOf(HasSubstr("Lake? Half"), HasSubstr("Goal 1:35:00"), HasSubstr("Tune-up (b)")));
    const nlohmann::json races = call("get_races").at("races");
    ASSERT_EQ(races.size(), 2);
    EXPECT_EQ(races[0], R"({"date": "2026-08-30", "distance_m": 10000, "priority": "b", "days_to_go": 62})"_json);
    EXPECT_EQ(call("get_plan").at("race").at("goal_s"), 5700);
    EXPECT_EQ(plannedDays().back().at("activity_type"), "race");

    mustRun({"race", "remove", "2026-09-20"});
    EXPECT_THAT(complaintOf({"race", "remove", "2026-09-20"}, ExitCode::Failure), HasSubstr("No race is saved"));
    EXPECT_EQ(call("get_races").at("races").size(), 1);
}

TEST_F(PlanCommands, WrongUsageChangesNothing)
{
    const nlohmann::json before = call("get_plan");
    const std::vector<std::pair<QString, const char*>> cases{
        {"race add 2026-09-20", "race add DATE KM"},
        {"race add 20.9.2026 10", "YYYY-MM-DD"},
        {"race add 2026-09-20 nan", "between"},
        {"race add 2026-09-20 42.195 --goal 3:30", "no time for"},
        {"race add 2026-09-20 10 --goal fast", "1:45:00"},
        {"race add 2026-09-20 10 --priority d", "a, b, c"},
        {"race list --name X", "go with add"},
        {"checkin --feel 6 --ill", "between 1 and 5"},
        {"checkin --pain 4.5", "whole number"},
        {"checkin --where calf", "--pain"},
        {"checkin --ill --well", "not both"},
        {"checkin 2027-06-29 --pain 7", "still to come"},
        {"plan skip", "skip DAY"},
        {"plan move 2026-06-30", "move DAY DAY"},
        {"plan skip 2026-06-30 --ics x.ics", "without --ics"},
        {"plan block 2026-06-30 soon", "YYYY-MM-DD"},
        {"workout 2026-06-30", "--out"},
        {"send home", "watch"},
    };
    for (const auto& [line, hint] : cases) {
        EXPECT_THAT(complaintOf(line.split(' ')), HasSubstr(hint));
    }
    EXPECT_EQ(call("get_plan"), before);
    EXPECT_TRUE(call("get_check_ins").at("days").empty());
}

TEST_F(PlanCommands, ACheckInAddsToTheDayAndChangesItAtOnce)
{
    now = now.addDays(1);
    ASSERT_NE(call("get_today").at("activity_type"), "rest");
    mustRun({"checkin", "--feel", "4"});
    mustRun({"checkin", "2026-06-30", "--pain", "7", "--where", "left calf"});
    EXPECT_THAT(out, AllOf(HasSubstr("Feel: 4 of 5"), HasSubstr("Pain: 7 of 10 (left calf)"), HasSubstr("Rest")));
    EXPECT_EQ(call("get_today").at("activity_type"), "rest");
    mustRun({"checkin", "2026-06-20", "--ill"});
    EXPECT_EQ(call("get_check_ins").at("days"), R"([{"date": "2026-06-20", "is_ill": true},
        {"date": "2026-06-30", "feel": 4, "pain": 7, "pain_place": "left calf", "is_ill": false}])"_json);

    mustRun({"checkin", "2026-06-20", "--well"});
    mustRun({"checkin", "--clear"});
    EXPECT_TRUE(call("get_check_ins").at("days").empty());
    EXPECT_NE(call("get_today").at("activity_type"), "rest");
}

TEST_F(PlanCommands, TodayTheTextAndTheToolTellOnePlan)
{
    now = now.addDays(1);
    const nlohmann::json days = plannedDays();
    ASSERT_EQ(days.size(), 28);
    ASSERT_GT(days[0].at("steps").size(), 1);
    EXPECT_EQ(call("get_today").at("steps"), days[0].at("steps"));
    EXPECT_FALSE(call("get_plan").contains("warning"));
    const std::string purpose = days[0].at("purpose");
    mustRun({"today"});
    EXPECT_THAT(out, AllOf(HasSubstr(purpose), HasSubstr("\n  - ")));
    mustRun({"plan"});
    EXPECT_THAT(out,
                AllOf(HasSubstr("Week of Mon 29 Jun 2026"), HasSubstr(purpose), HasSubstr("Fri 2026-07-03  Rest"),
                      HasSubstr("Tue 2026-06-30  " + days[0].at("title").get<std::string>()), HasSubstr("2026-07-27")));
    EXPECT_EQ(call("get_plan", R"({"from": "2026-07-01", "to": "2026-07-02"})").at("days"),
              nlohmann::json::array({days[1], days[2]}));
}

TEST_F(PlanCommands, DaysAreMovedSkippedBlockedAndReset)
{
    const nlohmann::json before = plannedDays();
    mustRun({"plan", "move", "2026-07-02", "2026-07-03"});
    EXPECT_THAT(out, AllOf(HasSubstr("Thu 2026-07-02  Rest"), Not(HasSubstr("2026-07-06"))));
    EXPECT_EQ(plannedDays()[4].at("activity_type"), before[3].at("activity_type"));
    mustRun({"plan", "skip", "2026-06-30"});
    mustRun({"plan", "block", "2026-07-07", "2026-07-09"});
    const nlohmann::json changed = plannedDays();
    for (const std::size_t index : {1U, 8U, 9U, 10U}) {
        EXPECT_EQ(changed[index].at("activity_type"), "rest") << index;
    }
    EXPECT_NE(run({"plan", "skip", "2027-01-01"}), ExitCode::Success);
    mustRun({"plan", "reset", "2026-06-29", "2026-07-09"});
    EXPECT_EQ(plannedDays(), before);
}

TEST_F(PlanCommands, EveryWorkoutFileHoldsItsDaysSteps)
{
    mustRun({"race", "add", "2026-08-02", "10"});
    const QString path = folder.filePath("day.fit");
    int repeats = 0;
    for (const nlohmann::json& day : plannedDays()) {
        if (day.at("activity_type") != "rest") {
            mustRun({"workout", QString::fromStdString(day.at("date")), "--out", path});
            repeats += expectStepsAsPlanned(day.at("steps"), WorkoutDecoder(bytesIn("day.fit")).decode().steps);
        }
    }
    EXPECT_GT(repeats, 0);
    mustRun({"import", path});
    EXPECT_THAT(out + err, AllOf(HasSubstr("1 skipped"), HasSubstr("0 failed")));
    EXPECT_THAT(complaintOf({"workout", "2026-06-29", "--out", path}, ExitCode::Failure), HasSubstr("a rest day"));
    EXPECT_THAT(complaintOf({"workout", "2026-08-03", "--out", path}, ExitCode::Failure), HasSubstr("not in the plan"));
}

TEST_F(PlanCommands, AWatchGetsTheWeekAndKnowsItAgain)
{
    makeFolders("watch/Primary/Garmin");
    EXPECT_THAT(complaintOf({"send", "watch"}, ExitCode::Failure), HasSubstr("No Garmin was found"));
    const QString inbox = "watch/Primary/Garmin/NEWFILES/";
    makeFolders(inbox);
    const auto identities = [&] {
        mustRun({"send", "watch"});
        std::set<std::string> seen;
        for (const QString& name : filesIn(inbox)) {
            const DecodedWorkout read = WorkoutDecoder(bytesIn(inbox + name)).decode();
            seen.insert(
                {std::to_string(read.fileId.at(3)), std::to_string(read.fileId.at(4)), read.texts.at(8).substr(0, 5)});
        }
        return seen;
    };
    const std::set<std::string> first = identities();
    EXPECT_THAT(out, HasSubstr("Copied 5 workout"));
    EXPECT_EQ(first.size(), 15) << "A serial number, a time and a name for each";
    const QByteArray tuesday = bytesIn(inbox + "D260630A.FIT");
    now = now.addSecs(7200);
    mustRun({"checkin", "--pain", "4"});
    EXPECT_EQ(identities(), first);
    EXPECT_NE(bytesIn(inbox + "D260630A.FIT"), tuesday);
}

TEST_F(PlanCommands, ASecondSessionOfADayGoesEverywhere)
{
    TrainingLog log = TrainingLog::ofRegularRunner(0);
    log.lastId = 100;
    for (int daysAgo = 4; daysAgo < 70; daysAgo += daysPerWeek) {
        log.add(
            {.daysAgo = daysAgo, .minutes = 30, .paceSPerKm = 1200, .sport = Sport::Swimming, .start = QTime(18, 0)});
    }
    storeTraining(*Database::open(folder.filePath("log.sqlite")).value(), log);
    mustRun({"race", "add", "2026-09-06", "10"});
    const nlohmann::json wednesday = plannedDays()[2];
    ASSERT_TRUE(wednesday.contains("second")) << wednesday;
    EXPECT_NE(wednesday.at("second").at("sport"), wednesday.at("sport"));
    makeFolders("watch/GARMIN/NewFiles");
    mustRun({"send", "watch"});
    const DecodedWorkout second = WorkoutDecoder(bytesIn("watch/GARMIN/NewFiles/D260701B.FIT")).decode();
    expectStepsAsPlanned(wednesday.at("second").at("steps"), second.steps);
    EXPECT_THAT(second.texts.at(8), testing::StartsWith("07-01b "));
    EXPECT_EQ(second.workout.at(4), 5);
    mustRun({"plan", "--ics", folder.filePath("plan.ics")});
    EXPECT_TRUE(bytesIn("plan.ics").contains("UID:debrief-plan-20260701b"));
}

TEST_F(PlanCommands, AWatchThatRefusesWritesIsReachedThroughTheDesktop)
{
    SKIP_WITHOUT(mtpAsFolders);
    makeFolders("watch/GARMIN");
    makeFolders("bin");
    save("watch/GARMIN/GarminDevice.xml", "<Device/>");
    mustRun({"send", "watch"});
    const QString name = "watch/GARMIN/NewFiles/D260630A.FIT";
    const QByteArray sent = bytesIn(name);
    const auto sendWhereWritesFail = [&] {
        QFile::remove(folder.filePath(name));
        EXPECT_TRUE(QFile::link(folder.filePath("missing/file"), folder.filePath(name)));
        return run({"send", "watch"});
    };
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", folder.filePath("bin").toLocal8Bit());
    EXPECT_EQ(sendWhereWritesFail(), ExitCode::Failure);
    EXPECT_THAT(err, HasSubstr("did not take D260630A.FIT"));
    EXPECT_FALSE(filesIn("watch/GARMIN/NewFiles").contains("D260630A.FIT"));

    QFile::setPermissions(save("bin/gio", "#!/bin/sh\n/bin/cp \"$3\" \"$4\"\n"), QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_EQ(sendWhereWritesFail(), ExitCode::Success) << err;
    EXPECT_EQ(bytesIn(name), sent);
}

TEST_F(PlanCommands, TheCalendarHasAnEventForEachSessionUnderALastingName)
{
    mustRun({"race", "add", "2026-08-02", "10", "--name", "Run, Kobe"});
    const auto uids = [&] {
        mustRun({"plan", "--ics", folder.filePath("plan.ics")});
        return QString::fromUtf8(bytesIn("plan.ics")).split("\r\n").filter(QRegularExpression("^UID:"));
    };
    const QStringList first = uids();
    const auto isSession = [](const nlohmann::json& day) { return day.at("activity_type") != "rest"; };
    EXPECT_EQ(QSet(first.begin(), first.end()).size(), std::ranges::count_if(plannedDays(), isSession));
    EXPECT_TRUE(bytesIn("plan.ics").contains("DTEND;VALUE=DATE:20260803\r\nSUMMARY:Run\\, Kobe\r\n"));
    now = now.addDays(1);
    EXPECT_EQ(uids(), first);
    EXPECT_THAT(complaintOf({"plan", "--ics", folder.filePath("no/plan.ics")}, ExitCode::Failure),
                HasSubstr("cannot be written"));
}

TEST_F(CommandLine, AnEmptyLogGetsAShortPlanThatSaysWhy)
{
    const nlohmann::json plan = call("get_plan");
    ASSERT_EQ(run({"plan"}), ExitCode::Success) << err;
    EXPECT_THAT(out, HasSubstr(plan.at("warning").get<std::string>()));
    EXPECT_LE(plan.at("days").size(), 7);
}

TEST_F(PlanCommands, WhatIsShownForThePresentDayIsStoredAndTheCardsGoByIt)
{
    const auto database = Database::open(folder.filePath("log.sqlite")).value();
    const auto storedDays = [&] { return execute(*database, "DELETE FROM advised_day"); };
    mustRun({"plan", "--date", "2026-06-30"});
    std::ignore = plannedDays();
    EXPECT_EQ(storedDays(), 0);
    makeFolders("watch/GARMIN/NewFiles");
    for (const QStringList& words : QList<QStringList>{{"today"},
                                                       {"plan"},
                                                       {"checkin", "--feel", "4"},
                                                       {"send", "watch"},
                                                       {"workout", "2026-06-30", "--out", folder.filePath("a.fit")}}) {
        mustRun(words);
        EXPECT_EQ(storedDays(), 8) << words.first().toStdString();
    }

    mustRun({"today"});
    importDailyRuns(1);
    mustRun({"coach"});
    EXPECT_THAT(out, HasSubstr("The plan had a day off here."));
    EXPECT_EQ(call("get_activity")["against_plan"]["match"], "rest_day");
    EXPECT_TRUE(call("get_coach_cards")["performance"].contains("against_plan"));
    mustRun({"checkin", "--pain", "4", "--where", "calf"});
    mustRun({"injuries"});
    EXPECT_THAT(out, AllOf(HasSubstr("Pain: calf"), HasSubstr("You ran 48.8 km")));
    EXPECT_EQ(call("get_injury_history")["spells"][0]["worst_pain"], 4);
}

} // namespace debrief::test
