#include "remote/Secrets.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

struct MemoryKeyring : Keyring {
    Result<std::optional<QString>> read(const QString& entry) override
    {
        if (isLocked) {
            return fail(ErrorCode::Io, "locked");
        }
        return entries.contains(entry) ? std::optional(entries[entry]) : std::nullopt;
    }

    bool write(const QString& entry, const QString& value) override
    {
        return !isLocked && entries.insert_or_assign(entry, value).first != entries.end();
    }

    Result<> remove(const QString& entry) override
    {
        return read(entry).map([&](const auto& /*value*/) { entries.erase(entry); });
    }

    std::map<QString, QString> entries;
    bool isLocked = false;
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
    Secrets secrets{folder.filePath("own.sqlite"), keyring};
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
    EXPECT_EQ(QFile::permissions(secrets.filePath()),
              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
}

TEST_F(SecretKeeping, TellsALockedKeyringFromAMissingSecret)
{
    ASSERT_TRUE(secrets.write(Secret::GarminKey, "key"));
    keyring.isLocked = true;
    EXPECT_FALSE(secrets.read(Secret::GarminKey));
    EXPECT_FALSE(secrets.remove(Secret::GarminKey));
    EXPECT_EQ(secrets.placeOf(Secret::GarminKey), SecretPlace::Keyring);
    EXPECT_EQ(secrets.read(Secret::LlmKey).value(), std::nullopt);
}

TEST_F(SecretKeeping, BelongsToOneDatabase)
{
    const Secrets scratch(folder.filePath("scratch.sqlite"), keyring);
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
