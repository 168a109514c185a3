#include "assistant/Ask.h"

#include "assistant/Gate.h"
#include "assistant/ResultFacts.h"
#include "coach/factcheck/FactCheck.h"
#include "coach/wording/Display.h"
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
            } else if (accept(answer) || std::exchange(m_hasRetried, true)) {
                return m_exchange;
            } else {
                reactTo(reply->object, promptNamed("ask-again").arg(m_exchange.unconfirmed.join("; ")));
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
        m_sheet.paceDistanceM = Display(preferences.units).paceDistanceM(Sport::Running);
        for (const Exchange& past :
             earlier | std::views::drop(earlier.size() - std::min(earlier.size(), rememberedExchanges))) {
            // What was said while the gate stood open is not repeated once it is shut.
            if (m_exchange.maySeeOuraApi || !past.maySeeOuraApi) {
                m_request.messages.push_back({false, past.question});
                m_request.messages.push_back({true, compactText({{"calls", Json::array()}, {"reply", past.answer}})});
                m_sheet.facts.insert(m_sheet.facts.end(), past.facts.begin(), past.facts.end());
            }
        }
        m_earlierFactCount = std::ssize(m_sheet.facts);
        m_request.messages.push_back({false, question});
        check::addFiguresOf(question, m_sheet);
        m_sheet.add(check::Quantity::Date, check::dateFigure(m_today));
        for (const int days : {7, 14, 30, 42}) { // The windows that the tools' fields are named after.
            m_sheet.add(check::Quantity::Days, days);
        }
        for (int zone = 1; zone <= static_cast<int>(zoneCount); ++zone) {
            m_sheet.add(check::Quantity::Zone, zone);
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
        const Json arguments = parseJson(use.arguments.toUtf8());
        const Tool* tool = findToolForModels(use.name);
        Result<Json> result = tool != nullptr ? callToolForModel(*tool, arguments, m_database, m_today)
                                              : fail(ErrorCode::InvalidInput, "There is no such tool.");
        if (result) {
            use.result = QString::fromStdString(result->dump());
        }
        if (use.result.size() > longestToolResult) {
            result = fail(ErrorCode::TooLarge, "The result is too long. Ask for fewer days or a smaller limit.");
        }
        m_exchange.maySeeOuraApi |= loadProfile(m_database).preferences.sharesOuraApiDataWithAi;
        use.hasFailed = !result;
        if (result) {
            addFactsOf(*result, m_sheet);
            addRangeOf(arguments);
        } else {
            use.result = compactText({{"error", result.error().message}});
        }
        return use;
    }

    /// Only the dates: any other argument is the model's own number, and proves nothing.
    void addRangeOf(const Json& arguments)
    {
        const auto dayOf = [&](const char* key) {
            const Json value = arguments.value(key, Json());
            return value.is_string() ? parseDay(QString::fromStdString(value.get<std::string>())) : std::nullopt;
        };
        if (const auto first = dayOf("from")) {
            const QDate last = dayOf("to").value_or(m_today);
            m_sheet.add(check::Quantity::Date, check::dateFigure(*first));
            m_sheet.add(check::Quantity::Date, check::dateFigure(last));
            m_sheet.add(check::Quantity::Days, first->daysTo(last) + 1);
        }
    }

    [[nodiscard]] bool accept(const QString& answer)
    {
        m_exchange.answer = answer;
        m_exchange.facts.assign(m_sheet.facts.begin() + m_earlierFactCount, m_sheet.facts.end());
        m_exchange.unconfirmed.clear();
        for (const check::Fault& fault : check::checkFigures(answer, m_sheet)) {
            m_exchange.unconfirmed << fault.words;
        }
        m_exchange.unconfirmed.removeDuplicates();
        return m_exchange.unconfirmed.isEmpty();
    }

    Database& m_database;
    ModelClient m_client;
    QDate m_today;
    const Task& m_task;
    ChatRequest m_request;
    check::FactSheet m_sheet;
    std::ptrdiff_t m_earlierFactCount = 0;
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

QString doubtAbout(const Exchange& exchange)
{
    return exchange.unconfirmed.isEmpty()
               ? QString()
               : QCoreApplication::translate("Ask", "Debrief could not find these figures in your data, so do not rely "
                                                    "on them: %1")
                     .arg(exchange.unconfirmed.join(" · "));
}

} // namespace debrief
