#include "assistant/Ask.h"

#include "assistant/Gate.h"
#include "assistant/ResultFigures.h"
#include "remote/llm/ModelClient.h"
#include "services/llm/ModelSetup.h"
#include "services/llm/Prompts.h"
#include "store/Profiles.h"

#include <ranges>

namespace debrief {
namespace {

constexpr std::size_t rememberedExchanges = 6;
constexpr qsizetype longestToolResult = 24'000; // About 12,000 tokens.
constexpr qsizetype longestAnswer = 6000;

/// Servers write properties in this order: a tool's name comes before its parameters.
Json askSchema()
{
    Json names = Json::array();
    for (const Tool& tool : toolsForModels()) {
        names.push_back(tool.name);
    }
    const Json text{{"type", "string"}};
    const Json call = closedObjectSchema({{"name", {{"type", "string"}, {"enum", names}}}, {"parameters_json", text}});
    return closedObjectSchema({{"calls", {{"type", "array"}, {"items", call}}}, {"reply", text}});
}

QString compactText(const Json& json)
{
    return QString::fromUtf8(bytesOf(json));
}

class Conversation {
    Q_DECLARE_TR_FUNCTIONS(Conversation)

public:
    Conversation(Database& database, const ModelEndpoint& endpoint, QDate today, const Task& task)
        : m_database(database)
        , m_client(endpoint, task.stop)
        , m_today(today)
        , m_task(task)
    {
    }

    [[nodiscard]] Result<Exchange> run(const QString& question, const std::vector<Exchange>& earlier)
    {
        begin(question, earlier);
        // Each turn uses up a call, the last word after them, or the one second chance.
        for (int turn = 0; turn < mostToolCalls + 3; ++turn) {
            const Result<ChatReply> reply = m_client.chat(m_request);
            if (!reply) {
                return fail(reply.error());
            }
            const InputJson::array_t& calls = itemsOf(member(reply->object, "calls"));
            const QString answer = textOf(member(reply->object, "reply")).trimmed();
            if (!calls.empty()) {
                reactTo(reply->object, runCalls(calls));
            } else if (answer.isEmpty() || answer.size() > longestAnswer) {
                if (std::exchange(m_hasRetried, true)) {
                    return fail(ErrorCode::Refused, ModelClient::describe(reply->ending));
                }
            } else if (const check::Faults faults = check::checkFigures(answer, m_placeholders); faults.empty()) {
                m_exchange.wording = answer;
                m_exchange.figures = check::usedIn(answer, m_placeholders);
                m_exchange.lastRef = m_results.lastRef();
                return m_exchange;
            } else if (std::exchange(m_hasRetried, true)) {
                return fail(ErrorCode::Refused, tr("The model kept writing figures of its own, so its answer is not "
                                                   "shown. Ask again, or choose another model."));
            } else {
                reactTo(reply->object, promptNamed("ask-again").arg(check::objectionsTo(faults).join('\n')));
            }
        }
        return fail(ErrorCode::Refused, tr("The model did not come to an answer. Try a narrower question."));
    }

private:
    void begin(const QString& question, const std::vector<Exchange>& earlier)
    {
        const Preferences preferences = loadProfile(m_database).preferences;
        m_exchange = {.question = question, .maySeeOuraApi = preferences.sharesOuraApiDataWithAi};
        m_request = {.system = askPrompt(preferences, m_today), .schema = askSchema()};
        int lastRef = 0;
        for (const Exchange& past : earlier | std::views::reverse | std::views::take(rememberedExchanges)) {
            // What was said while the gate stood open is not repeated once it is shut.
            if (m_exchange.maySeeOuraApi || !past.maySeeOuraApi) {
                m_request.messages.insert(
                    m_request.messages.begin(),
                    {{false, past.question}, {true, compactText({{"calls", Json::array()}, {"reply", past.wording}})}});
                m_placeholders.insert(past.figures.begin(), past.figures.end());
                lastRef = std::max(lastRef, past.lastRef);
            }
        }
        m_results = ResultFigures(preferences.units, lastRef);
        addFiguresOf(question);
        Json known = Json::object();
        for (const auto& [name, figure] : m_placeholders) {
            known[name.toStdString()] = figure;
        }
        m_request.messages.push_back(
            {false, known.empty() ? question : question + "\n\nPlaceholders: " + compactText(known)});
        m_placeholders["today"] = Display::date(m_today);
    }

    /// In quotation marks, so that the athlete's guess cannot come back as a finding.
    void addFiguresOf(const QString& question)
    {
        const check::Placeholders before = m_placeholders;
        const auto nameOf = [](const QString& quantity, const QString&, const QString&) -> QString {
            return "asked_" + quantity;
        };
        std::ignore = check::withPlaceholders(question, nameOf, m_placeholders);
        for (auto& [name, figure] : m_placeholders) {
            if (!before.contains(name)) {
                figure = tr("“%1”").arg(figure);
            }
        }
    }

    void reactTo(const InputJson& said, const QString& text)
    {
        m_request.messages.push_back({true, compactText(said)});
        m_request.messages.push_back({false, text});
    }

    [[nodiscard]] QString runCalls(const InputJson::array_t& calls)
    {
        QStringList results;
        for (const InputJson& call : calls) {
            if (std::ssize(m_exchange.tools) < mostToolCalls && !m_task.stop.stop_requested()) {
                const ToolUse& use = m_exchange.tools.emplace_back(runCall(call));
                results << use.result;
            }
        }
        return QStringLiteral(R"({"tool_results":[%1],"calls_left":%2})")
            .arg(results.join(','), QString::number(mostToolCalls - std::ssize(m_exchange.tools)));
    }

    [[nodiscard]] ToolUse runCall(const InputJson& call)
    {
        const InputJson& given = member(call, "parameters_json");
        const QString written = given.is_object() ? compactText(given) : textOf(given).trimmed();
        ToolUse use{.name = textOf(member(call, "name")).toLower().left(64),
                    .arguments = written.isEmpty() ? QStringLiteral("{}") : written.left(longestQuestion)};
        m_task.report({use.name});
        const InputJson arguments = parseJson(use.arguments.toUtf8());
        const Tool* tool = findToolForModels(use.name);
        Result<Json> result = tool != nullptr
                                  ? callToolForModel(*tool, arguments, m_database, m_today, longestToolResult)
                                  : fail(ErrorCode::InvalidInput, "There is no such tool.");
        m_exchange.maySeeOuraApi |= loadProfile(m_database).preferences.sharesOuraApiDataWithAi;
        use.hasFailed = !result;
        if (result) {
            addPeriod(arguments, *result);
            for (auto& [name, figure] : m_results.label(*result, use.name)) {
                m_placeholders[name] = std::move(figure);
            }
        }
        use.result = compactText(result ? *result : Json{{"error", result.error().message}});
        return use;
    }

    /// Only the dates: any other argument is the model's own number, and proves nothing.
    void addPeriod(const InputJson& arguments, Json& result) const
    {
        if (const auto first = parseDay(textOf(member(arguments, "from")))) {
            const QDate last = parseDay(textOf(member(arguments, "to"))).value_or(m_today);
            result["period"] = {{"from", *first}, {"to", last}, {"days", first->daysTo(last) + 1}};
        }
    }

    Database& m_database;
    ModelClient m_client;
    QDate m_today;
    const Task& m_task;
    ChatRequest m_request;
    ResultFigures m_results{Units::Metric, 0};
    check::Placeholders m_placeholders;
    Exchange m_exchange;
    bool m_hasRetried = false;
};

} // namespace

Result<Exchange> askModel(Database& database, const ModelEndpoint& endpoint, const QString& question,
                          const std::vector<Exchange>& earlier, QDate today, const Task& task)
{
    if (question.trimmed().isEmpty() || question.size() > longestQuestion) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Ask", "Ask a question of up to %1 characters.").arg(longestQuestion));
    }
    return guarded([&] { return Conversation(database, endpoint, today, task).run(question.trimmed(), earlier); });
}

QString askPrompt(const Preferences& preferences, QDate today)
{
    QStringList tools;
    for (const Tool& tool : toolsForModels()) {
        const Json schema = schemaOf(tool.parameters);
        tools << QStringLiteral("%1: %2\n  Parameters: %3\n  Required: %4")
                     .arg(tool.name, tool.description, QString::fromStdString(schema.at("properties").dump()),
                          QString::fromStdString(schema.at("required").dump()));
    }
    return promptNamed("ask").arg(promptNamed("tools"), QLocale::c().toString(today, "dddd yyyy-MM-dd"),
                                  keyOf(preferences.units), languageForModel(preferences),
                                  QString::number(mostToolCalls), tools.join('\n'));
}

} // namespace debrief
