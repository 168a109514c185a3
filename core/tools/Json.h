#pragma once

#include "domain/Json.h"

namespace debrief {

/// Builds a JSON object in the order given. Whatever is unknown or empty is left out.
class JsonObject {
public:
    template <typename Value>
    JsonObject& add(const char* key, const std::optional<Value>& value)
    {
        return value ? add(key, *value) : *this;
    }

    template <typename Value>
        requires std::is_enum_v<Value>
    JsonObject& add(const char* key, Value value)
    {
        return put(key, keyOf(value));
    }

    template <std::integral Value>
    JsonObject& add(const char* key, Value value)
    {
        return put(key, value);
    }

    /// A measured number is always rounded.
    JsonObject& add(const char* key, std::optional<double> value, int decimals);
    JsonObject& add(const char* key, const QString& text);
    JsonObject& add(const char* key, const QStringList& texts);
    JsonObject& add(const char* key, QDate day);
    JsonObject& add(const char* key, const JsonObject& object);

    /// A list, kept even when empty, of what `describe` makes of each item.
    template <typename Items, typename Describe>
    JsonObject& addList(const char* key, Items&& items, Describe describe)
    {
        Json list = Json::array();
        for (const auto& item : std::forward<Items>(items)) {
            list.push_back(describe(item).json());
        }
        return put(key, std::move(list));
    }

    JsonObject& put(const char* key, Json value);
    [[nodiscard]] const Json& json() const& { return m_json; }
    [[nodiscard]] Json json() && { return std::move(m_json); }

private:
    Json m_json = Json::object();
};

[[nodiscard]] Json roundedJson(double value, int decimals);

/// Those of these keys that the object has.
[[nodiscard]] Json picked(const Json& from, std::initializer_list<const char*> keys);

} // namespace debrief
