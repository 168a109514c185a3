#include "CommandLine.h"
#include "support/FakeWeather.h"
#include "support/Routes.h"

namespace debrief::test {

TEST_F(CommandLine, TheWeatherIsAgreedToSyncedCreditedAndDeleted)
{
    using testing::HasSubstr;
    FakeWeather service;
    Activity outdoors = Way{}.runAt(300);
    outdoors.summary.startUnixS = utcMidnightOf({2026, 6, 1}) + 7 * utcHourS;
    ASSERT_EQ(run({"import", save("run.fit", encodeFit({&outdoors, 1}))}), ExitCode::Success);
    EXPECT_EQ(run({"sync", "weather"}), ExitCode::Failure);
    EXPECT_THAT(err, HasSubstr("set weather on"));
    EXPECT_EQ(run({"sync"}), ExitCode::Failure);
    EXPECT_TRUE(service.server.requests().empty());

    ASSERT_EQ(run({"set", "weather", "on"}), ExitCode::Success);
    service.server.script({{.status = 400}}, "archive");
    EXPECT_EQ(run({"sync", "weather"}), ExitCode::Failure);
    EXPECT_THAT(out, HasSubstr("0 of 1"));
    EXPECT_EQ(run({"sync"}), ExitCode::Success);
    const auto weather = call("get_activity", R"({"activity_id": 1})").at("weather");
    EXPECT_NEAR(weather.at("temperature_c").get<double>(), 12.25, 0.06);
    EXPECT_EQ(weather.at("dew_point_c"), 4.5);
    EXPECT_EQ(weather.at("wind_m_s"), 2.5);
    for (const char* command : {"coach", "today", "why", "plan"}) {
        ASSERT_EQ(run({command}), ExitCode::Success);
        EXPECT_THAT(out, HasSubstr(weatherCredit)) << command;
    }

    ASSERT_EQ(run({"disconnect", "weather", "--delete-data"}), ExitCode::Success);
    EXPECT_FALSE(call("get_activity", R"({"activity_id": 1})").contains("weather"));
    EXPECT_EQ(run({"sync", "weather"}), ExitCode::Failure);
}

} // namespace debrief::test
