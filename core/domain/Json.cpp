#include "domain/Json.h"

namespace debrief {
namespace {

/// Parsing and destroying take no stack, but copying and printing do.
bool isNestedTooDeeply(const InputJson& json)
{
    constexpr int deepest = 64;
    std::vector<std::pair<const InputJson*, int>> open{{&json, 1}};
    while (!open.empty()) {
        const auto [parent, depth] = open.back();
        open.pop_back();
        if (depth > deepest) {
            return true;
        }
        for (const InputJson& child : *parent) {
            if (child.is_structured()) {
                open.emplace_back(&child, depth + 1);
            }
        }
    }
    return false;
}

} // namespace

InputJson parseJson(QByteArrayView text)
{
    InputJson json = InputJson::parse(text.begin(), text.end(), nullptr, false);
    if (isNestedTooDeeply(json)) {
        json = InputJson(InputJson::value_t::discarded);
    }
    return json;
}

QByteArray bytesOf(const Json& json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const InputJson& member(const InputJson& object, std::string_view key)
{
    static const InputJson null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

const InputJson::array_t& itemsOf(const InputJson& array)
{
    static const InputJson::array_t none;
    return array.is_array() ? array.get_ref<const InputJson::array_t&>() : none;
}

QString textOf(const InputJson& value)
{
    return value.is_string() ? value.get<QString>() : QString();
}

std::optional<double> numberOf(const InputJson& value, double factor)
{
    return value.is_number() ? std::optional(value.get<double>() * factor) : std::nullopt;
}

void throwUnknownJsonValue(const QString& text)
{
    constexpr int wrongTypeId = 302;
    throw InputJson::type_error::create(wrongTypeId, "unknown value " + text.toStdString(), nullptr);
}

} // namespace debrief
