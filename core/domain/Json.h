#pragma once

#include "domain/Enums.h"
#include "domain/Time.h"

#include <nlohmann/json.hpp>

namespace debrief {

/// What Debrief writes. Keys keep their order.
using Json = nlohmann::ordered_json;
/// What a file or a server sent. An ordered object would take quadratic time over many keys.
using InputJson = nlohmann::json;

/// Discarded where the text is not JSON, or is nested too deeply to copy safely.
[[nodiscard]] InputJson parseJson(QByteArrayView text);
/// On one line, unless indented.
[[nodiscard]] QByteArray bytesOf(const Json& json, int indent = -1);

// Outsiders leave fields out, send null and change types, so these never throw.

/// Null unless `object` is one, and has the key.
[[nodiscard]] const InputJson& member(const InputJson& object, std::string_view key);
/// Empty for all but an array.
[[nodiscard]] const InputJson::array_t& itemsOf(const InputJson& array);
/// Empty for all but a string.
[[nodiscard]] QString textOf(const InputJson& value);
/// Nothing for all but a number, which is multiplied by `factor`.
[[nodiscard]] std::optional<double> numberOf(const InputJson& value, double factor = 1);

/// Ends a conversion as nlohmann's own do, for a value of the right type that means nothing.
[[noreturn]] void throwUnknownJsonValue(const QString& text);

} // namespace debrief

namespace nlohmann {

template <>
struct adl_serializer<QString> {
    static void to_json(auto& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const auto& json, QString& text)
    {
        text = QString::fromStdString(json.template get_ref<const std::string&>());
    }
};

template <>
struct adl_serializer<QDate> {
    static void to_json(auto& json, QDate day) { json = day.toString(Qt::ISODate); }
    static void from_json(const auto& json, QDate& day)
    {
        const auto text = json.template get<QString>();
        day = debrief::parseDay(text).value_or(QDate());
        if (!day.isValid()) {
            debrief::throwUnknownJsonValue(text);
        }
    }
};

template <debrief::DescribedEnum Enum>
struct adl_serializer<Enum> {
    static void to_json(auto& json, Enum value) { json = debrief::keyOf(value); }
    static void from_json(const auto& json, Enum& value)
    {
        const auto text = json.template get<QString>();
        const auto known = debrief::fromKey<Enum>(text);
        if (!known) {
            debrief::throwUnknownJsonValue(text);
        }
        value = *known;
    }
};

template <typename Value>
struct adl_serializer<std::optional<Value>> {
    static void to_json(auto& json, const std::optional<Value>& value)
    {
        json = nullptr;
        if (value) {
            json = *value;
        }
    }
    static void from_json(const auto& json, std::optional<Value>& value)
    {
        value = json.is_null() ? std::nullopt : std::optional(json.template get<Value>());
    }
};

} // namespace nlohmann
