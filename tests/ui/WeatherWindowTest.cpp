#include "WindowFixture.h"
#include "support/FakeWeather.h"
#include "support/Routes.h"

namespace debrief::test {

TEST_F(Window, TheWeatherComesAfterOneClickAndThenByItself)
{
    using testing::HasSubstr;
    FakeWeather service;
    const auto dropRun = [&](int daysAgo) {
        Activity run = Way{}.runAt(300);
        run.summary.startUnixS = utcMidnightOf(today().addDays(-daysAgo)) + 7 * utcHourS;
        drop(write(run));
        settle();
    };
    open();
    dropRun(1);
    EXPECT_THAT(textOf("weatherLine"), HasSubstr("Open-Meteo will see"));
    EXPECT_FALSE(shows("weatherCredit"));
    EXPECT_TRUE(service.server.requests().empty());

    click("addWeather");
    EXPECT_THAT(textOf("weatherLine"), testing::AllOf(HasSubstr("13"), HasSubstr("wind 9")));
    EXPECT_THAT(textOf("statusBar"), HasSubstr("1 of 1"));
    EXPECT_TRUE(shows("weatherCredit"));
    EXPECT_FALSE(shows("addWeather"));

    service.server.script({{.status = 400}});
    dropRun(60);
    openSettings("generalTab");
    EXPECT_THAT(textOf("weatherSection"), testing::AllOf(HasSubstr("1 of 2"), HasSubstr("HTTP 400")));
    click("fetchWeather");
    EXPECT_THAT(textOf("weatherSection"), HasSubstr("2 of 2"));
    EXPECT_FALSE(shows("weatherFailure"));
    EXPECT_EQ(service.server.requests().size(), 3);

    click("weather1");
    click("deleteWeather");
    EXPECT_THAT(textOf("weatherSection"), HasSubstr("0 of 2"));
    EXPECT_FALSE(shows("weatherCredit"));
}

} // namespace debrief::test
