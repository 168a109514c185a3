#include "assistant/McpServer.h"

#include "assistant/Gate.h"
#include "services/llm/Prompts.h"

#include <istream>

namespace debrief {
namespace {

constexpr const char* statelessVersion = "2026-07-28";
/// Newest first.
constexpr std::array handshakeVersions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"};
constexpr const char* batchVersion = "2025-03-26";
/// The last in which an id that cannot be read is null. Later ones leave it out.
constexpr const char* lastNullIdVersion = "2025-06-18";
constexpr const char* versionKey = "io.modelcontextprotocol/protocolVersion";
constexpr const char* capabilitiesKey = "io.modelcontextprotocol/clientCapabilities";

enum class RpcCode {
    NotJson = -32700,
    NotARequest = -32600,
    UnknownMethod = -32601,
    WrongParameters = -32602,
    Internal = -32603,
    UnsupportedVersion = -32022,
};

struct RpcError {
    RpcCode code;
    std::string message;
    Json data;
};

using RpcResult = tl::expected<Json, RpcError>;

RpcResult rpcFailure(RpcCode code, std::string message, Json data = {})
{
    return tl::unexpected(RpcError{code, std::move(message), std::move(data)});
}

/// Null where `object` is none, or lacks it.
const Json& memberOf(const Json& object, const char* key)
{
    static const Json absent;
    return object.contains(key) ? object.at(key) : absent;
}

Json serverInfo()
{
    return {{"name", "debrief"}, {"title", "Debrief"}, {"version", DEBRIEF_VERSION}};
}

Json introduction()
{
    return {{"capabilities", {{"tools", Json::object()}}}, {"instructions", promptNamed("tools").toStdString()}};
}

Json initializeResult(const Json& parameters)
{
    const Json& wanted = memberOf(parameters, "protocolVersion");
    const bool isKnown = std::ranges::any_of(handshakeVersions, [&](const char* version) { return wanted == version; });
    Json result = introduction();
    result["protocolVersion"] = isKnown ? wanted : Json(handshakeVersions.front());
    result["serverInfo"] = serverInfo();
    return result;
}

Json toolListResult()
{
    const auto describe = [](const Tool& tool) {
        return JsonObject()
            .put("name", tool.name)
            .put("description", tool.description)
            .put("title", tool.title)
            .put("inputSchema", schemaOf(tool.parameters))
            .add("annotations", JsonObject()
                                    .add("readOnlyHint", true)
                                    .add("destructiveHint", false)
                                    .add("idempotentHint", true)
                                    .add("openWorldHint", false));
    };
    return JsonObject().addList("tools", toolsForModels(), describe).json();
}

std::string lineOf(const Json& json)
{
    return bytesOf(json).toStdString();
}

Json textContent(const std::string& text)
{
    return Json::array({Json{{"type", "text"}, {"text", text}}});
}

class McpServer {
public:
    McpServer(Database& database, const Clock& clock)
        : m_database(database)
        , m_clock(clock)
    {
    }

    /// Nothing for notifications, or for a client's own replies.
    [[nodiscard]] std::optional<Json> answerLine(std::string_view line)
    {
        if (line.size() > longestMcpMessageBytes) {
            return replyTo({}, rpcFailure(RpcCode::NotARequest, "The message is longer than 256 KiB."));
        }
        const Json message = parseJson(line);
        if (message.is_discarded()) {
            return replyTo({}, rpcFailure(RpcCode::NotJson, "The line is not JSON, or is nested too deeply."));
        }
        return message.is_array() && m_handshakeVersion == batchVersion ? answerBatch(message) : answer(message);
    }

private:
    [[nodiscard]] std::optional<Json> answerBatch(const Json& batch)
    {
        if (batch.empty() || batch.size() > mostMcpBatchMessages) {
            return replyTo({}, rpcFailure(RpcCode::NotARequest, "A batch holds 1 to 100 messages."));
        }
        Json replies = Json::array();
        std::size_t bytes = 0;
        for (const Json& message : batch) {
            const char* refusal = nullptr;
            if (memberOf(message, "method") == "initialize") {
                refusal = "initialize cannot be part of a batch.";
            } else if (bytes > longestMcpBatchReplyBytes) {
                refusal = "The replies to this batch have passed 1 MiB. Send this request again, in another.";
            }
            if (std::optional<Json> reply = answer(message, refusal)) {
                bytes += lineOf(*reply).size();
                replies.push_back(std::move(*reply));
            }
        }
        return replies.empty() ? std::nullopt : std::optional(replies);
    }

    /// With a `refusal`, a request gets that and is not run.
    [[nodiscard]] std::optional<Json> answer(const Json& message, const char* refusal = nullptr)
    {
        const Json& id = memberOf(message, "id");
        const Json& method = memberOf(message, "method");
        const bool hasGoodId = id.is_string() || id.is_number_integer();
        const bool isReply = !message.contains("method") && (message.contains("result") || message.contains("error"));
        if (isReply || (method.is_string() && !message.contains("id"))) {
            return std::nullopt;
        }
        if (!hasGoodId || !method.is_string() || memberOf(message, "jsonrpc") != "2.0") {
            return replyTo(hasGoodId ? id : Json(),
                           rpcFailure(RpcCode::NotARequest, "The message is not one JSON-RPC 2.0 request."));
        }
        if (refusal != nullptr) {
            return replyTo(id, rpcFailure(RpcCode::NotARequest, refusal));
        }
        try {
            return replyTo(id, dispatch(method.get<std::string>(), memberOf(message, "params")));
        } catch (const std::exception& failure) {
            return replyTo(id, rpcFailure(RpcCode::Internal, failure.what()));
        }
    }

    [[nodiscard]] Json replyTo(const Json& id, const RpcResult& result) const
    {
        Json reply{{"jsonrpc", "2.0"}};
        if (!id.is_null() || (m_handshakeVersion && *m_handshakeVersion <= lastNullIdVersion)) {
            reply["id"] = id;
        }
        if (result) {
            reply["result"] = *result;
            return reply;
        }
        reply["error"] = {{"code", static_cast<int>(result.error().code)}, {"message", result.error().message}};
        if (!result.error().data.is_null()) {
            reply["error"]["data"] = result.error().data;
        }
        return reply;
    }

    [[nodiscard]] RpcResult dispatch(const std::string& method, const Json& parameters)
    {
        if (!parameters.is_null() && !parameters.is_object()) {
            return rpcFailure(RpcCode::WrongParameters, "params must be an object.");
        }
        const Json& meta = memberOf(parameters, "_meta");
        if (method == "initialize") {
            const Json result = initializeResult(parameters);
            m_handshakeVersion = result.at("protocolVersion").get<std::string>();
            return result;
        }
        if (method == "server/discover" || meta.contains(versionKey) || meta.contains(capabilitiesKey)) {
            return dispatchStateless(method, parameters, meta);
        }
        return method == "ping" ? Json::object() : dispatchTools(method, parameters);
    }

    [[nodiscard]] RpcResult dispatchStateless(const std::string& method, const Json& parameters, const Json& meta) const
    {
        const Json& version = memberOf(meta, versionKey);
        if (version.is_string() && version != statelessVersion) {
            return rpcFailure(RpcCode::UnsupportedVersion, "Unsupported protocol version.",
                              {{"supported", Json::array({statelessVersion})}, {"requested", version}});
        }
        if (!version.is_string() || !memberOf(meta, capabilitiesKey).is_object()) {
            return rpcFailure(RpcCode::WrongParameters,
                              std::string("_meta must hold ") + versionKey + " and " + capabilitiesKey + '.');
        }
        RpcResult result = method == "server/discover" ? introduction() : dispatchTools(method, parameters);
        if (!result) {
            return result;
        }
        if (method == "server/discover") {
            (*result)["supportedVersions"] = Json::array({statelessVersion});
        }
        if (method != "tools/call") {
            result->update({{"ttlMs", 0}, {"cacheScope", "private"}});
        }
        (*result)["resultType"] = "complete";
        (*result)["_meta"]["io.modelcontextprotocol/serverInfo"] = serverInfo();
        return result;
    }

    [[nodiscard]] RpcResult dispatchTools(const std::string& method, const Json& parameters) const
    {
        if (method == "tools/list") {
            return toolListResult();
        }
        if (method != "tools/call") {
            return rpcFailure(RpcCode::UnknownMethod, "There is no such method.");
        }
        const Json& name = memberOf(parameters, "name");
        const Json& arguments = memberOf(parameters, "arguments");
        const Tool* tool =
            name.is_string() ? findToolForModels(QString::fromStdString(name.get<std::string>())) : nullptr;
        if (tool == nullptr || !(arguments.is_null() || arguments.is_object())) {
            return rpcFailure(RpcCode::WrongParameters,
                              "Give the name of a tool from tools/list, and its arguments as an object.");
        }
        const Result<Json> result =
            callToolForModel(*tool, arguments.is_null() ? Json::object() : arguments, m_database, m_clock().date());
        if (!result) {
            return Json{{"content", textContent(result.error().message.toStdString())}, {"isError", true}};
        }
        return Json{{"content", textContent(lineOf(*result))}, {"structuredContent", *result}, {"isError", false}};
    }

    Database& m_database;
    const Clock& m_clock;
    std::optional<std::string> m_handshakeVersion;
};

/// Keeps one byte more than a message may have, and passes over the rest of a longer line.
bool readBoundedLine(std::istream& input, std::string& line)
{
    line.clear();
    for (int byte = input.rdbuf()->sbumpc(); byte != '\n'; byte = input.rdbuf()->sbumpc()) {
        if (byte == std::char_traits<char>::eof()) {
            return !line.empty();
        }
        if (line.size() <= longestMcpMessageBytes) {
            line.push_back(static_cast<char>(byte));
        }
    }
    return true;
}

} // namespace

void serveMcp(std::istream& input, const std::function<void(const std::string&)>& send, Database& database,
              const Clock& clock)
{
    McpServer server(database, clock);
    for (std::string line; readBoundedLine(input, line);) {
        const bool isBlank =
            line.find_first_not_of(" \t\r") == std::string::npos && line.size() <= longestMcpMessageBytes;
        if (const auto reply = isBlank ? std::nullopt : server.answerLine(line)) {
            send(lineOf(*reply));
        }
    }
}

QString mcpConfiguration(const QString& cliPath, const QString& databasePath)
{
    Json configuration;
    configuration["mcpServers"]["debrief"] = {{"command", cliPath.toStdString()},
                                              {"args", Json::array({"--db", databasePath.toStdString(), "mcp"})}};
    return QString::fromStdString(configuration.dump(2));
}

} // namespace debrief
