#pragma once

#include "domain/Result.h"
#include "domain/Thresholds.h"
#include "domain/Time.h"
#include "tools/Json.h"

namespace debrief {

enum class ParameterType { Date, Integer, Number, Choice, Text };

/// One argument of a tool. Both its schema and its check follow from this.
struct Parameter {
    const char* name = "";
    ParameterType type = ParameterType::Integer;
    const char* description = "";
    bool isRequired = false;
    ValueRange range{0, 1e15}; ///< Of a number.
    QStringList choices;
    bool isList = false; ///< Of values that each fit the above.
    std::optional<std::size_t> listLength;
};

[[nodiscard]] Json schemaOf(const std::vector<Parameter>& parameters);

/// A tool's arguments, known to fit its parameters. One that was not given, or is null, reads as nothing.
class Arguments {
public:
    [[nodiscard]] static Result<Arguments> check(const std::vector<Parameter>& parameters, const Json& given);

    [[nodiscard]] std::optional<QDate> date(const char* name) const;
    [[nodiscard]] std::optional<double> number(const char* name) const;
    [[nodiscard]] std::optional<std::int64_t> integer(const char* name) const;
    [[nodiscard]] std::optional<QString> text(const char* name) const;
    [[nodiscard]] std::vector<std::int64_t> integers(const char* name) const;
    [[nodiscard]] QStringList texts(const char* name) const;
    /// As it was written, or null.
    [[nodiscard]] Json given(const char* name) const;

    template <typename Enum>
    [[nodiscard]] std::optional<Enum> choice(const char* name) const
    {
        return fromKey<Enum>(text(name).value_or(QString()));
    }

    /// From `from` and `to`. Without `to` it ends on `last`, or on a later `from`; without `from` it is `days` long.
    [[nodiscard]] DateRange range(QDate last, int days) const;

private:
    explicit Arguments(Json values);

    Json m_values;
};

[[nodiscard]] Parameter fromParameter(const char* description);
[[nodiscard]] Parameter toParameter();
[[nodiscard]] Parameter activityParameter();

} // namespace debrief
