#include "services/llm/ModelSetup.h"

#include "remote/Secrets.h"
#include "remote/llm/ModelClient.h"
#include "store/Profiles.h"

namespace debrief {
namespace {

Result<ModelEndpoint> endpointWithoutKey(Database& database)
{
    return guarded([&]() -> Result<ModelEndpoint> {
        const Preferences preferences = loadProfile(database).preferences;
        if (preferences.llmProvider == LlmProvider::None) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Models", "No language model is set up. Choose one in Settings."));
        }
        return ModelEndpoint{preferences.llmProvider, baseUrlOf(preferences.llmProvider, preferences.llmUrl),
                             preferences.llmModel};
    });
}

/// What a stored key begins with.
QString keyPrefixOf(const ModelEndpoint& endpoint)
{
    return endpoint.base.authority() + ' ';
}

Result<ModelEndpoint> serverEndpoint(Database& database, const std::stop_token& stop)
{
    const Secrets secrets(database.path(), stop);
    return endpointWithoutKey(database).and_then([&](ModelEndpoint endpoint) {
        return secrets.read(Secret::LlmKey).map([&](const std::optional<QString>& stored) {
            const QString prefix =
                secrets.placeOf(Secret::LlmKey) == SecretPlace::Environment ? QString() : keyPrefixOf(endpoint);
            if (stored && stored->startsWith(prefix)) {
                endpoint.key = stored->mid(prefix.size());
            }
            return endpoint;
        });
    });
}

Result<ModelEndpoint> requireKey(const ModelEndpoint& endpoint)
{
    if (endpoint.key.isEmpty() && endpoint.base == baseUrlOf(endpoint.provider, {})) {
        return fail(ErrorCode::SignedOut,
                    QCoreApplication::translate("Models", "%1 needs an API key. Enter it in Settings.")
                        .arg(endpoint.base.host()));
    }
    return endpoint;
}

} // namespace

OriginSet readableByModels(const Preferences& preferences)
{
    return preferences.sharesOuraApiDataWithAi ? OriginSet::all() : OriginSet::all().without(Origin::OuraApi);
}

bool hasModel(const Preferences& preferences)
{
    return preferences.llmProvider != LlmProvider::None && !preferences.llmModel.isEmpty();
}

Result<ModelEndpoint> modelEndpoint(Database& database, const std::stop_token& stop)
{
    return serverEndpoint(database, stop).and_then([](const ModelEndpoint& endpoint) -> Result<ModelEndpoint> {
        if (endpoint.model.isEmpty()) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Models", "No model is chosen yet. Choose one in Settings."));
        }
        return requireKey(endpoint);
    });
}

Result<> saveModelKey(Database& database, const QString& key, const std::stop_token& stop)
{
    const Secrets secrets(database.path(), stop);
    if (key.trimmed().isEmpty()) {
        return secrets.remove(Secret::LlmKey);
    }
    return endpointWithoutKey(database)
        .and_then([&](const ModelEndpoint& endpoint) {
            return secrets.write(Secret::LlmKey, keyPrefixOf(endpoint) + key.trimmed());
        })
        .map([](SecretPlace) {});
}

Result<QString> describeModelKey(Database& database, const std::stop_token& stop)
{
    const Secrets secrets(database.path(), stop);
    return serverEndpoint(database, stop).map([&](const ModelEndpoint& endpoint) {
        const auto place = secrets.placeOf(Secret::LlmKey);
        return place && !endpoint.key.isEmpty() ? secrets.describe(*place) : QString();
    });
}

Result<QStringList> listModels(Database& database, std::stop_token stop)
{
    return serverEndpoint(database, stop).and_then(requireKey).and_then([&](ModelEndpoint endpoint) {
        endpoint.policy.silence = HttpPolicy().silence; // No model has to think about this.
        return ModelClient(endpoint, stop).listModels();
    });
}

Result<> testModel(Database& database, std::stop_token stop)
{
    const ChatRequest request{.system = "This is a connection test. Reply in JSON.",
                              .messages = {{.text = R"(Reply with {"ready": true}.)"}},
                              .schema = closedObjectSchema({{"ready", {{"type", "boolean"}}}})};
    return modelEndpoint(database, stop)
        .and_then([&](const ModelEndpoint& endpoint) { return ModelClient(endpoint, stop).chat(request); })
        .and_then([](const ChatReply& reply) -> Result<> {
            if (!member(reply.object, "ready").is_boolean()) {
                return fail(ErrorCode::Refused, ModelClient::describe(reply.ending));
            }
            return {};
        });
}

} // namespace debrief
