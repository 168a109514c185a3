#include "remote/Secrets.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>

// The file is a JSON object. A secret's value there is its text, or `true` if it is in the keyring.

namespace debrief {
namespace {

QString secretFromEnvironment(Secret secret)
{
    switch (secret) {
    case Secret::GarminKey:
        return qEnvironmentVariable("GARMIN_PERSONAL_API_KEY").trimmed();
    case Secret::LlmKey:
        return qEnvironmentVariable("DEBRIEF_LLM_KEY").trimmed();
    case Secret::IntervalsKey:
        return qEnvironmentVariable("DEBRIEF_INTERVALS_KEY").trimmed();
    default:
        return {};
    }
}

Error secretsFileError(const QFileDevice& file)
{
    return {ErrorCode::Io, QCoreApplication::translate("Secrets", "The file of keys, %1, cannot be used: %2")
                               .arg(file.fileName(), file.errorString())};
}

/// Empty or false where none comes. The first second is given even after a stop, so that a new token still reaches a
/// keyring that is open.
template <typename Answer>
Answer awaitKeyring(std::future<Answer> answer, const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer grace(1s);
    const QDeadlineTimer timeToUnlock(1min);
    while (answer.wait_for(10ms) != std::future_status::ready) {
        if ((stop.stop_requested() && grace.hasExpired()) || timeToUnlock.hasExpired()) {
            return {};
        }
        // On macOS the answer passes through the main thread, which is where the command line waits.
        QCoreApplication::processEvents();
    }
    return answer.get();
}

} // namespace

Secrets::Secrets(const QString& databasePath, std::stop_token stop, Keyring& keyring)
    : m_stop(std::move(stop))
    , m_keyring(keyring)
{
    const QFileInfo database(databasePath);
    m_databasePath = database.exists() ? database.canonicalFilePath() : database.absoluteFilePath();
}

Result<std::optional<QString>> Secrets::read(Secret secret) const
{
    if (const QString given = secretFromEnvironment(secret); !given.isEmpty()) {
        return given;
    }
    return load().and_then([&](InputJson::object_t noted) -> Result<std::optional<QString>> {
        if (const InputJson& value = noted[keyOf(secret)]; value != true) {
            return value.is_string() ? std::optional(textOf(value)) : std::nullopt;
        }
        if (const QString kept = awaitKeyring(m_keyring.read(entryOf(secret)), m_stop); !kept.isEmpty()) {
            return kept;
        }
        return fail(keyringError(QCoreApplication::translate(
            "Secrets", "The system keyring does not give the key. Unlock it and try again. If it is not locked, "
                       "disconnect or remove the key in Settings, and enter it again.")));
    });
}

Result<SecretPlace> Secrets::write(Secret secret, const QString& value) const
{
    const bool isInKeyring = awaitKeyring(m_keyring.write(entryOf(secret), value), m_stop);
    return note(secret, isInKeyring ? InputJson(true) : InputJson(value)).map([isInKeyring] {
        return isInKeyring ? SecretPlace::Keyring : SecretPlace::File;
    });
}

Result<> Secrets::remove(Secret secret) const
{
    return load().and_then([&](InputJson::object_t noted) -> Result<> {
        if (!noted.contains(keyOf(secret))) {
            return {};
        }
        // Only a write asks to unlock the keyring and tells whether it was, so the secret is overwritten first.
        if (noted[keyOf(secret)] == true && !awaitKeyring(m_keyring.write(entryOf(secret), {}), m_stop)) {
            return fail(keyringError(QCoreApplication::translate(
                                         "Secrets", "The system keyring cannot be opened, so the key is still in it. "
                                                    "Unlock it and try again. If the keyring is gone for good, "
                                                    "delete %1.")
                                         .arg(filePath())));
        }
        awaitKeyring(m_keyring.remove(entryOf(secret)), m_stop);
        return note(secret, nullptr);
    });
}

std::optional<SecretPlace> Secrets::placeOf(Secret secret) const
{
    if (!secretFromEnvironment(secret).isEmpty()) {
        return SecretPlace::Environment;
    }
    const InputJson value = load().value_or(InputJson::object_t())[keyOf(secret)];
    if (value == true) {
        return SecretPlace::Keyring;
    }
    return value.is_string() ? std::optional(SecretPlace::File) : std::nullopt;
}

QString Secrets::describe(SecretPlace place) const
{
    switch (place) {
    case SecretPlace::Environment:
        return QCoreApplication::translate("Secrets", "The key comes from an environment variable.");
    case SecretPlace::Keyring:
        return QCoreApplication::translate("Secrets", "The key is kept in the system keyring.");
    case SecretPlace::File:
        break;
    }
    return QCoreApplication::translate(
               "Secrets", "With no system keyring at hand, the key is kept in %1, which only you can read.")
        .arg(filePath());
}

QString Secrets::filePath() const
{
    return m_databasePath + QLatin1String("-secrets");
}

QString Secrets::entryOf(Secret secret) const
{
    return QLatin1String(keyOf(secret)) + QLatin1Char(' ') + m_databasePath;
}

Error Secrets::keyringError(const QString& message) const
{
    return {m_stop.stop_requested() ? ErrorCode::Cancelled : ErrorCode::Io, message};
}

Result<InputJson::object_t> Secrets::load() const
{
    QFile file(filePath());
    if (!file.exists()) {
        return {};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(secretsFileError(file));
    }
    const InputJson noted = parseJson(file.readAll());
    return noted.is_object() ? noted.get<InputJson::object_t>() : InputJson::object_t();
}

Result<> Secrets::note(Secret secret, const InputJson& value) const
{
    QLockFile lock(filePath() + QLatin1String(".lock"));
    lock.lock(); // Fails only where the folder cannot be written, which saving then reports.
    return load().and_then([&](InputJson::object_t noted) -> Result<> {
        noted[keyOf(secret)] = value;
        std::erase_if(noted, [](const auto& entry) { return entry.second.is_null(); });
        QSaveFile file(filePath());
        if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
            file.write(bytesOf(noted)) < 0 || !file.commit()) {
            return fail(secretsFileError(file));
        }
        return {};
    });
}

} // namespace debrief
