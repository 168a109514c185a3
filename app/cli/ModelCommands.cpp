#include "assistant/Ask.h"
#include "assistant/McpServer.h"
#include "cli/Command.h"
#include "services/athlete/OpenLogbook.h"
#include "services/llm/ModelSetup.h"
#include "tools/CardBriefs.h"
#include "tools/Registry.h"

#include <iostream>

namespace debrief {
namespace {

Result<ExitCode> runMcp(const Invocation& call)
{
    const auto send = [&out = call.console.out](const std::string& line) {
        out << QString::fromStdString(line) << Qt::endl;
    };
    serveMcp(std::cin, send, call.database, call.console.clock);
    return ExitCode::Success;
}

Result<ExitCode> runAsk(const Invocation& call)
{
    const Task task{.report = [&err = call.console.err](const Progress& progress) {
        err << QCoreApplication::translate("Cli", "Looking up: %1").arg(printable(titleOfTool(progress.label)))
            << Qt::endl;
    }};
    return modelEndpoint(call.database)
        .and_then([&](const ModelEndpoint& endpoint) {
            return askModel(call.database, endpoint, call.operands.first(), {}, call.today(), task);
        })
        .map([&](const Exchange& exchange) {
            call.console.out << printable(exchange.answer()) << '\n';
            return ExitCode::Success;
        });
}

Result<ExitCode> runContext(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return call.chosenEntry(logbook)
            .and_then([&](const Entry* entry) {
                return briefForCards(call.database, logbook, entry->workout.id, call.today());
            })
            .map([&](const CardBrief& brief) {
                call.console.out << brief.textToPaste();
                return ExitCode::Success;
            });
    });
}

} // namespace

Command mcpCommand()
{
    return {.name = QStringLiteral("mcp"),
            .summary =
                QCoreApplication::translate("Cli", "Serve the tools to an MCP client, on standard input and output"),
            .run = runMcp};
}

Command askCommand()
{
    return {.name = QStringLiteral("ask"),
            .operands = QStringLiteral("QUESTION"),
            .summary =
                QCoreApplication::translate("Cli", "Have your language model answer a question through the tools"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runAsk,
            .readsFigures = true};
}

Command contextCommand()
{
    return {.name = QStringLiteral("context"),
            .operands = QStringLiteral("[ID]"),
            .summary =
                QCoreApplication::translate("Cli", "Print a workout's prompt and findings, to paste into any chat"),
            .mostOperands = 1,
            .run = runContext,
            .readsFigures = true};
}

} // namespace debrief
