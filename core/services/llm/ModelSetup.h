#pragma once

#include "remote/llm/Chat.h"
#include "store/Database.h"

namespace debrief {

/// The Oura gate: the origins that a language model may see anything of.
[[nodiscard]] OriginSet readableByModels(const Preferences& preferences);

[[nodiscard]] bool hasModel(const Preferences& preferences);

/// Reads the key, so it may wait on the keyring. A stored key goes only to the server that it was saved for.
[[nodiscard]] Result<ModelEndpoint> modelEndpoint(Database& database, const std::stop_token& stop = {});

/// For the server that is set now. An empty key removes the stored one.
[[nodiscard]] Result<> saveModelKey(Database& database, const QString& key, const std::stop_token& stop = {});

/// A sentence on where the key for the server that is set now is kept; empty where there is none.
[[nodiscard]] Result<QString> describeModelKey(Database& database, const std::stop_token& stop = {});

[[nodiscard]] Result<QStringList> listModels(Database& database, std::stop_token stop);

/// Asks the model for a line of structured output. Nothing of the athlete's is sent.
[[nodiscard]] Result<> testModel(Database& database, std::stop_token stop);

} // namespace debrief
