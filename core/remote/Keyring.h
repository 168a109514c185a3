#pragma once

#include "domain/Result.h"

#include <optional>

namespace debrief {

/// A store of passwords. Each call blocks, and may be made from any thread.
class Keyring {
public:
    virtual ~Keyring() = default;

    /// Nothing where there is no such entry; an error where the keyring is absent or stays locked.
    [[nodiscard]] virtual Result<std::optional<QString>> read(const QString& entry) = 0;
    [[nodiscard]] virtual bool write(const QString& entry, const QString& value) = 0;
    /// Fails where the keyring stays locked, and so keeps the entry.
    [[nodiscard]] virtual Result<> remove(const QString& entry) = 0;
};

/// The desktop's keyring. With DEBRIEF_NO_KEYRING set, it behaves as an absent one.
[[nodiscard]] Keyring& systemKeyring();

} // namespace debrief
