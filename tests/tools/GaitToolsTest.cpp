#include "formats/fit/FitEncoder.h"
#include "services/import/Import.h"
#include "support/GaitRun.h"
#include "support/Tokens.h"
#include "tools/Registry.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GaitTools : public testing::Test {
protected:
    void add(const Activity& activity)
    {
        QFile file(m_folder.filePath(QString::number(activity.summary.startUnixS) + ".fit"));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(encodeFit({&activity, 1}));
        file.close();
        ASSERT_EQ(importPaths(*m_database, {file.fileName()}, {}).value().added, 1);
    }

    void addEventfulRun()
    {
        add(GaitRun{.spells = {{.fromS = 600, .toS = 720, .fasterMps = -0.6, .grade = 0.09},
                               {.fromS = 1520, .toS = 1620, .fasterMps = 1},
                               {.fromS = 2600, .toS = 3700, .tiredness = 0.8}}}
                .record());
    }

    [[nodiscard]] Result<Json> call(const char* tool, const char* arguments) const
    {
        return callTool(tool, Json::parse(arguments), *m_database, OriginSet::all(), QDate(2026, 6, 25));
    }

    [[nodiscard]] Json summary(const char* arguments = "{}") const
    {
        return call("detect_form_anomalies_summary", arguments).value();
    }

    [[nodiscard]] Json details(const char* arguments = "{}") const
    {
        return call("get_form_anomaly_details", arguments).value();
    }

    [[nodiscard]] std::string refusal(const char* arguments) const
    {
        const auto result = call("get_form_anomaly_details", arguments);
        return result ? "" : result.error().message.toStdString();
    }

    template <typename Value = std::string>
    [[nodiscard]] std::vector<Value> column(const char* key, const char* arguments) const
    {
        const Json answer = details(arguments);
        std::vector<Value> values;
        for (const Json& anomaly : answer.at("anomalies")) {
            values.push_back(anomaly.at(key).get<Value>());
        }
        return values;
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Database> m_database = Database::open(m_folder.filePath("form.sqlite")).value();
};

TEST_F(GaitTools, TheSummaryAddsUpAndAgreesWithTheDetails)
{
    addEventfulRun();
    const Json brief = summary();
    const Json full = details();
    const int total = brief.at("total_anomalies");
    EXPECT_EQ(full.at("total_matching"), total);
    for (const char* counts : {"summary_by_metric", "summary_by_cause", "severity_distribution"}) {
        int sum = 0;
        for (const Json& count : brief.at(counts)) {
            sum += count.get<int>();
        }
        EXPECT_EQ(sum, total) << counts;
    }
    EXPECT_EQ(brief.at("summary_by_metric").at("gct_anomalies"), 3);
    EXPECT_EQ(brief.at("temporal_clusters").at(0).at("time_window"), "00:10:00-00:15:00");
    EXPECT_EQ(brief.at("temporal_clusters").at(0).at("dominant_cause"), "elevation_change");
    EXPECT_EQ(brief.at("late_fade").at("verdict"), "faded");
    EXPECT_THAT(brief.at("recommendations").at(0).get<std::string>(), HasSubstr("late fades"));
    ASSERT_EQ(brief.at("top_severe_anomalies").size(), 5);
    for (std::size_t i = 0; i < 5; ++i) {
        for (const auto& field : brief.at("top_severe_anomalies").at(i).items()) {
            EXPECT_EQ(full.at("anomalies").at(i).at(field.key()), field.value());
        }
    }
    EXPECT_LT(summary(R"({"z_threshold": 5})").at("total_anomalies"), total);
}

TEST_F(GaitTools, TheSummaryOfARunThatSlowedHasBothParts)
{
    Activity run = GaitRun{.spells = {{.fromS = 2400, .toS = 3700, .fasterMps = -0.6}}}.record();
    run.samples.heartRateBpm = {};
    add(run);
    const Json fade = summary().at("late_fade").flatten();
    EXPECT_EQ(fade.at("/verdict"), "faded");
    EXPECT_NEAR(fade.at("/slowed/first_half/pace"), 333, 3);
    EXPECT_NEAR(fade.at("/slowed/last_quarter/pace"), 417, 4);
    EXPECT_NEAR(fade.at("/slowed/last_quarter/cadence"), 165, 1);
    EXPECT_NEAR(fade.at("/slowed/last_quarter/stride_m"), 0.87, 0.02);
    EXPECT_NEAR(fade.at("/slowed/last_quarter/gct_ms"), 282, 3);
    EXPECT_THAT(summary().at("recommendations").at(0).get<std::string>(), HasSubstr("start a little easier"));
}

TEST_F(GaitTools, AnAnomalyHasItsEvidence)
{
    addEventfulRun();
    const Json answer = details(R"({"metrics": ["directGroundContactTime"], "causes": ["elevation_change"]})");
    EXPECT_EQ(answer.at("filters_applied").at("causes"), Json::array({"elevation_change"}));
    EXPECT_TRUE(answer.at("filters_applied").at("time_range").is_null());
    const Json hill = answer.at("anomalies").at(0).flatten();
    EXPECT_NEAR(hill.at("/duration_s"), 120, 15);
    EXPECT_NEAR(hill.at("/baseline"), 255, 3);
    EXPECT_NEAR(hill.at("/cause_details/elevation_change_5s"), 1.1, 0.3);
    EXPECT_NEAR(hill.at("/cause_details/pace_change_10s"), 0, 30);
    EXPECT_TRUE(hill.contains("/cause_details/hr_drift_percent"));
    EXPECT_GT(hill.at("/cause_details/elevation_change_correlation"), 0.8);
    EXPECT_NEAR(hill.at("/context/before_30s/metric_avg"), 255, 5);
    EXPECT_NEAR(hill.at("/context/after_30s/elevation"), 526, 1);
}

TEST_F(GaitTools, FiltersSortAndLimitNeverChangeAnId)
{
    addEventfulRun();
    const auto times = column<int>("timestamp", R"({"sort_by": "timestamp"})");
    EXPECT_TRUE(std::ranges::is_sorted(times));
    EXPECT_TRUE(std::ranges::is_sorted(column<double>("z_score", "{}"), std::greater()));
    EXPECT_THAT(column<double>("z_score", R"({"z_threshold": 4})"), testing::Each(testing::Ge(4)));
    EXPECT_THAT(column<int>("timestamp", R"({"anomaly_ids": [4, 2], "sort_by": "timestamp"})"),
                ElementsAre(times.at(1), times.at(3)));
    EXPECT_THAT(column("probable_cause", R"({"metrics": ["ground_contact_time"], "time_range": [1000, 2000]})"),
                ElementsAre("pace_change"));

    const char* late = R"({"metrics": ["directGroundContactTime"], "causes": ["fatigue"]})";
    EXPECT_EQ(column<int>("timestamp", late).at(0), times.at(column<int>("anomaly_id", late).at(0) - 1));
    const Json limited = details(R"({"limit": 2})");
    EXPECT_EQ(limited.at("total_matching"), times.size());
    EXPECT_EQ(limited.at("returned_count"), 2);
    EXPECT_EQ(limited.at("anomalies").size(), 2);

    const int cadenceId = column<int>("anomaly_id", R"({"metrics": ["cadence"]})").at(0);
    EXPECT_THAT(column("metric", Json{{"anomaly_ids", {cadenceId}}}.dump().c_str()),
                ElementsAre("directDoubleCadence"));
}

TEST_F(GaitTools, AWrongArgumentIsToldWhatWouldBeRight)
{
    addEventfulRun();
    EXPECT_THAT(refusal(R"({"metrics": ["power"]})"), HasSubstr("directGroundContactTime, directVerticalOscillation"));
    EXPECT_THAT(refusal(R"({"causes": ["wind"]})"), HasSubstr("elevation_change, pace_change, fatigue, unexplained"));
    EXPECT_THAT(refusal(R"({"anomaly_ids": [1, 99]})"), HasSubstr("no anomaly 99. This run's ids are 1 to "));
    EXPECT_THAT(refusal(R"({"metrics": "cadence"})"), HasSubstr("must be a list"));
    EXPECT_THAT(refusal(R"({"time_range": [5]})"), HasSubstr("a list of 2"));
    EXPECT_THAT(refusal(R"({"time_range": [9, 5]})"), HasSubstr("must not end before"));
    EXPECT_THAT(refusal(R"({"activity_id": 7})"), HasSubstr("7"));
}

TEST_F(GaitTools, WhatWasNotMeasuredIsNotCalledFine)
{
    Activity run = GaitRun{.durationS = 900}.record();
    run.samples.groundContactMs = run.samples.verticalOscillationMm = run.samples.verticalRatioPercent = {};
    add(run);
    EXPECT_EQ(summary().at("not_measured").size(), 3);
    EXPECT_EQ(summary().at("summary_by_metric"), Json::parse(R"({"cadence_anomalies": 0, "stride_anomalies": 0})"));
    EXPECT_FALSE(summary(R"({"metrics": ["vertical_ratio"]})").contains("total_anomalies"));

    Activity ride = GaitRun{.durationS = 900, .startUnixS = 1'780'100'000}.record();
    ride.summary.sport = Sport::Cycling;
    add(ride);
    EXPECT_EQ(summary().at("activity_id"), 1) << "The newest run, not the newest workout";
    EXPECT_EQ(summary(R"({"activity_id": 2})").at("not_analysed"), "not_a_run");

    add(GaitRun{.durationS = 10, .startUnixS = 1'780'200'000}.record());
    EXPECT_FALSE(summary().contains("total_anomalies"));
    EXPECT_THAT(details().at("message").get<std::string>(), HasSubstr("three minutes"));
}

TEST_F(GaitTools, AClearFadeEarnsALineOnThePerformanceCard)
{
    const auto insight = [this] { return call("get_coach_cards", "{}")->at("performance").at("insight").dump(); };
    addEventfulRun();
    EXPECT_THAT(insight(), HasSubstr("Your gait faded late: ground contact was 6% longer"));
    add(GaitRun{.startUnixS = 1'780'100'000}.record());
    EXPECT_THAT(insight(), testing::Not(HasSubstr("gait")));
}

TEST_F(GaitTools, TheSummaryOfADayOfChaosKeepsToItsBudget)
{
    constexpr int dayS = 86'400;
    GaitRun run{.durationS = dayS, .spells = {{.fromS = 60'000, .toS = dayS, .tiredness = 0.5}}};
    for (int startS = 0; startS < dayS; startS += 1200) {
        const double climb = startS % 2400 == 0 ? 0.15 : -0.15;
        run.spells.insert(run.spells.end(),
                          {{.fromS = startS, .toS = startS + 110, .fasterMps = -7 * climb, .grade = climb},
                           {.fromS = startS + 300, .toS = startS + 410, .fasterMps = 1},
                           {.fromS = startS + 600, .toS = startS + 710, .tiredness = 1.5}});
    }
    add(run.record());
    const Json brief = summary(
        R"({"metrics": ["ground_contact_time", "vertical_oscillation", "vertical_ratio", "cadence", "stride_length"]})");
    EXPECT_GT(brief.at("total_anomalies"), 50);
    EXPECT_EQ(brief.at("temporal_clusters").size(), 5);
    EXPECT_EQ(brief.at("recommendations").size(), 2);
    RecordProperty("tokens", estimatedTokens(brief));
    RecordProperty("characters", static_cast<int>(brief.dump().size()));
    EXPECT_LT(estimatedTokens(brief), 700);
}

} // namespace
} // namespace debrief::test
