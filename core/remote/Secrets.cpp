#include "remote/Secrets.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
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
    default:
        return {};
    }
}

Error secretsFileError(const QFileDevice& file)
{
    return {ErrorCode::Io, QCoreApplication::translate("Secrets", "The file of keys, %1, cannot be used: %2")
                               .arg(file.fileName(), file.errorString())};
}

} // namespace

Secrets::Secrets(const QString& databasePath, Keyring& keyring)
    : m_keyring(keyring)
{
    const QFileInfo database(databasePath);
    m_databasePath = database.exists() ? database.canonicalFilePath() : database.absoluteFilePath();
}

Result<std::optional<QString>> Secrets::read(Secret secret) const
{
    if (const QString given = secretFromEnvironment(secret); !given.isEmpty()) {
        return given;
    }
    return load().and_then([&](const QJsonObject& noted) -> Result<std::optional<QString>> {
        const QJsonValue value = noted.value(QLatin1String(keyOf(secret)));
        if (value.toBool()) {
            return m_keyring.read(entryOf(secret));
        }
        return value.isString() ? std::optional(value.toString()) : std::nullopt;
    });
}

Result<SecretPlace> Secrets::write(Secret secret, const QString& value) const
{
    const bool isInKeyring = m_keyring.write(entryOf(secret), value);
    return note(secret, isInKeyring ? QJsonValue(true) : QJsonValue(value)).map([isInKeyring] {
        return isInKeyring ? SecretPlace::Keyring : SecretPlace::File;
    });
}

Result<> Secrets::remove(Secret secret) const
{
    return load().and_then([&](const QJsonObject& noted) -> Result<> {
        if (!noted.contains(QLatin1String(keyOf(secret)))) {
            return {};
        }
        if (Result<> removed = m_keyring.remove(entryOf(secret));
            !removed && noted[QLatin1String(keyOf(secret))].toBool()) {
            return removed;
        }
        return note(secret, QJsonValue::Undefined);
    });
}

std::optional<SecretPlace> Secrets::placeOf(Secret secret) const
{
    if (!secretFromEnvironment(secret).isEmpty()) {
        return SecretPlace::Environment;
    }
    const QJsonValue value = load().value_or(QJsonObject()).value(QLatin1String(keyOf(secret)));
    if (value.toBool()) {
        return SecretPlace::Keyring;
    }
    return value.isString() ? std::optional(SecretPlace::File) : std::nullopt;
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

Result<QJsonObject> Secrets::load() const
{
    QFile file(filePath());
    if (!file.exists()) {
        return QJsonObject();
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(secretsFileError(file));
    }
    return QJsonDocument::fromJson(file.readAll()).object();
}

Result<> Secrets::note(Secret secret, const QJsonValue& value) const
{
    QLockFile lock(filePath() + QLatin1String(".lock"));
    lock.lock(); // Fails only where the folder cannot be written, which saving then reports.
    return load().and_then([&](QJsonObject noted) -> Result<> {
        noted.insert(QLatin1String(keyOf(secret)), value);
        QSaveFile file(filePath());
        if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
            file.write(QJsonDocument(noted).toJson()) < 0 || !file.commit()) {
            return fail(secretsFileError(file));
        }
        return {};
    });
}

} // namespace debrief
