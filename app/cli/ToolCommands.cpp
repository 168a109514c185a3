#include "cli/Command.h"
#include "tools/Registry.h"

namespace debrief {
namespace {

ExitCode printJson(QTextStream& out, const Json& json)
{
    out << QString::fromStdString(json.dump(2)) << '\n';
    return ExitCode::Success;
}

Result<ExitCode> runCall(const Invocation& call)
{
    const Json arguments = Json::parse(call.operands.value(1, QStringLiteral("{}")).toStdString(), nullptr, false);
    return callTool(call.operands.first(), arguments, call.database, OriginSet::all(), call.today())
        .map([&](const Json& result) { return printJson(call.console.out, result); });
}

Result<ExitCode> runTools(const Invocation& call)
{
    const auto describe = [](const Tool& tool) {
        return JsonObject()
            .put("name", tool.name)
            .put("description", tool.description)
            .put("input_schema", schemaOf(tool.parameters));
    };
    return printJson(call.console.out, JsonObject().addList("tools", allTools(), describe).json());
}

} // namespace

Command callCommand()
{
    return {.name = QStringLiteral("call"),
            .operands = QStringLiteral("TOOL [JSON]"),
            .summary = QCoreApplication::translate("Cli", "Run one tool and print its JSON"),
            .fewestOperands = 1,
            .mostOperands = 2,
            .run = runCall,
            .readsFigures = true};
}

Command toolsCommand()
{
    return {.name = QStringLiteral("tools"),
            .summary = QCoreApplication::translate("Cli", "List the tools and their arguments"),
            .run = runTools};
}

} // namespace debrief
