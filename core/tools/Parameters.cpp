#include "tools/Parameters.h"

#include <QCoreApplication>

#include <algorithm>

namespace debrief {
namespace {

QString textOf(const Json& value)
{
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
}

/// Returns what is wrong with the value, or nothing.
QString faultOfValue(const Parameter& parameter, const Json& value)
{
    const QLatin1String name(parameter.name);
    if (parameter.type == ParameterType::Date) {
        return parseDay(textOf(value))
                   ? QString()
                   : QCoreApplication::translate("Tools", "%1 must be a date, written YYYY-MM-DD.").arg(name);
    }
    if (parameter.type == ParameterType::Text) {
        return value.is_string() ? QString() : QCoreApplication::translate("Tools", "%1 must be text.").arg(name);
    }
    if (parameter.type == ParameterType::Choice) {
        return parameter.choices.contains(textOf(value), Qt::CaseInsensitive)
                   ? QString()
                   : QCoreApplication::translate("Tools", "%1 must be one of: %2.")
                         .arg(name, parameter.choices.join(QLatin1String(", ")));
    }
    const bool wantsWhole = parameter.type == ParameterType::Integer;
    if (value.is_number() && parameter.range.contains(value.get<double>()) &&
        (!wantsWhole || value.get<double>() == std::floor(value.get<double>()))) {
        return {};
    }
    const auto written = [](double limit) { return QString::number(limit, 'f', QLocale::FloatingPointShortest); };
    return (wantsWhole ? QCoreApplication::translate("Tools", "%1 must be a whole number from %2 to %3.")
                       : QCoreApplication::translate("Tools", "%1 must be a number from %2 to %3."))
        .arg(name, written(parameter.range.low), written(parameter.range.high));
}

QString faultOf(const Parameter& parameter, const Json& value)
{
    if (!parameter.isList) {
        return faultOfValue(parameter, value);
    }
    const QLatin1String name(parameter.name);
    if (parameter.listLength && (!value.is_array() || value.size() != parameter.listLength)) {
        return QCoreApplication::translate("Tools", "%1 must be a list of %2 values.")
            .arg(name)
            .arg(*parameter.listLength);
    }
    if (!value.is_array()) {
        return QCoreApplication::translate("Tools", "%1 must be a list.").arg(name);
    }
    for (const Json& item : value) {
        if (QString fault = faultOfValue(parameter, item); !fault.isEmpty()) {
            return fault;
        }
    }
    return {};
}

Json schemaOfOne(const Parameter& parameter)
{
    JsonObject schema;
    switch (parameter.type) {
    case ParameterType::Date:
        schema.put("type", "string").put("format", "date");
        break;
    case ParameterType::Choice:
        schema.put("type", "string").add("enum", parameter.choices);
        break;
    case ParameterType::Text:
        schema.put("type", "string");
        break;
    case ParameterType::Integer:
        schema.put("type", "integer").add("minimum", parameter.range.low, 0).add("maximum", parameter.range.high, 0);
        break;
    case ParameterType::Number:
        schema.put("type", "number").put("minimum", parameter.range.low).put("maximum", parameter.range.high);
        break;
    }
    if (parameter.isList) {
        schema = JsonObject()
                     .put("type", "array")
                     .add("items", schema)
                     .add("minItems", parameter.listLength)
                     .add("maxItems", parameter.listLength);
    }
    return schema.put("description", parameter.description).json();
}

} // namespace

Json schemaOf(const std::vector<Parameter>& parameters)
{
    JsonObject properties;
    QStringList required;
    for (const Parameter& parameter : parameters) {
        properties.put(parameter.name, schemaOfOne(parameter));
        if (parameter.isRequired) {
            required << QLatin1String(parameter.name);
        }
    }
    return JsonObject()
        .put("type", "object")
        .add("properties", properties)
        .add("required", required)
        .add("additionalProperties", false)
        .json();
}

Result<Arguments> Arguments::check(const std::vector<Parameter>& parameters, const Json& given)
{
    const auto refuse = [](const QString& message) { return fail(ErrorCode::InvalidInput, message); };
    if (!given.is_object()) {
        return refuse(QCoreApplication::translate("Tools", "The arguments must be a JSON object."));
    }
    QStringList names;
    Json values = Json::object();
    for (const Parameter& parameter : parameters) {
        names << QLatin1String(parameter.name);
        const auto value = given.find(parameter.name);
        if (value != given.end() && !value->is_null()) {
            if (const QString fault = faultOf(parameter, *value); !fault.isEmpty()) {
                return refuse(fault);
            }
            values[parameter.name] = *value;
        } else if (parameter.isRequired) {
            return refuse(QCoreApplication::translate("Tools", "%1 is required.").arg(names.last()));
        }
    }
    for (const auto& item : given.items()) {
        if (const QString key = QString::fromStdString(item.key()); !names.contains(key)) {
            return refuse(QCoreApplication::translate("Tools", "There is no argument \"%1\". This tool takes: %2.")
                              .arg(key, names.join(QLatin1String(", "))));
        }
    }
    Arguments arguments(std::move(values));
    if (arguments.date("to") && arguments.date("from") > arguments.date("to")) {
        return refuse(QCoreApplication::translate("Tools", "from must not be later than to."));
    }
    return arguments;
}

Arguments::Arguments(Json values)
    : m_values(std::move(values))
{
}

std::optional<QString> Arguments::text(const char* name) const
{
    return m_values.contains(name) ? std::optional(textOf(m_values.at(name))) : std::nullopt;
}

std::optional<QDate> Arguments::date(const char* name) const
{
    return parseDay(text(name).value_or(QString()));
}

std::optional<double> Arguments::number(const char* name) const
{
    return m_values.contains(name) ? std::optional(m_values.at(name).get<double>()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const char* name) const
{
    return m_values.contains(name) ? std::optional(m_values.at(name).get<std::int64_t>()) : std::nullopt;
}

std::vector<std::int64_t> Arguments::integers(const char* name) const
{
    return m_values.value(name, std::vector<std::int64_t>());
}

QStringList Arguments::texts(const char* name) const
{
    QStringList list;
    for (const Json& item : given(name)) {
        list << textOf(item);
    }
    return list;
}

Json Arguments::given(const char* name) const
{
    return m_values.contains(name) ? m_values.at(name) : Json();
}

DateRange Arguments::range(QDate last, int days) const
{
    const QDate end = date("to").value_or(std::max(last, date("from").value_or(last)));
    return {date("from").value_or(daysEnding(end, days).first), end};
}

Parameter fromParameter(const char* description)
{
    return {"from", ParameterType::Date, description};
}

Parameter toParameter()
{
    return {"to", ParameterType::Date, "The last local date, included. By default today."};
}

Parameter activityParameter()
{
    return {"activity_id", ParameterType::Integer,
            "An id from list_activities. By default the newest run, ride or swim."};
}

} // namespace debrief
