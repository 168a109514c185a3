#pragma once

#include <QString>

#include <future>

namespace debrief {

/// A store of passwords, for any thread. It may ask the athlete to unlock it, so an answer can take any time.
/// A locked one seems empty, since libsecret reports no error but for a write.
class Keyring {
public:
    virtual ~Keyring() = default;

    /// Empty where there is no such entry, or the keyring is absent or stays locked.
    [[nodiscard]] virtual std::future<QString> read(const QString& entry) = 0;
    [[nodiscard]] virtual std::future<bool> write(const QString& entry, const QString& value) = 0;
    /// A locked keyring keeps the entry, and may yet answer true.
    [[nodiscard]] virtual std::future<bool> remove(const QString& entry) = 0;
};

/// The desktop's keyring. With DEBRIEF_NO_KEYRING set, it behaves as an absent one.
[[nodiscard]] Keyring& systemKeyring();

} // namespace debrief
