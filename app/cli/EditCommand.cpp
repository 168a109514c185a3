#include "cli/Command.h"
#include "coach/wording/Display.h"
#include "services/athlete/Edits.h"
#include "services/athlete/OpenLogbook.h"

namespace debrief {
namespace {

QString optionOf(const FieldInfo& field)
{
    return QString(field.key).replace(u'_', u'-');
}

Result<WorkoutEdits> withCropOption(const Invocation& call, WorkoutId id, WorkoutEdits edits)
{
    const QStringList timesS = call.options.value("crop").split(u' ');
    if (timesS == QStringList{"auto", "auto"}) {
        edits.cropStartUnixS = edits.cropEndUnixS = std::nullopt;
        return edits;
    }
    const auto fromS = Display::parseClock(timesS.value(0));
    const auto toS = Display::parseClock(timesS.value(1));
    if (!fromS || !toS) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate(
                        "Cli", "--crop takes two times from the recording's start, as in 0 2400 or 1:30 40:00."));
    }
    return openWorkout(call.database, id, OriginSet::all()).map([&](const WorkoutDetail& detail) {
        const auto startUnixS = static_cast<double>(detail.recordings.front().summary.startUnixS);
        edits.cropStartUnixS = startUnixS + std::round(*fromS);
        edits.cropEndUnixS = startUnixS + std::round(*toS);
        return edits;
    });
}

Result<WorkoutEdits> editsFromOptions(const Invocation& call, const Workout& workout)
{
    WorkoutEdits edits = call.options.isSet("reset") ? WorkoutEdits{} : workout.edits;
    for (const CorrectionField& field : correctionFields()) {
        if (field.control != CorrectionControl::Crop && call.options.isSet(optionOf(field))) {
            const Result<InputJson> value = field.parse(call.options.value(optionOf(field)));
            if (!value) {
                return fail(value.error());
            }
            field.write(edits, *value);
        }
    }
    return call.options.isSet("crop") ? withCropOption(call, workout.id, edits) : edits;
}

Result<> correctFromOptions(const Invocation& call, const Workout& workout)
{
    QStringList given = call.options.optionNames();
    given.removeAll("db");
    if (given.isEmpty() || (given.contains("undo") && given.size() > 1)) {
        return fail(
            ErrorCode::InvalidInput,
            QCoreApplication::translate("Cli", "Say what to correct, as in --kind race, or give --undo alone."));
    }
    if (given.contains("undo")) {
        return undoCorrection(call.database, workout.id);
    }
    return editsFromOptions(call, workout).and_then([&](const WorkoutEdits& wanted) {
        const auto change = [&](WorkoutEdits& edits) {
            applyDifference(edits, workout.edits, wanted);
            edits.distanceKm = given.contains("distance-km") ? wanted.distanceKm : edits.distanceKm;
        };
        return correctWorkouts(call.database, {{workout.id, change}});
    });
}

Result<ExitCode> runEdit(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all())
        .and_then([&](const Logbook& logbook) {
            return call.chosenEntry(logbook).and_then(
                [&](const Entry* entry) { return correctFromOptions(call, entry->workout); });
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
        if (field.control != CorrectionControl::Crop) {
            command.options.emplace_back(optionOf(field), QString(), valueName);
        }
    }
    command.options.emplace_back(QStringLiteral("crop"), QString(), QStringLiteral("FROM_S TO_S"));
    command.options.emplace_back(QStringLiteral("undo"));
    command.options.emplace_back(QStringLiteral("reset"));
    return command;
}

} // namespace debrief
