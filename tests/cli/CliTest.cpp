#include "CommandLine.h"
#include "services/athlete/Settings.h"
#include "store/Recordings.h"
#include "support/CourseGpx.h"
#include "support/Patterns.h"

#include <QDir>
#include <QRegularExpression>

namespace debrief::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

} // namespace

TEST_F(CommandLine, ARebuildShowsItsProgressOnce)
{
    importDailyRuns(3);
    const auto database = Database::open(folder.filePath("log.sqlite")).value();
    for (const auto& [id, recording] : allRecordings(*database)) {
        saveRecording(*database, id, recording, 0);
    }
    isOnTerminal = true;
    EXPECT_EQ(call("list_activities").at("total"), 3);
    EXPECT_THAT(err, HasSubstr("Updating workouts 3/3"));
    ASSERT_EQ(run({"today"}), ExitCode::Success);
    EXPECT_THAT(err, Not(HasSubstr("Updating")));
}

TEST_F(CommandLine, AFileBecomesCards)
{
    importDailyRuns(20);
    ASSERT_EQ(run({"coach"}), ExitCode::Success);
    EXPECT_THAT(out, AllOf(HasSubstr("You ran 3.6 km at 5:33 /km."), HasSubstr("HR & Efficiency"),
                           HasSubstr("7 workouts in seven days"), HasSubstr("Tomorrow"), Not(HasSubstr("(s)"))));
    ASSERT_EQ(run({"coach", "1"}), ExitCode::Success);
    EXPECT_THAT(out, HasSubstr("The day after: Wed 10 Jun 2026"));
}

TEST_F(CommandLine, WhyPrintsTheToolsAnswerAndItsWaterfall)
{
    importDailyRuns(17);
    const std::string insight = call("analyze_performance_why").at("insight");
    ASSERT_EQ(run({"why"}), ExitCode::Success);
    EXPECT_THAT(out, AllOf(HasSubstr(insight.substr(0, insight.find(". "))), HasSubstr("Unexplained"),
                           HasSubstr("Based on 16 workouts"), HasSubstr("Tomorrow: ")));
    EXPECT_EQ(run({"why", "--metric", "mood"}), ExitCode::WrongUsage);
    EXPECT_EQ(run({"why", "999"}), ExitCode::Failure);
}

TEST_F(CommandLine, TodayIsTheAthletesDateNotTheUtcOne)
{
    importDailyRuns(1);
    ASSERT_EQ(run({"today"}), ExitCode::Success);
    EXPECT_THAT(out, HasSubstr("Done today"));
    EXPECT_EQ(call("get_today").at("date"), "2026-06-28");
    EXPECT_EQ(call("list_activities").at("activities").at(0).at("start_time"), "2026-06-28T00:30:00+09:00");
}

TEST_F(CommandLine, EveryToolGivesAWorkoutTheSameLoad)
{
    importDailyRuns(1);
    ASSERT_EQ(run({"set", "threshold_pace", "4:10"}), ExitCode::Success);
    const auto tss = call("get_activity", R"({"activity_id": 1})").at("tss");
    EXPECT_NEAR(tss.get<double>(), 18.75, 0.06);
    EXPECT_EQ(call("list_activities").at("activities").at(0).at("tss"), tss);
    EXPECT_EQ(call("get_training_load").at("days").back().at("tss"), tss);
    EXPECT_EQ(call("get_coach_context").at("workout").at("tss"), tss);
}

TEST_F(CommandLine, ToolsStayInSiUnitsAndLeaveOutWhatIsUnknown)
{
    importDailyRuns(1);
    ASSERT_EQ(run({"set", "units", "imperial"}), ExitCode::Success);
    const auto activity = call("get_activity", R"({"activity_id": 1})");
    EXPECT_EQ(activity.at("distance_m"), 3600);
    EXPECT_FALSE(activity.contains("normalized_power"));
    EXPECT_FALSE(call("get_coach_context").contains("recovery"));
    EXPECT_FALSE(call("get_training_load").at("days").back().contains("tsb"));
    EXPECT_THAT(call("get_coach_cards").at("performance").at("insight"), HasSubstr("mi"));
}

TEST_F(CommandLine, ListsInPagesNewestFirst)
{
    importDailyRuns(5);
    const auto page = call("list_activities", R"({"limit": 2, "offset": 1, "to": "2026-06-27"})");
    EXPECT_EQ(page.at("total"), 4);
    ASSERT_EQ(page.at("activities").size(), 2);
    EXPECT_EQ(page.at("activities").at(0).at("date"), "2026-06-26");
    EXPECT_EQ(call("list_activities", R"({"sport": "cycling"})").at("total"), 0);
}

TEST_F(CommandLine, ABadFileFailsTheRunButTheRestIsKept)
{
    const Activity activity = record({{.seconds = 600}});
    EXPECT_EQ(run({"import", save("bad.fit", "not a workout"), save("good.fit", encodeFit({&activity, 1}))}),
              ExitCode::Failure);
    EXPECT_THAT(out + err, AllOf(HasSubstr("bad.fit"), HasSubstr("1 added"), HasSubstr("1 failed")));
    EXPECT_EQ(call("list_activities").at("total"), 1);
}

TEST_F(CommandLine, WrongUsageExitsWithTwoAndSaysWhatIsRight)
{
    const std::vector<std::pair<QStringList, const char*>> cases{
        {{}, "Usage"},
        {{"dance"}, "no command \"dance\""},
        {{"set", "ftp"}, "KEY VALUE"},
        {{"today", "--years", "2"}, "Usage"},
        {{"set", "ftp", "250", "--from", "28/6/2026"}, "YYYY-MM-DD"},
        {{"set", "units", "metric", "--from", "2026-06-28"}, "Only a threshold"},
        {{"call", "get_tomorrow"}, "get_today"},
        {{"call", "get_today", "{"}, "JSON"},
        {{"call", "get_today", R"({"day": "2026-06-28"})"}, "date"},
        {{"call", "get_today", R"({"date": "2026-02-30"})"}, "YYYY-MM-DD"},
        {{"call", "list_activities", R"({"limit": -1})"}, "limit"},
        {{"call", "list_activities", R"({"sport": "chess"})"}, "running"},
    };
    for (const auto& [words, hint] : cases) {
        EXPECT_EQ(run(words), ExitCode::WrongUsage) << words.join(' ').toStdString();
        EXPECT_THAT(err, HasSubstr(hint));
        EXPECT_EQ(out, "");
    }
}

TEST_F(CommandLine, TheManualPageHasEveryCommandOptionAndKey)
{
    QFile file(DEBRIEF_MANUAL_PAGE);
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QString page = QString::fromUtf8(file.readAll()).remove(QRegularExpression(R"(\\f[BIR]|\\)"));
    ASSERT_EQ(run({"--help"}), ExitCode::Success);
    int commands = 0;
    const QRegularExpression synopsis(R"(^  (\S.*?)(  |$))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : synopsis.globalMatch(QString::fromStdString(out))) {
        EXPECT_THAT(page.toStdString(), HasSubstr(".TP\n" + match.captured(1).toStdString() + '\n'));
        ++commands;
    }
    EXPECT_EQ(commands, page.section(".SH COMMANDS", 1).section(".SH", 0, 0).count(".TP"));
    for (const QString& key : settingKeys()) {
        EXPECT_THAT(page.toStdString(), HasSubstr(key.toStdString()));
    }
}

TEST_F(CommandLine, CorrectsAWorkoutAndTakesThatBack)
{
    importDailyRuns(1);
    const auto activity = [&] { return call("get_activity", R"({"activity_id": 1})"); };
    ASSERT_EQ(run({"edit", "1", "--kind", "Tempo", "--manual-tss", "42.5", "--note", "Windy"}), ExitCode::Success)
        << err;
    ASSERT_EQ(run({"edit", "1", "--was-ill", "yes", "--kind", "auto"}), ExitCode::Success) << err;
    EXPECT_EQ(activity()["corrections"], nlohmann::json({{"manual_tss", 42.5}, {"was_ill", true}}));
    EXPECT_EQ(activity()["note"], "Windy");

    EXPECT_EQ(run({"edit", "1", "--note", "Lost", "--temperature-c", "80"}), ExitCode::WrongUsage);
    EXPECT_THAT(err, HasSubstr("between -50 and 55 °C"));
    EXPECT_EQ(run({"edit", "1"}), ExitCode::WrongUsage);
    EXPECT_EQ(activity()["note"], "Windy");

    ASSERT_EQ(run({"edit", "1", "--reset"}), ExitCode::Success);
    EXPECT_FALSE(activity().contains("corrections") || activity().contains("note"));
}

TEST_F(CommandLine, CropsAWorkoutAndUndoesThat)
{
    importDailyRuns(1);
    const auto activity = [&] { return call("get_activity", R"({"activity_id": 1})"); };
    EXPECT_EQ(run({"edit", "1", "--undo"}), ExitCode::Failure);
    ASSERT_EQ(run({"edit", "--crop", "60", "11:00", "1", "--shoe", "Blue pair", "--effort", "7"}), ExitCode::Success)
        << err;
    EXPECT_EQ(activity()["duration_s"], 600);
    EXPECT_EQ(activity()["corrections"]["crop_s"], nlohmann::json({60, 660}));
    EXPECT_EQ(call("list_activities", R"({"search": "blue june 2026"})")["total"], 1);
    EXPECT_EQ(call("list_activities", R"({"search": "blue may"})")["total"], 0);

    for (const QStringList& nonsense :
         {QStringList{"--crop", "0", "9000"}, {"--crop", "60"}, {"--distance-km", "-5"}, {"--sport", "polo"}}) {
        EXPECT_EQ(run(QStringList{"edit", "1"} + nonsense), ExitCode::WrongUsage) << err;
    }
    ASSERT_EQ(run({"edit", "1", "--undo"}), ExitCode::Success);
    EXPECT_EQ(activity()["duration_s"], 1200);
    EXPECT_FALSE(activity().contains("shoe"));
}

TEST_F(CommandLine, KeepsShoesAndAddsUpTheLog)
{
    importDailyRuns(9);
    ASSERT_EQ(run({"shoe", "Blue", "--default", "--from", "2026-06-21", "--earlier-km", "680"}), ExitCode::Success);
    EXPECT_THAT(out, HasSubstr("Blue · 709 km of 700 km"));
    const nlohmann::json totals = call("get_totals", R"({"from": "2026-06-22", "to": "2099-01-01"})");
    ASSERT_EQ(totals["periods"].size(), 1);
    EXPECT_EQ(totals["periods"][0]["count"], 7);
    EXPECT_EQ(totals["shoes"][0]["distance_m"], totals["total"]["distance_m"]);
    EXPECT_EQ(call("get_week_review")["is_over"], true);
    EXPECT_EQ(call("get_records")["records"][0]["kind"], "farthest");
    EXPECT_EQ(call("get_duration_curve")["season"]["points"][0]["pace"], 333);

    for (const auto& [command, words] : {std::pair("today", "time for a new pair"),
                                         {"week", "25.2 km in the bank"},
                                         {"totals", "25.2 km"},
                                         {"records", "Longest run"}}) {
        EXPECT_EQ(run({command}), ExitCode::Success) << err;
        EXPECT_THAT(out, HasSubstr(words));
    }
    for (const QStringList& nonsense : {QStringList{"shoe", "--retire"},
                                        {"shoe", "Blue", "--limit-km", "far"},
                                        {"shoe", "Blue", "--from", "2026-06-01"},
                                        {"week", "2026-06-29"},
                                        {"week", "June"},
                                        {"totals", "--period", "day"}}) {
        EXPECT_EQ(run(nonsense), ExitCode::WrongUsage) << err;
    }
}

TEST_F(CommandLine, AddsAWorkoutOnItsLocalDay)
{
    ASSERT_EQ(run({"add", "2026-06-27T00:30", "--sport", "strength", "--minutes", "60", "--effort", "3"}),
              ExitCode::Success)
        << err;
    const nlohmann::json added = call("get_activity", R"({"activity_id": 1})");
    EXPECT_EQ(added["start_time"], "2026-06-27T00:30:00+09:00");
    EXPECT_EQ(added["tss"], 40);
    EXPECT_FALSE(added.contains("surface"));

    EXPECT_EQ(run({"add", "yesterday", "--sport", "running", "--minutes", "30"}), ExitCode::WrongUsage);
    EXPECT_THAT(err, HasSubstr("2026-06-16T18:00"));
    EXPECT_EQ(run({"add", "2026-06-20T07:00", "--sport", "running"}), ExitCode::WrongUsage);
    EXPECT_THAT(err, HasSubstr("--minutes"));
}

TEST_F(CommandLine, PredictsARaceOrSaysWhyNot)
{
    EXPECT_FALSE(call("predict_race", R"({"distance_km": 5})").contains("time_s"));
    ASSERT_EQ(run({"predict"}), ExitCode::Success);
    EXPECT_THAT(out, HasSubstr("Too little recent running"));

    importDailyRuns(8);
    const nlohmann::json said = call("predict_race", R"({"distance_km": 3.6})");
    EXPECT_NEAR(said["time_s"].get<double>(), 1200 / 1.03, 5);
    EXPECT_LT(said["range_s"][0], said["time_s"]);
    ASSERT_EQ(run({"predict", "42.2"}), ExitCode::Success);
    EXPECT_THAT(out,
                AllOf(HasSubstr("Marathon: "), HasSubstr("No race is behind it"), HasSubstr("Endurance limits it")));
    EXPECT_EQ(run({"predict", "100"}), ExitCode::WrongUsage);
}

TEST_F(CommandLine, SplitsARaceOnTheFlatOrOnACourse)
{
    EXPECT_EQ(run({"splits"}), ExitCode::WrongUsage);
    EXPECT_EQ(run({"splits", "10", "--time", "soon"}), ExitCode::WrongUsage);
    EXPECT_EQ(run({"splits", "10", "--course", folder.filePath("missing.gpx")}), ExitCode::Failure);
    ASSERT_EQ(run({"splits", "--time", "50:00", "--course", save("hill.gpx", CourseGpx{}.file())}), ExitCode::Success);
    EXPECT_THAT(out, AllOf(HasSubstr("10K in 50:00"), HasSubstr("60 m up"), HasSubstr("+29 m")));

    EXPECT_FALSE(call("race_splits", R"({"distance_km": 5})").contains("splits"));
    const nlohmann::json said = call("race_splits", R"({"distance_km": 5, "time_s": 1500, "units": "imperial"})");
    EXPECT_EQ(said["splits"][0]["elapsed_s"], 483);
    EXPECT_EQ(said["splits"].size(), 4);
}

TEST_F(CommandLine, SpeaksTheSavedLanguage)
{
    importDailyRuns(20);
    ASSERT_EQ(run({"set", "language", "ja"}), ExitCode::Success);
    ASSERT_EQ(run({"coach"}), ExitCode::Success);
    EXPECT_THAT(out, AllOf(HasSubstr("明日"), HasSubstr("2026年6月28日"), Not(ContainsPattern("[a-z]{4}"))));

    ASSERT_EQ(run({"set", "language", "en"}), ExitCode::Success);
    ASSERT_EQ(run({"coach"}), ExitCode::Success);
    EXPECT_THAT(out, HasSubstr("Sun 28 Jun 2026"));
}

TEST_F(CommandLine, AnEmptyLogSaysWhatToDo)
{
    EXPECT_EQ(run({"coach"}), ExitCode::Failure);
    EXPECT_THAT(err, HasSubstr("Import some first"));
    EXPECT_EQ(call("get_today").at("confidence"), "low");
}

TEST_F(CommandLine, TheDemoNeverMixesWithRealTraining)
{
    importDailyRuns(1);
    EXPECT_NE(run({"demo"}), ExitCode::Success);
    EXPECT_EQ(call("list_activities").at("total"), 1);
}

TEST_F(CommandLine, EveryToolDescribesItsArguments)
{
    ASSERT_EQ(run({"tools"}), ExitCode::Success);
    const auto tools = nlohmann::json::parse(out).at("tools");
    EXPECT_GE(tools.size(), 8);
    for (const auto& tool : tools) {
        EXPECT_GT(tool.at("description").get<std::string>().size(), 30) << tool.at("name");
        for (const auto& property : tool.at("input_schema").at("properties")) {
            EXPECT_FALSE(property.at("description").get<std::string>().empty()) << tool.at("name");
        }
    }
}

TEST_F(CommandLine, ImportNamesWhatATableLeavesUnsaid)
{
    const QString table = save("Activities.csv", "Activity Type,Date,Distance,Time\nRunning,6/4/2026 7:10,5,0:45:00\n");
    EXPECT_EQ(run({"import", table}), ExitCode::Failure);
    EXPECT_THAT(err, AllOf(HasSubstr("“6/4/2026 7:10” in row 2"), HasSubstr("--dates month-first")));
    EXPECT_EQ(run({"import", table, "--units", "furlongs"}), ExitCode::WrongUsage);

    EXPECT_EQ(run({"import", table, "--dates", "month-first"}), ExitCode::Success);
    EXPECT_THAT(err, HasSubstr("your settings: kilometres"));
    EXPECT_EQ(run({"import", table, "--dates", "month-first", "--units", "imperial"}), ExitCode::Success);
    EXPECT_NEAR(call("list_activities").at("activities").at(0).at("distance_m").get<double>(), 8047, 1);
}

TEST_F(CommandLine, AnExceptionBecomesAnError)
{
    QString text;
    QTextStream stream(&text);
    const Clock broken = []() -> QDateTime { throw std::out_of_range("no clock"); };
    EXPECT_EQ(runCli({"debrief-cli", "--db", folder.filePath("log.sqlite"), "today"}, {stream, stream, broken}),
              ExitCode::Failure);
    EXPECT_THAT(text.toStdString(), HasSubstr("A fault in Debrief stopped this (no clock)"));
}

} // namespace debrief::test
