#pragma once

#include "domain/Json.h"
#include "domain/Result.h"
#include "remote/Keyring.h"

#include <stop_token>

namespace debrief {

enum class Secret { GarminKey, OuraGrant, LlmKey, IntervalsKey };

constexpr auto describe(Secret /*tag*/)
{
    using enum Secret;
    return std::to_array<EnumRow<Secret>>(
        {{GarminKey, "garmin_key"}, {OuraGrant, "oura_grant"}, {LlmKey, "llm_key"}, {IntervalsKey, "intervals_key"}});
}

enum class SecretPlace { Environment, Keyring, File };

/// The keys and tokens of one database: in the keyring or, without one, in a private file beside the database.
/// That file also lists which are in the keyring, so a database without secrets never asks to have it unlocked.
/// A key in the environment comes before what is stored. Calls block, so none is for the GUI thread.
class Secrets {
public:
    /// `stop` ends a wait for the keyring within a second. What was being written then goes to the file.
    explicit Secrets(const QString& databasePath, std::stop_token stop = {}, Keyring& keyring = systemKeyring());

    [[nodiscard]] Result<std::optional<QString>> read(Secret secret) const;
    [[nodiscard]] Result<SecretPlace> write(Secret secret, const QString& value) const;
    /// Fails, and forgets nothing, where the secret stays in the keyring.
    [[nodiscard]] Result<> remove(Secret secret) const;

    /// Nothing where there is no such secret. Leaves the keyring alone.
    [[nodiscard]] std::optional<SecretPlace> placeOf(Secret secret) const;
    /// A sentence that tells the athlete where that is.
    [[nodiscard]] QString describe(SecretPlace place) const;
    [[nodiscard]] QString filePath() const;

private:
    [[nodiscard]] QString entryOf(Secret secret) const;
    [[nodiscard]] Error keyringError(const QString& message) const;
    [[nodiscard]] Result<InputJson::object_t> load() const;
    /// Null takes the secret off the list.
    [[nodiscard]] Result<> note(Secret secret, const InputJson& value) const;

    QString m_databasePath;
    std::stop_token m_stop;
    Keyring& m_keyring;
};

} // namespace debrief
