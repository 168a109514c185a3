#include "assistant/Athlete.h"

#include "assistant/McpServer.h"
#include "domain/Utc.h"
#include "formats/fit/FitEncoder.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Settings.h"
#include "services/llm/ModelSetup.h"
#include "store/WellnessDays.h"
#include "support/Recorder.h"
#include "support/StoredLog.h"
#include "tools/CardBriefs.h"

#include <sstream>

namespace debrief::test {

Athlete::Athlete()
    : database(Database::open(folder.filePath("log.sqlite")).value())
{
    log.clearSince(0);
    log.profile.races.push_back({log.today.addDays(40), 10'000});
    storeTraining(*database, log);

    Activity run = record({{.seconds = 5400, .speedMps = 1000.0 / 340}}, Sport::Running, 10);
    run.summary.startUnixS = QDateTime(log.today, QTime(7, 0), utcZone).toSecsSinceEpoch();
    run.summary.name = "Round Secret Lake";
    QFile file(folder.filePath("run.fit"));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(encodeFit({&run, 1}));
    file.close();
    EXPECT_TRUE(importPaths(*database, {file.fileName()}, {}));
    lastRun = openLogbook(*database, OriginSet::all())->newest()->workout.id;

    set("llm_provider", "openai");
    set("llm_url", server.url());
    set("llm_model", "small");
}

void Athlete::storeNights()
{
    Transaction transaction(*database, Transaction::Mode::Write);
    deleteWellness(*database, Origin::OuraApi, daysEnding(log.today, 400));
    mergeWellness(*database, log.wellness);
    transaction.commit();
}

void Athlete::set(const QString& key, const QString& value)
{
    ASSERT_TRUE(saveSettingText(*database, key, value, log.today));
}

CardBrief Athlete::brief()
{
    return briefForCards(*database, openLogbook(*database, OriginSet::all()).value(), lastRun, log.today).value();
}

WordedCards Athlete::word()
{
    return wordCards(*database, brief(), modelEndpoint(*database), {}).value();
}

std::vector<Json> Athlete::serve(const std::string& lines)
{
    std::istringstream input(lines);
    std::vector<Json> replies;
    const auto collect = [&](const std::string& line) {
        EXPECT_EQ(line.find('\n'), std::string::npos);
        replies.push_back(Json::parse(line));
    };
    serveMcp(input, collect, *database, [this] { return QDateTime(log.today, QTime(12, 0)); });
    return replies;
}

Json Athlete::callOverMcp(const std::string& tool, const Json& arguments)
{
    const Json request{{"jsonrpc", "2.0"},
                       {"id", 1},
                       {"method", "tools/call"},
                       {"params", {{"name", tool}, {"arguments", arguments}}}};
    return serve(request.dump()).at(0).at("result");
}

} // namespace debrief::test
