#include "domain/Field.h"

namespace debrief {

Result<double> parseNumber(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Settings", "\"%1\" is not a number.").arg(text));
    }
    return number;
}

Error notOneOf(const QString& text, const QStringList& wanted)
{
    return {ErrorCode::InvalidInput,
            QCoreApplication::translate("Settings", "\"%1\" cannot be used here. Give one of: %2.")
                .arg(text, wanted.join(QLatin1String(", ")))};
}

Result<InputJson> FieldInfo::parse(const QString& text) const
{
    const QString word = text.trimmed().toLower();
    if (type == FieldType::Text) {
        return InputJson(text);
    }
    if (isOptional && (word == u"auto" || word == u"none")) {
        return InputJson();
    }
    if (type == FieldType::Number) {
        return parseNumber(text).map([](double number) { return InputJson(number); });
    }
    if (type == FieldType::Switch) {
        const bool isOn = QStringList{"true", "yes", "on", "1"}.contains(word);
        if (!isOn && !QStringList{"false", "no", "off", "0"}.contains(word)) {
            return fail(notOneOf(text, {"true", "false"}));
        }
        return InputJson(isOn);
    }
    QStringList keys;
    for (const FieldChoice& choice : choices) {
        keys << choice.key;
    }
    if (!keys.contains(word)) {
        return fail(notOneOf(text, isOptional ? keys + QStringList{"auto"} : keys));
    }
    return InputJson(word);
}

Result<> FieldInfo::check(const InputJson& value) const
{
    if (type == FieldType::Text && !range.contains(static_cast<double>(textOf(value).size()))) {
        return fail(ErrorCode::TooLarge, QCoreApplication::translate("Settings", "%1 can hold up to %L2 characters.")
                                             .arg(label.text())
                                             .arg(range.high));
    }
    if (const auto number = numberOf(value); number && !range.contains(*number)) {
        const auto symbol =
            lookUp<QString>(unit, {{FieldUnit::None, ""}, {FieldUnit::Celsius, " °C"}, {FieldUnit::Kilometres, " km"}});
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Settings", "%1 must be between %2 and %3.")
                        .arg(label.text(), QString::number(range.low), QString::number(range.high) + symbol));
    }
    return {};
}

} // namespace debrief
