#include "services/SyncFixture.h"
#include "store/Wordings.h"

namespace debrief::test {
namespace {

class OuraSync : public SyncFixture {
protected:
    void SetUp() override { ASSERT_TRUE(signInToOura()); }

    [[nodiscard]] QDate earliestAskedFor() const
    {
        QDate earliest = today();
        for (const FakeRequest& request : oura.server.requests("sleep")) {
            earliest = std::min(earliest, QDate::fromString(request.parameter("start_date"), Qt::ISODate));
        }
        return earliest;
    }
};

TEST_F(OuraSync, BringsTheWholeHistoryOverPagesAndThenOnlyTheLastDays)
{
    oura.addNights(today().addYears(-6), 5);
    oura.addNights(today(), 120);
    EXPECT_EQ(sync().summary(), "Oura: 125 nights.");
    EXPECT_EQ(logbook().wellness.size(), 125U);
    const WellnessDay night = wellnessOn(today());
    EXPECT_EQ(night.origin, Origin::OuraApi);
    EXPECT_EQ(night[WellnessField::SleepHours], 7);
    EXPECT_EQ(night[WellnessField::RestingHeartRate], 47);
    EXPECT_EQ(night.hypnogram.value().start.time(), QTime(23, 0));

    storeWording(*database, "request", "paid for");
    EXPECT_EQ(sync().summary(), "Oura: nothing new.");
    EXPECT_EQ(loadWording(*database, "request"), "paid for");
    EXPECT_EQ(oura.server.requests().size(), 1U);
    EXPECT_EQ(earliestAskedFor(), today().addDays(-8));
    EXPECT_EQ(connection(Service::Oura).lastSyncText(today()), "Last synced today at 12:00");
}

TEST_F(OuraSync, AddsUpNapsAndSplitNightsAndTakesThePulseFromTheLongest)
{
    oura.addPeriod(today(), {{"type", "sleep"}, {"total_sleep_duration", 1800}, {"lowest_heart_rate", 255}});
    oura.addPeriod(today(), {{"total_sleep_duration", 12'600}, {"lowest_heart_rate", 58}, {"average_hrv", 30}});
    oura.addPeriod(today(), {{"total_sleep_duration", 14'400}});
    oura.addPeriod(today(), {{"type", "rest"}});
    oura.addPeriod(today(), {{"type", "deleted"}});
    oura.addPeriod(today().addDays(-1), {{"type", "late_nap"}, {"total_sleep_duration", 1800}});
    EXPECT_EQ(sync().days, 1);
    EXPECT_EQ(wellnessOn(today())[WellnessField::SleepHours], 8);
    EXPECT_EQ(wellnessOn(today())[WellnessField::HrvMs], 60);
    EXPECT_EQ(wellnessOn(today())[WellnessField::RestingHeartRate], 47);
}

TEST_F(OuraSync, LeavesNullFieldsUnknown)
{
    oura.addPeriod(today(), {{"type", nullptr},
                             {"average_hrv", nullptr},
                             {"lowest_heart_rate", 255},
                             {"efficiency", nullptr},
                             {"deep_sleep_duration", nullptr},
                             {"rem_sleep_duration", nullptr},
                             {"sleep_phase_5_min", nullptr}});
    EXPECT_FALSE(sync().error);
    WellnessDay expected{.day = today(), .origin = Origin::OuraApi};
    expected.set(WellnessField::SleepHours, 7);
    EXPECT_EQ(wellnessOn(today()), expected);
}

TEST_F(OuraSync, FollowsALateNapAndADeletedNight)
{
    oura.addNights(today(), 3);
    sync();
    oura.periods[0]["type"] = "deleted";
    oura.addPeriod(today(), {{"type", "sleep"}, {"total_sleep_duration", 3600}});
    now = now.addDays(1);
    sync();
    EXPECT_EQ(logbook().wellness.size(), 2U);
    EXPECT_EQ(wellnessOn(today().addDays(-1))[WellnessField::SleepHours], 8);
}

TEST_F(OuraSync, FindsTheNightsOfARingThatWasAwayFromThePhoneForWeeks)
{
    oura.addNights(today().addDays(-21), 5);
    sync();
    oura.addNights(today(), 21);
    EXPECT_EQ(sync().days, 21);
}

TEST_F(OuraSync, SinceFetchesAgainAndGoesNoFurtherBack)
{
    oura.addNights(today(), 60);
    EXPECT_EQ(sync({.since = today().addDays(-29)}).days, 30);
    EXPECT_EQ(sync().days, 30);
    oura.periods[0]["average_hrv"] = 70;
    EXPECT_EQ(sync({.since = today().addDays(-59)}).days, 1);
}

TEST_F(OuraSync, RidesOutA429AServerErrorAndACutReply)
{
    oura.addNights(today(), 3);
    policy.attempts = 4;
    oura.server.script(
        {{429, "", {{"Retry-After", "0"}}}, {502}, {.body = R"({"data":[]})", .delivery = Delivery::Cut}});
    EXPECT_EQ(sync().summary(), "Oura: 3 nights.");
}

TEST_F(OuraSync, SaysWhatToDoAndLosesNothing)
{
    using testing::HasSubstr;
    oura.addNights(today(), 3);
    sync();
    oura.hasMembership = false;
    EXPECT_THAT(syncFailure(), HasSubstr("Renew it, or import Oura's export"));
    oura.hasMembership = true;

    oura.server.script({{200, "<html>Hotel network</html>"}});
    EXPECT_THAT(syncFailure(), HasSubstr("cannot read"));
    oura.server.script({{429, "", {{"Retry-After", "300"}}}});
    EXPECT_THAT(syncFailure(), HasSubstr("asks for a pause"));

    policy = {.silence = std::chrono::milliseconds(100), .attempts = 1};
    oura.server.script({{.body = R"({"data":[]})", .delivery = Delivery::Stalled}});
    EXPECT_THAT(syncFailure(), HasSubstr("took too long"));

    policy = {.attempts = 1};
    const DeadPort offline;
    qputenv("DEBRIEF_OURA_URL", offline.url().toUtf8());
    EXPECT_THAT(syncFailure(), HasSubstr("Check your connection"));
    EXPECT_EQ(connection(Service::Oura).stateText(), "Sync failed");
    EXPECT_EQ(logbook().wellness.size(), 3U);
}

TEST_F(OuraSync, GoesOnFromWhereItWasCancelled)
{
    oura.addNights(today(), 100);
    const ServiceReport cancelled = sync({.onStored = [this] { stop.request_stop(); }});
    EXPECT_EQ(cancelled.summary(), "Oura: cancelled. The next sync goes on from here.");
    EXPECT_EQ(logbook().wellness.front().day, today().addDays(-13));
    EXPECT_EQ(connection(Service::Oura).stateText(), "Connected");
    stop = {};
    EXPECT_EQ(sync().days, 86);
}

} // namespace
} // namespace debrief::test
