#pragma once

#include "domain/Json.h"
#include "domain/Result.h"
#include "domain/ValueRange.h"

namespace debrief {

enum class FieldType { Switch, Number, Text, Choice };
enum class FieldUnit { None, Celsius, Kilometres };

struct FieldChoice {
    const char* key;
    Label label;
};

/// One value that the athlete can type. The store, the export, the command line and the window all follow from this,
/// and pass the value as a JSON scalar, with null for its default.
struct FieldInfo {
    const char* key; ///< It stands in databases, exports and scripts, so it never changes.
    Label label;
    Label help{""};
    ValueRange range{0, 4096}; ///< Of a number, or of a text's length.
    FieldUnit unit = FieldUnit::None;

    // These follow from the member's type.
    FieldType type = FieldType::Text;
    bool isOptional = false;
    std::vector<FieldChoice> choices{};

    /// Reads what a command line or the store holds.
    [[nodiscard]] Result<InputJson> parse(const QString& text) const;
    /// Refuses a value beyond the range, with a sentence that gives it.
    [[nodiscard]] Result<> check(const InputJson& value) const;
};

[[nodiscard]] Result<double> parseNumber(const QString& text);
[[nodiscard]] Error notOneOf(const QString& text, const QStringList& wanted);

template <typename Record>
struct Field : FieldInfo {
    template <typename Value>
    Field(Value Record::*member, FieldInfo info)
        : FieldInfo(std::move(info))
        , read([member](const Record& record) { return InputJson(record.*member); })
        , write([member](Record& record, const InputJson& value) {
            record.*member = value.is_null() ? Record{}.*member : value.get<Value>();
        })
    {
        takeTypeOf(Value{});
    }

    std::function<InputJson(const Record&)> read;
    std::function<void(Record&, const InputJson&)> write; ///< Throws nlohmann's error for a value of another type.

private:
    template <typename Value>
    void takeTypeOf(const Value& /*tag*/)
    {
        if constexpr (requires(Value value) { value.has_value(); }) {
            isOptional = true;
            takeTypeOf(typename Value::value_type{});
        } else if constexpr (DescribedEnum<Value>) {
            type = FieldType::Choice;
            for (const auto& row : enumRows<Value>) {
                choices.push_back({row.key, row.label});
            }
        } else if constexpr (std::is_arithmetic_v<Value>) {
            type = std::is_same_v<Value, bool> ? FieldType::Switch : FieldType::Number;
        }
    }
};

/// A key that the object lacks gets its default.
template <typename Row, typename Record>
void readFields(const std::vector<Row>& fields, const InputJson& object, Record& record)
{
    for (const Row& field : fields) {
        field.write(record, member(object, field.key));
    }
}

/// Only what changed: a value that was let in once, such as two notes joined, must not block the next edit.
template <typename Row, typename Record>
[[nodiscard]] Result<> checkChanges(const std::vector<Row>& fields, const Record& before, const Record& after)
{
    Result<> checked;
    for (const Row& field : fields) {
        if (const InputJson value = field.read(after); checked && value != field.read(before)) {
            checked = field.check(value);
        }
    }
    return checked;
}

} // namespace debrief
