#include "tools/Json.h"

#include <cmath>

namespace debrief {
namespace {

/// No-break spaces are for a window's line breaks, and would only trip a script's search.
std::string plainSpaced(QString text)
{
    return text.replace(QChar::Nbsp, QLatin1Char(' ')).toStdString();
}

} // namespace

Json roundedJson(double value, int decimals)
{
    if (decimals == 0) {
        return std::llround(value);
    }
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale + 0.0; // Adding 0 turns -0 into 0.
}

Json picked(const Json& from, std::initializer_list<const char*> keys)
{
    Json kept = Json::object();
    for (const char* key : keys) {
        if (from.contains(key)) {
            kept[key] = from.at(key);
        }
    }
    return kept;
}

JsonObject& JsonObject::add(const char* key, std::optional<double> value, int decimals)
{
    return value && std::isfinite(*value) ? put(key, roundedJson(*value, decimals)) : *this;
}

JsonObject& JsonObject::add(const char* key, const QString& text)
{
    return text.isEmpty() ? *this : put(key, plainSpaced(text));
}

JsonObject& JsonObject::add(const char* key, const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts) {
        list.push_back(plainSpaced(text));
    }
    return put(key, std::move(list));
}

JsonObject& JsonObject::add(const char* key, QDate day)
{
    return add(key, day.toString(Qt::ISODate));
}

JsonObject& JsonObject::add(const char* key, const JsonObject& object)
{
    return put(key, object.json());
}

JsonObject& JsonObject::put(const char* key, Json value)
{
    // An ordered object copies all that it holds whenever it grows, as its keys are constant.
    constexpr std::size_t usualMemberCount = 10;
    m_json.get_ref<Json::object_t&>().reserve(usualMemberCount);
    m_json[key] = std::move(value);
    return *this;
}

} // namespace debrief
