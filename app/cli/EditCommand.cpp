#include "cli/Command.h"
#include "services/athlete/Edits.h"
#include "services/athlete/OpenLogbook.h"

namespace debrief {
namespace {

QString optionOf(const FieldInfo& field)
{
    return QString(field.key).replace(u'_', u'-');
}

Result<> correctFromOptions(const Invocation& call, WorkoutId id)
{
    std::vector<std::pair<const CorrectionField*, InputJson>> values;
    for (const CorrectionField& field : correctionFields()) {
        if (call.options.isSet(optionOf(field))) {
            const Result<InputJson> value = field.parse(call.options.value(optionOf(field)));
            if (!value) {
                return fail(value.error());
            }
            values.emplace_back(&field, *value);
        } else if (call.options.isSet("reset")) {
            values.emplace_back(&field, InputJson());
        }
    }
    if (values.empty()) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "Say what to correct, as in --kind race."));
    }
    return correctWorkout(call.database, id, [&](WorkoutEdits& edits) {
        for (const auto& [field, value] : values) {
            field->write(edits, value);
        }
    });
}

Result<ExitCode> runEdit(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all())
        .and_then([&](const Logbook& logbook) {
            return call.chosenEntry(logbook).and_then(
                [&](const Entry* entry) { return correctFromOptions(call, entry->workout.id); });
        })
        .map([] { return ExitCode::Success; });
}

} // namespace

Command editCommand()
{
    Command command{.name = QStringLiteral("edit"),
                    .operands = QStringLiteral("ID"),
                    .summary = QCoreApplication::translate("Cli", "Correct a workout; its file stays as it came"),
                    .fewestOperands = 1,
                    .mostOperands = 1,
                    .run = runEdit,
                    .readsFigures = true};
    for (const CorrectionField& field : correctionFields()) {
        const auto valueName = lookUp<QString>(field.type, {{FieldType::Switch, "yes|no"},
                                                            {FieldType::Number, "N"},
                                                            {FieldType::Text, "TEXT"},
                                                            {FieldType::Choice, "NAME"}});
        command.options.emplace_back(optionOf(field), QString(), valueName);
    }
    command.options.emplace_back(QStringLiteral("reset"));
    return command;
}

} // namespace debrief
