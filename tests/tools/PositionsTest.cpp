#include "services/ImportFixture.h"
#include "support/GaitRun.h"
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

} // namespace debrief::test
