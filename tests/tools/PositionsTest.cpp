#include "formats/fit/FitEncoder.h"
#include "services/ImportFixture.h"
#include "support/GaitRun.h"
#include "support/Routes.h"
#include "tools/Registry.h"

namespace debrief::test {

TEST(Tools, NoneTellsWhereTheAthleteRan)
{
    const Activity run = GaitRun{}.record();
    const auto repliesAt = [&](const char* longitude) {
        ImportBench bench;
        EXPECT_EQ(bench.importBytes(gpxOf(run).replace("'-35'", longitude)).added, 1);
        std::vector<Json> replies;
        for (const Tool& tool : allTools()) {
            for (const Json& arguments : {Json::object(), Json{{"activity_id", 1}}}) {
                if (const auto reply =
                        callTool(tool.name, arguments, *bench.database, OriginSet::all(), {2026, 6, 25})) {
                    replies.push_back(*reply);
                }
            }
        }
        return replies;
    };
    const std::vector<Json> replies = repliesAt("'-35'");
    EXPECT_GE(replies.size(), 10);
    EXPECT_EQ(repliesAt("'-36'"), replies);
}

TEST(Tools, GiveSplitsAndNameTheSameRouteWithoutPlacingIt)
{
    const auto replyAt = [](double longitudeDeg) {
        ImportBench bench;
        for (const int paceSPerKm : {330, 340, 350}) {
            Activity run = Way{.longitudeDeg = longitudeDeg}.runAt(paceSPerKm);
            run.summary.startUnixS += std::int64_t{paceSPerKm - 330} * 86'400;
            EXPECT_EQ(bench.importBytes(encodeFit({&run, 1})).added, 1);
        }
        return callTool("get_activity", {{"activity_id", 3}}, *bench.database, OriginSet::all(), {2026, 6, 25}).value();
    };
    const Json reply = replyAt(13);
    EXPECT_EQ(reply, replyAt(-70));
    EXPECT_EQ(reply.at("splits").size(), 6);
    EXPECT_EQ(reply.at("splits").at(1).at("duration_s"), 350);
    EXPECT_EQ(reply.at("same_route").at("rank"), 3);
    EXPECT_EQ(reply.at("same_route").at("earlier_best").at("id"), 1);
    EXPECT_EQ(reply.at("same_route").at("latest").at(0).at("date"), "2026-06-07");
}

} // namespace debrief::test
