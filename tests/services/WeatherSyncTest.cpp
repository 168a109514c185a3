#include "services/weather/WeatherSync.h"

#include "domain/Utc.h"
#include "remote/weather/WeatherClient.h"
#include "services/ImportFixture.h"
#include "services/backup/Export.h"
#include "support/FakeWeather.h"
#include "support/Routes.h"

namespace debrief::test {
namespace {

class WeatherSync : public testing::Test, public ImportBench {
protected:
    void SetUp() override { ASSERT_TRUE(allowWeather(*database, true)); }

    /// Half an hour at 500 m in Berlin, whose middle is a quarter past `hour` in UTC.
    void addRun(QDate day, int hour = 7, Surface surface = Surface::Road)
    {
        Activity run = Way{}.taken(record({{.seconds = 1800, .grade = 0.01}}, Sport::Running, 10));
        run.summary.startUnixS = utcMidnightOf(day) + hour * utcHourS;
        run.summary.surface = surface;
        ASSERT_EQ(importBytes(fitFileOf(run)).added, 1);
    }

    /// The server remembers this sync's requests alone.
    WeatherReport fetch(const Task& task = {})
    {
        service.server.forgetRequests();
        return syncWeather(
                   *database, [this] { return now; }, task, policy)
            .value();
    }

    [[nodiscard]] std::optional<double> airC(std::size_t index) const
    {
        const auto weather = workouts().at(index).weather;
        return weather ? std::optional(weather->temperatureC) : std::nullopt;
    }

    static FakeReply throttled(const char* reason) { return jsonReply({{"error", true}, {"reason", reason}}, 429); }

    QDateTime now{QDate(2026, 6, 28), QTime(12, 0), utcZone};
    HttpPolicy policy{.backoff = std::chrono::milliseconds(1)};
    FakeWeather service;
};

} // namespace

TEST_F(WeatherSync, SendsNothingWithoutConsentAndStopsWhenItIsWithdrawn)
{
    addRun({2026, 4, 3});
    addRun({2026, 5, 3});
    ASSERT_TRUE(allowWeather(*database, false));
    EXPECT_EQ(syncWeather(*database, systemClock(), {}).error().code, ErrorCode::SignedOut);
    EXPECT_TRUE(service.server.requests().empty());

    ASSERT_TRUE(allowWeather(*database, true));
    fetch({.report = [this](const Progress&) { EXPECT_TRUE(forgetWeather(*database)); }});
    EXPECT_EQ(service.server.requests().size(), 1);
    ASSERT_TRUE(allowWeather(*database, true));
    EXPECT_FALSE(hasAnyWeather(logbook()));
}

TEST_F(WeatherSync, AsksForWholeMonthsAtARoundedPlaceNewestFirstAndOnlyOnce)
{
    addRun({2026, 3, 9}, 7, Surface::Indoor);
    addRun({2026, 4, 3});
    addRun({2026, 4, 30}, 23);
    addRun({2026, 6, 2}, 18);
    EXPECT_EQ(fetch().coverage.text(), "Outdoor workouts with weather: 3 of 3.");
    QStringList asked;
    for (const FakeRequest& request : service.server.requests()) {
        asked << QStringList{request.path,
                             request.parameter("start_date"),
                             request.parameter("end_date"),
                             request.parameter("latitude"),
                             request.parameter("longitude"),
                             request.parameter("elevation")}
                     .join(' ');
    }
    EXPECT_EQ(asked.join('\n').toStdString(), "/v1/forecast 2026-06-21 2026-07-02 52.5 13.4 500\n"
                                              "/v1/archive 2026-06-01 2026-06-21 52.5 13.4 500\n"
                                              "/v1/archive 2026-04-01 2026-05-01 52.5 13.4 500");
    EXPECT_FALSE(airC(0));
    EXPECT_EQ(workouts().at(1).weather, (Weather{12.25, 4.5, 60, 2.5, std::nullopt}));
    EXPECT_EQ(airC(2), 0.75 * 28 + 0.25 * 5);

    addRun({2026, 4, 11}, 9);
    EXPECT_EQ(airC(2), 14.25);
    EXPECT_EQ(fetch().requestCount, 0);
}

TEST_F(WeatherSync, ARecentWorkoutTakesTheForecastsValuesUntilTheArchiveHasIt)
{
    addRun({2026, 6, 27});
    fetch();
    EXPECT_EQ(airC(0), 13.25);
    EXPECT_EQ(logbook().forecast.front().unixS, now.toSecsSinceEpoch() - utcDayS);
    now = now.addDays(9);
    fetch();
    EXPECT_EQ(airC(0), 12.25);

    ASSERT_TRUE(allowWeather(*database, false));
    EXPECT_TRUE(logbook().forecast.empty());
    EXPECT_EQ(airC(0), 12.25);
}

TEST_F(WeatherSync, WhatWasForecastDaysAheadIsNoWorkoutsWeather)
{
    now = now.addDays(-4);
    addRun({2026, 6, 23});
    fetch();
    addRun({2026, 6, 27});
    EXPECT_FALSE(airC(1));
}

TEST_F(WeatherSync, NullsAreNoZerosEraseNothingAndAreAskedForAgain)
{
    addRun({2026, 4, 3});
    addRun({2026, 6, 27});
    const auto usual = service.temperatureAt;
    const auto answerWith = [this](const auto& temperatureAt) {
        const auto lock = service.server.lock();
        service.temperatureAt = temperatureAt;
    };
    answerWith([&](std::int64_t unixS, bool isForecast) { return isForecast ? usual(unixS, true) : std::nullopt; });
    EXPECT_FALSE(fetch().error);
    now = now.addDays(9);
    fetch();
    EXPECT_FALSE(airC(0));
    EXPECT_EQ(airC(1), 13.25);
    answerWith(usual);
    fetch();
    EXPECT_EQ(airC(0), 12.25);
    EXPECT_EQ(airC(1), 12.25);
}

TEST_F(WeatherSync, WaitsOutABriefThrottleAndLeavesALongOneForLater)
{
    addRun({2026, 4, 3});
    FakeReply brief = throttled("Minutely API request limit exceeded.");
    brief.headers["Retry-After"] = "0";
    service.server.script({brief}, "forecast");
    service.server.script({throttled("Hourly API request limit exceeded.")}, "archive");
    WeatherReport report = fetch();
    EXPECT_EQ(service.server.requests().size(), 3);
    EXPECT_FALSE(logbook().forecast.empty());
    EXPECT_THAT(report.error.value().message.toStdString(), testing::HasSubstr("in an hour"));

    policy.longestWait = std::chrono::seconds(1);
    for (const auto& [reason, minutes] : {std::pair("Minutely", 1), std::pair("Daily", 1440)}) {
        service.server.script({throttled(reason)});
        report = fetch();
        EXPECT_EQ(report.askedPause, std::chrono::minutes(minutes));
        EXPECT_EQ(service.server.requests().size(), 1);
    }
    EXPECT_EQ(fetch().coverage.knownCount, 1);
}

TEST_F(WeatherSync, ResumesAfterAFailureAStallOrACancel)
{
    addRun({2026, 4, 3});
    addRun({2026, 5, 3});
    std::stop_source stop;
    const auto cancelAtTheLast = [&](const Progress& progress) {
        if (progress.done == 2) {
            stop.request_stop();
        }
    };
    EXPECT_EQ(fetch({stop.get_token(), cancelAtTheLast}).error.value().code, ErrorCode::Cancelled);

    const HttpPolicy patient = std::exchange(policy, {.silence = std::chrono::milliseconds(200), .attempts = 1});
    for (const FakeReply& reply : {FakeReply{502, "<html>Bad gateway</html>"}, FakeReply{200, "<html>Sign in</html>"},
                                   FakeReply{.body = "{\"hourly\": {}}", .delivery = Delivery::Stalled},
                                   FakeReply{.body = "{\"hourly\": {}}", .delivery = Delivery::Cut}}) {
        service.server.script({reply});
        const WeatherReport report = fetch();
        EXPECT_TRUE(report.error);
        EXPECT_EQ(report.coverage.knownCount, 1);
    }
    policy = patient;
    const WeatherReport report = fetch();
    EXPECT_EQ(report.requestCount, 1);
    EXPECT_EQ(report.coverage.knownCount, 2);
}

TEST_F(WeatherSync, ARefusedMonthHoldsUpNoOther)
{
    addRun({2026, 4, 3});
    addRun({2026, 5, 3});
    service.server.script({jsonReply({{"error", true}, {"reason", "Out of range"}}, 400)}, "archive");
    EXPECT_EQ(fetch().error.value().code, ErrorCode::Refused);
    EXPECT_TRUE(airC(0));
    EXPECT_FALSE(airC(1));
}

TEST_F(WeatherSync, OfflineItFailsAloneAndChangesNothing)
{
    addRun({2026, 4, 3});
    const DeadPort nobody;
    qputenv("DEBRIEF_WEATHER_URL", nobody.url().toUtf8());
    const WeatherReport report = fetch();
    EXPECT_EQ(report.error.value().code, ErrorCode::Unreachable);
    EXPECT_EQ(report.requestCount, 1);
    EXPECT_FALSE(hasAnyWeather(logbook()));
}

TEST_F(WeatherSync, AnExportBringsTheWeatherBackButNotTheConsent)
{
    addRun({2026, 4, 30}, 23);
    addRun({2026, 6, 27});
    fetch();
    ASSERT_TRUE(exportTo(*database, inbox() + "-export", {}));
    ImportBench fresh;
    fresh.importFrom(inbox() + "-export");
    EXPECT_FALSE(fresh.logbook().profile.preferences.fetchesWeather);
    for (const std::size_t index : {0, 1}) {
        EXPECT_EQ(fresh.workouts().at(index).weather.value(), workouts().at(index).weather.value());
    }
}

TEST(WeatherReply, TakesOtherSpellingsAndBelievesNoNonsense)
{
    const DateRange day{{2026, 7, 1}, {2026, 7, 1}};
    const auto read = [&](const char* text) { return readWeatherReply(parseJson(text), day); };
    const WeatherHours hours = read(R"([{"hourly_units": {"wind_speed_10m": "km/h"}, "hourly": {
        "time": ["2026-07-01T00:00", 1782867600, 1782871200, 1782871201, 1e300, 1],
        "temperature_2m": [17, null, 999, 1, 1, 1], "wind_speed_10m": [36, 1, 1, 1, 1, 1], "dew_point_2m": [5],
        "relative_humidity_2m": [140, 1, 1, 1, 1, 1]}}])")
                                   .value();
    ASSERT_EQ(hours.size(), 1);
    const Weather& weather = hours.at(1'782'864'000);
    EXPECT_EQ(weather.temperatureC, 17);
    EXPECT_NEAR(weather.windMps.value(), 10, 1e-9);
    EXPECT_FALSE(weather.dewPointC || weather.humidityPercent);
    for (const char* text : {"[]", "{}", R"({"hourly_units": {"temperature_2m": "°F"}, "hourly": {"time": []}})",
                             R"({"hourly_units": {"wind_speed_10m": "kn"}, "hourly": {"time": []}})",
                             R"({"utc_offset_seconds": 7200, "hourly": {"time": []}})"}) {
        EXPECT_FALSE(read(text)) << text;
    }
}

} // namespace debrief::test
