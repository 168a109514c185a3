#pragma once

#include "domain/Label.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>

namespace debrief {

// An enum that is stored or shown declares `describe(Enum)` beside itself: one row for each enumerator, in any order.
// An enum with more to say, such as limits, has a row type of its own that starts as this one does.

template <typename Enum>
struct EnumRow {
    Enum id;
    const char* key; ///< It stands in databases and in scripts, so it never changes.
    Label label{};
};

template <typename Enum>
concept DescribedEnum = std::is_enum_v<Enum> && requires(Enum value) { describe(value); };

/// The rows by enumerator. It does not compile where one is left out between others, or named twice.
template <DescribedEnum Enum>
inline constexpr auto enumRows = [] {
    auto rows = describe(Enum{});
    std::sort(rows.begin(), rows.end(), [](const auto& one, const auto& other) { return one.id < other.id; });
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].id != static_cast<Enum>(i)) {
            throw std::logic_error("Each enumerator needs one row");
        }
    }
    return rows;
}();

template <DescribedEnum Enum>
[[nodiscard]] constexpr const auto& rowOf(Enum value)
{
    return enumRows<Enum>.at(static_cast<std::size_t>(value));
}

template <DescribedEnum Enum>
[[nodiscard]] constexpr const char* keyOf(Enum value)
{
    return rowOf(value).key;
}

template <DescribedEnum Enum>
[[nodiscard]] constexpr auto allOf()
{
    std::array<Enum, enumRows<Enum>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = enumRows<Enum>[i].id;
    }
    return values;
}

template <DescribedEnum Enum>
[[nodiscard]] std::optional<Enum> fromKey(QStringView key)
{
    for (const auto& row : enumRows<Enum>) {
        if (key.compare(QLatin1String(row.key), Qt::CaseInsensitive) == 0) {
            return row.id;
        }
    }
    return std::nullopt;
}

template <DescribedEnum Enum>
[[nodiscard]] QStringList allKeys()
{
    QStringList keys;
    for (const auto& row : enumRows<Enum>) {
        keys << QLatin1String(row.key);
    }
    return keys;
}

/// What one place pairs with each enumerator, such as a sentence or a colour.
template <typename Value, typename Enum, std::size_t Count>
[[nodiscard]] constexpr Value lookUp(Enum wanted, const std::pair<Enum, Value> (&pairs)[Count])
{
    if constexpr (DescribedEnum<Enum>) {
        static_assert(Count == enumRows<Enum>.size(), "Each enumerator needs a value");
    }
    for (const auto& [id, value] : pairs) {
        if (id == wanted) {
            return value;
        }
    }
    throw std::out_of_range("An enumerator has no value");
}

} // namespace debrief
