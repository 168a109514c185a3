#include "remote/Secrets.h"

#include "support/Abilities.h"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTimer>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Locked, it answers as libsecret does: nothing is found, a removal does nothing, and only a write fails.
struct MemoryKeyring : Keyring {
    template <typename Answer>
    [[nodiscard]] std::future<Answer> answerWith(Answer answer)
    {
        const auto promise = std::make_shared<std::promise<Answer>>();
        if (isPrompting) {
            unanswered.push_back(promise);
        } else {
            promise->set_value(std::move(answer));
        }
        return promise->get_future();
    }

    std::future<QString> read(const QString& entry) override
    {
        return answerWith(!isLocked && entries.contains(entry) ? entries[entry] : QString());
    }

    std::future<bool> write(const QString& entry, const QString& value) override
    {
        if (!isLocked) {
            entries[entry] = value;
        }
        return answerWith(!isLocked);
    }

    std::future<bool> remove(const QString& entry) override
    {
        if (!isLocked) {
            entries.erase(entry);
        }
        return answerWith(true);
    }

    std::map<QString, QString> entries;
    std::vector<std::shared_ptr<void>> unanswered;
    bool isLocked = false;
    bool isPrompting = false;
};

class SecretKeeping : public testing::Test {
protected:
    [[nodiscard]] QByteArray fileBytes() const
    {
        QFile file(secrets.filePath());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder;
    MemoryKeyring keyring;
    std::stop_source stop;
    Secrets secrets{folder.filePath("own.sqlite"), stop.get_token(), keyring};
};

TEST_F(SecretKeeping, PrefersTheKeyringAndThenKeepsNoCopyInTheFile)
{
    keyring.isLocked = true;
    ASSERT_EQ(secrets.write(Secret::GarminKey, "first").value(), SecretPlace::File);
    keyring.isLocked = false;
    ASSERT_EQ(secrets.write(Secret::GarminKey, "second").value(), SecretPlace::Keyring);
    EXPECT_EQ(secrets.read(Secret::GarminKey).value(), "second");
    EXPECT_FALSE(fileBytes().contains("first") || fileBytes().contains("second"));
}

TEST_F(SecretKeeping, FallsBackToAPrivateFile)
{
    const Secrets withoutKeyring(folder.filePath("own.sqlite"));
    ASSERT_EQ(withoutKeyring.write(Secret::OuraGrant, "a\"+\n€").value(), SecretPlace::File);
    EXPECT_EQ(withoutKeyring.read(Secret::OuraGrant).value(), "a\"+\n€");
    SKIP_WITHOUT(permissionBits);
    EXPECT_EQ(QFile::permissions(secrets.filePath()),
              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
}

TEST_F(SecretKeeping, WaitsForAKeyringThatAnswersThroughTheMainThreadAsOnMacOs)
{
    keyring.isPrompting = true;
    QTimer::singleShot(0, QCoreApplication::instance(), [this] {
        std::static_pointer_cast<std::promise<bool>>(keyring.unanswered.at(0))->set_value(true);
    });
    EXPECT_EQ(secrets.write(Secret::GarminKey, "key").value(), SecretPlace::Keyring);
}

TEST_F(SecretKeeping, TellsALockedKeyringFromAMissingSecret)
{
    ASSERT_TRUE(secrets.write(Secret::GarminKey, "key"));
    keyring.isLocked = true;
    EXPECT_FALSE(secrets.read(Secret::GarminKey));
    EXPECT_FALSE(secrets.remove(Secret::GarminKey));
    EXPECT_EQ(secrets.placeOf(Secret::GarminKey), SecretPlace::Keyring);
    EXPECT_EQ(secrets.read(Secret::LlmKey).value(), std::nullopt);

    keyring.isLocked = false;
    EXPECT_EQ(secrets.read(Secret::GarminKey).value(), "key");
    EXPECT_TRUE(secrets.remove(Secret::GarminKey));
    EXPECT_TRUE(keyring.entries.empty());
}

TEST_F(SecretKeeping, RemovesASecretThatTheKeyringHasLost)
{
    ASSERT_TRUE(secrets.write(Secret::GarminKey, "key"));
    keyring.entries.clear();
    EXPECT_TRUE(secrets.remove(Secret::GarminKey));
    EXPECT_EQ(secrets.placeOf(Secret::GarminKey), std::nullopt);
    EXPECT_TRUE(keyring.entries.empty());
}

TEST_F(SecretKeeping, StopsWaitingForThePasswordAndLosesNothing)
{
    stop.request_stop();
    ASSERT_EQ(secrets.write(Secret::OuraGrant, "old").value(), SecretPlace::Keyring);
    keyring.isLocked = true;
    keyring.isPrompting = true;
    EXPECT_EQ(secrets.read(Secret::OuraGrant).error().code, ErrorCode::Cancelled);
    EXPECT_EQ(secrets.remove(Secret::OuraGrant).error().code, ErrorCode::Cancelled);
    EXPECT_EQ(secrets.write(Secret::OuraGrant, "new").value(), SecretPlace::File);
    EXPECT_EQ(secrets.read(Secret::OuraGrant).value(), "new");
}

TEST_F(SecretKeeping, ReadsWhatTheFirstReleaseStored)
{
    QFile file(secrets.filePath());
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write("{\n    \"garmin_key\": true,\n    \"oura_grant\": \"{\\\"scope\\\":\\\"€\\\"}\"\n}\n");
    file.close();
    keyring.entries["garmin_key " + folder.filePath("own.sqlite")] = "key";
    EXPECT_EQ(secrets.read(Secret::GarminKey).value(), "key");
    EXPECT_EQ(secrets.read(Secret::OuraGrant).value(), R"({"scope":"€"})");
}

TEST_F(SecretKeeping, BelongsToOneDatabase)
{
    const Secrets scratch(folder.filePath("scratch.sqlite"), {}, keyring);
    ASSERT_TRUE(secrets.write(Secret::GarminKey, "own"));
    EXPECT_EQ(scratch.read(Secret::GarminKey).value(), std::nullopt);
    ASSERT_TRUE(scratch.write(Secret::GarminKey, "scratch"));
    ASSERT_TRUE(scratch.remove(Secret::GarminKey));
    EXPECT_EQ(scratch.placeOf(Secret::GarminKey), std::nullopt);
    EXPECT_EQ(secrets.read(Secret::GarminKey).value(), "own");
    EXPECT_EQ(keyring.entries.size(), 1U);
}

TEST_F(SecretKeeping, PutsTheEnvironmentFirst)
{
    ASSERT_TRUE(secrets.write(Secret::LlmKey, "stored"));
    qputenv("DEBRIEF_LLM_KEY", "given\n");
    const auto restore = qScopeGuard([] { qunsetenv("DEBRIEF_LLM_KEY"); });
    EXPECT_EQ(secrets.read(Secret::LlmKey).value(), "given");
    EXPECT_EQ(secrets.placeOf(Secret::LlmKey), SecretPlace::Environment);
}

} // namespace
} // namespace debrief::test
