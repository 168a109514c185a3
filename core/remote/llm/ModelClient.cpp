#include "remote/llm/ModelClient.h"

#include "remote/Wire.h"
#include "remote/llm/Dialect.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace debrief {
namespace {

bool isOutOfCredit(const HttpReply& reply)
{
    const QJsonValue error = jsonOf(reply)["error"];
    return reply.status == 402 || error["type"] == "insufficient_quota" || error["code"] == "insufficient_quota" ||
           error["details"]["error_code"] == "enforced_spend_limit_reached";
}

bool isWorthAnotherTry(const HttpReply& reply)
{
    if (reply.isSuccess() || isOutOfCredit(reply)) {
        return false;
    }
    const QByteArray advice = reply.header("x-should-retry");
    return advice.isEmpty() ? reply.status == 409 || isTransient(reply) : advice == "true";
}

bool isUsableModel(const QJsonValue& model)
{
    const QJsonValue structured = model["capabilities"]["structured_outputs"];
    return model["id"].isString() && model["lifecycle"] != "retired" && structured != false &&
           structured["supported"] != false;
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
    const QByteArray body = QJsonDocument(dialect.body(m_endpoint, request)).toJson(QJsonDocument::Compact);
    return send(dialect.chatPath, {}, body).map([&](const QJsonValue& json) -> ChatReply {
        const RawChatReply raw = dialect.read(json);
        if (raw.ending != ChatEnding::Complete) {
            return {raw.ending};
        }
        // A server that does not enforce the schema lets the model put a code fence round its JSON.
        const qsizetype start = std::max<qsizetype>(raw.text.indexOf('{'), 0);
        const auto parsed =
            QJsonDocument::fromJson(raw.text.mid(start, raw.text.lastIndexOf('}') + 1 - start).toUtf8());
        return {parsed.isObject() ? ChatEnding::Complete : ChatEnding::Unreadable, parsed.object()};
    });
}

Result<QStringList> ModelClient::listModels()
{
    constexpr int mostPages = 20;
    QStringList ids;
    QString query;
    for (int page = 0; page < mostPages; ++page) {
        const Result<QJsonValue> json = send("/models", query, std::nullopt);
        if (!json || !json->isObject()) {
            return fail(json ? m_http.unreadable() : json.error());
        }
        for (const QJsonValue model : (*json)["data"].toArray()) {
            if (isUsableModel(model)) {
                ids << model["id"].toString();
            }
        }
        if (!(*json)["has_more"].toBool()) {
            break;
        }
        query = encodeForm({{"after_id", (*json)["last_id"].toString()}});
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

Result<QJsonValue> ModelClient::send(const QString& path, const QString& query, std::optional<QByteArray> body)
{
    HttpRequest request{m_endpoint.base, dialectOf(m_endpoint.provider).headers(m_endpoint.key), std::move(body)};
    request.url.setPath(m_endpoint.base.path() + path);
    if (!query.isEmpty()) {
        request.url.setQuery(query);
    }
    if (request.body) {
        request.headers["Content-Type"] = "application/json";
    }
    return m_http.send(request).and_then([this](const HttpReply& reply) -> Result<QJsonValue> {
        if (!reply.isSuccess()) {
            return fail(errorFor(reply));
        }
        return jsonOf(reply);
    });
}

Error ModelClient::errorFor(const HttpReply& reply) const
{
    constexpr int longestReason = 240;
    const QString host = m_endpoint.base.host();
    const QJsonValue error = jsonOf(reply)["error"];
    if (isOutOfCredit(reply)) {
        return {ErrorCode::Refused, tr("Your account at %1 is out of credit, or at its spending limit.").arg(host)};
    }
    if (reply.status == 401) {
        return {ErrorCode::SignedOut, tr("%1 did not accept the API key. Enter it again in Settings.").arg(host)};
    }
    if (reply.status == 413 || error["type"] == "exceed_context_size_error" ||
        error["code"] == "context_length_exceeded") {
        return {ErrorCode::TooLarge, tr("The request is too long for this model. Give it a larger context size.")};
    }
    // The server knows best what is wrong with a model's name or a request; but it may quote the key.
    QString reason = (error.isString() ? error : error["message"]).toString().simplified();
    if (!m_endpoint.key.isEmpty()) {
        reason.replace(m_endpoint.key, "…");
    }
    if (isWorthAnotherTry(reply) || isTransient(reply) || reason.isEmpty()) {
        return m_http.errorFor(reply);
    }
    return {ErrorCode::Refused, tr("%1 refused the request: %2").arg(host, reason.left(longestReason))};
}

} // namespace debrief
