#include "formats/fit/FitWorkout.h"

#include "formats/fit/FitCodes.h"
#include "formats/fit/FitWriter.h"

#include <QCoreApplication>

namespace debrief {
namespace formats::fit {
namespace {

/// One `workout_step` message, in the file's own units.
struct StoredStep {
    workout_step::DurationType durationType = workout_step::LapButton;
    std::optional<double> durationValue;
    std::optional<workout_step::TargetType> targetType;
    double targetValue = 0; ///< 0 takes the range below in place of a zone of the watch's. Of a repeat, its count.
    std::optional<double> low;
    std::optional<double> high;
    std::optional<lap::Intensity> intensity;
};

void aimStepAt(StoredStep& stored, workout_step::TargetType type, ValueRange range, double scale, double offset)
{
    // A watch alerts outside the range, so it would never stop for a single value.
    constexpr double wideningShare = 0.02;
    if (std::round(range.low * scale) >= std::round(range.high * scale)) {
        range = {range.low * (1 - wideningShare), range.low * (1 + wideningShare)};
    }
    stored.targetType = type;
    stored.low = range.low * scale + offset;
    stored.high = range.high * scale + offset;
}

StoredStep storedStepOf(const PlannedStep& step)
{
    StoredStep stored{.targetType = workout_step::NoTarget,
                      .intensity = lookUp<lap::Intensity>(step.role, {{StepRole::WarmUp, lap::WarmUp},
                                                                      {StepRole::Work, lap::Active},
                                                                      {StepRole::Recovery, lap::Recovery},
                                                                      {StepRole::CoolDown, lap::CoolDown}})};
    if (step.distanceM) {
        stored.durationType = workout_step::Distance;
        stored.durationValue = *step.distanceM * 100;
    } else if (step.durationS) {
        stored.durationType = workout_step::Time;
        stored.durationValue = *step.durationS * 1000;
    }
    // Values up to each offset would mean a percentage of maximum heart rate, or of FTP.
    if (step.speedMps) {
        aimStepAt(stored, workout_step::Speed, *step.speedMps, 1000, 0);
    } else if (step.powerW) {
        aimStepAt(stored, workout_step::Power, *step.powerW, 1, 1000);
    } else if (step.heartRateBpm) {
        aimStepAt(stored, workout_step::HeartRate, *step.heartRateBpm, 1, 100);
    }
    return stored;
}

std::vector<StoredStep> storedStepsOf(const std::vector<StepBlock>& blocks)
{
    std::vector<StoredStep> steps;
    for (const StepBlock& block : blocks) {
        const auto firstIndex = static_cast<double>(steps.size());
        std::ranges::transform(block.steps, std::back_inserter(steps), storedStepOf);
        if (block.count > 1 && !block.steps.empty()) {
            steps.push_back({.durationType = workout_step::Repeat,
                             .durationValue = firstIndex,
                             .targetValue = static_cast<double>(block.count)});
        }
    }
    return steps;
}

QByteArray workoutFileOf(const WatchWorkout& planned, const std::vector<StoredStep>& steps)
{
    constexpr qsizetype descriptionBytes = 160;
    Writer writer;
    writer.write(MessageKind::FileId, {{file_id::type, file_id::Workout},
                                       {file_id::manufacturer, manufacturerOf({})},
                                       {file_id::product, 1},
                                       {file_id::serialNumber, planned.serialNumber},
                                       {file_id::timeCreated, static_cast<double>(planned.createdUnixS)}});
    std::vector<FieldText> texts{{workout::name, planned.name, longestWatchNameBytes + 1}};
    if (!planned.description.isEmpty()) {
        texts.push_back({workout::description, planned.description, descriptionBytes});
    }
    writer.write(MessageKind::Workout,
                 {{workout::sport, codeOf(planned.sport, Surface::Road).sport},
                  {workout::stepCount, static_cast<double>(steps.size())}},
                 texts);
    int index = 0;
    for (const StoredStep& step : steps) {
        writer.write(MessageKind::WorkoutStep, {{messageIndex, index++},
                                                {workout_step::durationType, step.durationType},
                                                {workout_step::durationValue, step.durationValue},
                                                {workout_step::targetType, step.targetType},
                                                {workout_step::targetValue, step.targetValue},
                                                {workout_step::targetLow, step.low},
                                                {workout_step::targetHigh, step.high},
                                                {workout_step::intensity, step.intensity}});
    }
    return writer.file(Protocol::First);
}

} // namespace
} // namespace formats::fit

Result<QByteArray> encodeFitWorkout(const WatchWorkout& planned)
{
    const auto steps = formats::fit::storedStepsOf(planned.blocks);
    if (steps.empty() || std::ssize(steps) > mostWatchSteps) {
        return fail(ErrorCode::Unsupported,
                    QCoreApplication::translate("PlanFiles", "A watch takes from 1 to %1 steps, and \"%2\" has %3.")
                        .arg(QString::number(mostWatchSteps), planned.name, QString::number(steps.size())));
    }
    return formats::fit::workoutFileOf(planned, steps);
}

} // namespace debrief
