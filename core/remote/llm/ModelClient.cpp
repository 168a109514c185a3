#include "remote/llm/ModelClient.h"

#include "remote/Wire.h"
#include "remote/llm/Dialect.h"

namespace debrief {
namespace {

/// What a server says of a request that failed.
struct ServerComplaint {
    QString reason;
    bool isOutOfCredit = false;
    bool isTooLong = false;
    bool isOutOfMemory = false;
    bool isLasting = false; ///< Though its status would have it tried again.
};

ServerComplaint complaintIn(const HttpReply& reply)
{
    const InputJson body = parseJson(reply.body);
    const InputJson& error = member(body, "error");
    const InputJson& type = member(error, "type");
    const InputJson& code = member(error, "code");
    ServerComplaint complaint{
        .reason = textOf(error.is_string() ? error : member(error, "message")).simplified(),
        .isOutOfCredit = reply.status == 402 || type == "insufficient_quota" || code == "insufficient_quota" ||
                         member(member(error, "details"), "error_code") == "enforced_spend_limit_reached",
        .isTooLong = reply.status == 413 || type == "exceed_context_size_error" || code == "context_length_exceeded"};
    complaint.isOutOfMemory = reply.status == 500 && complaint.reason.contains("memory", Qt::CaseInsensitive);
    // Ollama is busy with 503, and cannot run a model with 500. Anthropic's passing api_error is in a typed body.
    const bool isOllamaFailure = reply.status == 500 && type == "api_error" && !body.contains("type");
    complaint.isLasting = complaint.isOutOfCredit || complaint.isOutOfMemory || isOllamaFailure;
    return complaint;
}

bool isWorthAnotherTry(const HttpReply& reply)
{
    if (reply.isSuccess() || complaintIn(reply).isLasting) {
        return false;
    }
    const QByteArray advice = reply.header("x-should-retry");
    return advice.isEmpty() ? reply.status == 409 || isTransient(reply) : advice == "true";
}

bool isUsableModel(const InputJson& model)
{
    const InputJson& structured = member(member(model, "capabilities"), "structured_outputs");
    return member(model, "id").is_string() && member(model, "lifecycle") != "retired" && structured != false &&
           member(structured, "supported") != false;
}

} // namespace

HttpPolicy modelPolicy()
{
    using namespace std::chrono_literals;
    return {.silence = 5min,
            .total = 6min,
            .longestWait = 60s,
            .mostReplyBytes = qsizetype{4} << 20,
            .shouldRetry = isWorthAnotherTry};
}

ModelClient::ModelClient(ModelEndpoint endpoint, std::stop_token stop)
    : m_endpoint(std::move(endpoint))
    , m_http(m_endpoint.base.host(), std::move(stop), m_endpoint.policy)
{
}

Result<ChatReply> ModelClient::chat(const ChatRequest& request)
{
    const Dialect& dialect = dialectOf(m_endpoint.provider);
    const QByteArray body = bytesOf(dialect.body(m_endpoint, request));
    return send(dialect.chatPath, {}, body).map([&](const InputJson& json) -> ChatReply {
        const RawChatReply raw = dialect.read(json);
        if (raw.ending != ChatEnding::Complete) {
            return {raw.ending};
        }
        // A server that does not enforce the schema lets the model put a code fence round its JSON.
        const qsizetype start = std::max<qsizetype>(raw.text.indexOf('{'), 0);
        InputJson parsed = parseJson(raw.text.mid(start, raw.text.lastIndexOf('}') + 1 - start).toUtf8());
        return parsed.is_object() ? ChatReply{ChatEnding::Complete, std::move(parsed)} : ChatReply{};
    });
}

Result<QStringList> ModelClient::listModels()
{
    constexpr int mostPages = 20;
    QStringList ids;
    QString query;
    for (int page = 0; page < mostPages; ++page) {
        const Result<InputJson> json = send("/models", query, std::nullopt);
        if (!json || !json->is_object()) {
            return fail(json ? m_http.unreadable() : json.error());
        }
        for (const InputJson& model : itemsOf(member(*json, "data"))) {
            if (isUsableModel(model)) {
                ids << textOf(member(model, "id"));
            }
        }
        if (member(*json, "has_more") != true) {
            break;
        }
        query = encodeForm({{"after_id", textOf(member(*json, "last_id"))}});
    }
    ids.removeDuplicates();
    return ids;
}

QString ModelClient::describe(ChatEnding ending)
{
    if (ending == ChatEnding::Cut) {
        return tr("The model's reply was cut off.");
    }
    return ending == ChatEnding::Declined ? tr("The model declined to answer.")
                                          : tr("The model's reply was not in the form that Debrief asked for.");
}

Result<InputJson> ModelClient::send(const QString& path, const QString& query, std::optional<QByteArray> body)
{
    HttpRequest request{m_endpoint.base, dialectOf(m_endpoint.provider).headers(m_endpoint.key), std::move(body)};
    request.url.setPath(m_endpoint.base.path() + path);
    if (!query.isEmpty()) {
        request.url.setQuery(query);
    }
    if (request.body) {
        request.headers["Content-Type"] = "application/json";
    }
    return m_http.send(request).and_then([this](const HttpReply& reply) -> Result<InputJson> {
        if (!reply.isSuccess()) {
            return fail(errorFor(reply));
        }
        return parseJson(reply.body);
    });
}

Error ModelClient::errorFor(const HttpReply& reply) const
{
    constexpr int longestReason = 240;
    const QString host = m_endpoint.base.host();
    ServerComplaint complaint = complaintIn(reply);
    if (complaint.isOutOfCredit) {
        return {ErrorCode::Refused, tr("Your account at %1 is out of credit, or at its spending limit.").arg(host)};
    }
    if (reply.status == 401) {
        return {ErrorCode::SignedOut, tr("%1 did not accept the API key. Enter it again in Settings.").arg(host)};
    }
    if (complaint.isTooLong) {
        return {ErrorCode::TooLarge, tr("The request is too long for this model. Give it a larger context size.")};
    }
    if (complaint.reason.isEmpty() || reply.status == 429) {
        return m_http.errorFor(reply);
    }
    // The server knows best what is wrong with a model or a request; but it may quote the key.
    if (!m_endpoint.key.isEmpty()) {
        complaint.reason.replace(m_endpoint.key, "…");
    }
    const auto told = [&](ErrorCode code, const QString& sentence) {
        return Error{code, sentence.arg(host, complaint.reason.left(longestReason))};
    };
    if (complaint.reason.contains("anthropic-workspace-id")) {
        return told(ErrorCode::SignedOut, tr("This API key belongs to no workspace. In the Claude Console, make a key "
                                             "for one workspace, and enter it in Settings. %1 said: %2"));
    }
    if (complaint.isOutOfMemory) {
        return told(ErrorCode::Refused, tr("There is too little memory for this model. Choose a smaller one in "
                                           "Settings, or close other programs. %1 said: %2"));
    }
    if (complaint.isLasting) {
        return told(ErrorCode::Refused, tr("The model could not be run. Choose another in Settings, or update the "
                                           "server. %1 said: %2"));
    }
    return isTransient(reply) || isWorthAnotherTry(reply)
               ? told(ErrorCode::Unreachable, tr("%1 has trouble of its own. Try again later. It said: %2"))
               : told(ErrorCode::Refused, tr("%1 refused the request: %2"));
}

} // namespace debrief
