#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace debrief {

// An enum that is stored or printed declares `keysOf(Enum)` beside itself: one key for each enumerator, in order.
// Keys stand in databases and in scripts, so they never change.

template <typename Enum>
concept KeyedEnum = std::is_enum_v<Enum> && requires(Enum value) { keysOf(value); };

template <typename Enum>
[[nodiscard]] constexpr const char* keyOf(Enum value)
{
    return keysOf(value).at(static_cast<std::size_t>(value));
}

template <typename Enum>
[[nodiscard]] constexpr auto allOf()
{
    std::array<Enum, keysOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <typename Enum>
[[nodiscard]] std::optional<Enum> fromKey(QStringView key)
{
    for (const Enum value : allOf<Enum>()) {
        if (key.compare(QLatin1String(keyOf(value)), Qt::CaseInsensitive) == 0) {
            return value;
        }
    }
    return std::nullopt;
}

template <typename Enum>
[[nodiscard]] QStringList allKeys()
{
    QStringList keys;
    for (const Enum value : allOf<Enum>()) {
        keys << QLatin1String(keyOf(value));
    }
    return keys;
}

} // namespace debrief
