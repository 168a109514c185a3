#include "tools/Registry.h"

#include "services/athlete/OpenLogbook.h"
#include "tools/ActivityTools.h"
#include "tools/CoachTools.h"
#include "tools/GaitTools.h"
#include "tools/InjuryTool.h"
#include "tools/LoadTools.h"
#include "tools/LogTools.h"
#include "tools/PlanTools.h"
#include "tools/PredictionTool.h"
#include "tools/RecoveryTools.h"
#include "tools/SplitsTool.h"
#include "tools/WhyTools.h"

#include <QCoreApplication>

namespace debrief {
namespace {

Result<Json> runTool(const Tool& tool, const Json& given, Database& database, OriginSet readable, QDate today)
{
    return Arguments::check(tool.parameters, given).and_then([&](const Arguments& arguments) {
        return openLogbook(database, readable)
            .and_then([&](const Logbook& logbook) {
                return tool.run({database, readable, logbook, today, arguments});
            })
            .map([](JsonObject&& result) { return std::move(result).json(); });
    });
}

} // namespace

const std::vector<Tool>& allTools()
{
    static const std::vector<Tool> tools{
        listActivitiesTool(),  activityTool(),      trainingLoadTool(), wellnessTool(),    recoveryTool(),
        coachContextTool(),    coachCardsTool(),    todayTool(),        gaitSummaryTool(), gaitDetailsTool(),
        performanceWhyTool(),  checkFatigueTool(),  planRaceTool(),     predictPaceTool(), performanceTrendsTool(),
        similarWorkoutsTool(), insightsTool(),      totalsTool(),       weekReviewTool(),  recordsTool(),
        injuryHistoryTool(),   durationCurveTool(), predictRaceTool(),  raceSplitsTool(),  planTool(),
        racesTool(),           checkInsTool(),
    };
    return tools;
}

QString titleOfTool(const QString& name)
{
    const auto tool = std::ranges::find(allTools(), name, [](const Tool& each) { return QLatin1String(each.name); });
    return tool == allTools().end() ? name : QCoreApplication::translate("Tools", tool->title);
}

Result<Json> callTool(const QString& name, const Json& arguments, Database& database, OriginSet readable, QDate today)
{
    QStringList names;
    for (const Tool& tool : allTools()) {
        if (name == QLatin1String(tool.name)) {
            return runTool(tool, arguments, database, readable, today);
        }
        names << QLatin1String(tool.name);
    }
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate("Tools", "There is no tool \"%1\". The tools are: %2.")
                    .arg(name, names.join(QLatin1String(", "))));
}

} // namespace debrief
