#include "coach/factcheck/CardFacts.h"

#include "coach/factcheck/FactCheck.h"
#include "coach/wording/Display.h"

namespace debrief::check {
namespace {

std::optional<double> times(std::optional<double> value, double factor)
{
    return value ? std::optional(*value * factor) : std::nullopt;
}

/// The package rounds, and a model rounds again: both results are fair.
void addRounded(FactSheet& sheet, Quantity quantity, std::optional<double> value, Role role, double step = 1)
{
    if (value) {
        sheet.add(quantity, value, role);
        sheet.add(quantity, std::round(*value / step) * step, role);
    }
}

void addChange(FactSheet& sheet, Quantity quantity, double value, double usual)
{
    sheet.add(quantity, value - usual, Role::Change);
    sheet.add(quantity, std::round(value) - std::round(usual), Role::Change);
}

void addSpeed(FactSheet& sheet, std::optional<double> speedMps, Role role)
{
    if (speedMps > 0.0) {
        addRounded(sheet, Quantity::Pace, 1000 / *speedMps, role);
        sheet.add(Quantity::Speed, speedMps, role);
    }
}

void addOutput(FactSheet& sheet, Sport sport, std::optional<double> output, Role role)
{
    if (sport == Sport::Cycling) {
        sheet.add(Quantity::Power, output, role);
    } else {
        addSpeed(sheet, output, role);
    }
}

void addDay(FactSheet& sheet, QDate day, Role role)
{
    sheet.add(Quantity::Date, dateFigure(day), role);
}

void addWorkout(FactSheet& sheet, const CoachContext& context)
{
    const Outing& outing = context.outing;
    addDay(sheet, outing.day, Role::Any);
    sheet.add(Quantity::Duration, outing.durationS, Role::Workout);
    sheet.add(Quantity::Distance, outing.distanceM, Role::Workout);
    sheet.add(Quantity::Load, outing.tss, Role::Workout);
    addRounded(sheet, Quantity::Temperature, outing.temperatureC, Role::Workout);
    addSpeed(sheet, outing.speedMps, Role::Workout);
    addOutput(sheet, outing.sport, outing.output, outing.sport == Sport::Running ? Role::Graded : Role::Workout);
    if (const auto& repeats = outing.repeats) {
        sheet.add(Quantity::Count, repeats->count, Role::Workout);
        sheet.add(Quantity::Duration, repeats->meanDurationS, Role::Workout);
        addOutput(sheet, outing.sport, repeats->workOutput, Role::Workout);
        addOutput(sheet, outing.sport, repeats->rate, Role::Workout);
    }
    const auto& lthr = context.entry.thresholds[ThresholdKind::Lthr];
    if (outing.heartRateBpm && lthr) {
        sheet.add(Quantity::HeartRate, outing.heartRateBpm, Role::Workout);
        sheet.add(Quantity::Zone, zoneOf(*outing.heartRateBpm, lthr->value), Role::Workout);
        addRounded(sheet, Quantity::Percent, context.entry.figures().heartRateDriftPercent, Role::Workout, 0.1);
        sheet.add(Quantity::HeartRate, lthr->value, Role::Limit);
        sheet.add(Quantity::HeartRate, topOfZoneBpm(2, lthr->value), Role::Limit);
    }
    // The line between easy and hard lies between zones 2 and 3.
    for (const int zone : {1, 2, 3}) {
        sheet.add(Quantity::Zone, zone, Role::Limit);
    }
    sheet.zoneVerdict = context.zoneVerdict;
}

void addDelta(FactSheet& sheet, Subject subject, Quantity quantity, const std::optional<Delta>& delta)
{
    if (delta) {
        sheet.movements[subject] = {delta->direction, delta->value - delta->usual};
        addRounded(sheet, quantity, delta->usual, Role::Usual);
        addChange(sheet, quantity, delta->value, delta->usual);
    }
}

void addOutputDelta(FactSheet& sheet, Sport sport, const Delta& output)
{
    sheet.add(Quantity::Percent, 100 * (output.value / output.usual - 1), Role::Change);
    if (sport == Sport::Cycling) {
        addDelta(sheet, Subject::Output, Quantity::Power, output);
        sheet.add(Quantity::Power, significant::powerW, Role::Noise);
        return;
    }
    sheet.movements[Subject::Output] = {output.direction, output.value - output.usual};
    addSpeed(sheet, output.usual, Role::Usual);
    addChange(sheet, Quantity::Pace, 1000 / output.value, 1000 / output.usual);
    sheet.add(Quantity::Pace,
              sport == Sport::Swimming ? 10 * significant::swimPaceSPer100M : significant::runPaceSPerKm, Role::Noise);
}

/// Better only where more came of each heartbeat, past the thresholds.
Direction fitnessSign(const Comparison& comparison)
{
    const auto sign = [](const std::optional<Delta>& delta) {
        return delta && delta->direction != Direction::Stable ? (delta->direction == Direction::Higher ? 1 : -1) : 0;
    };
    const double gain =
        comparison.efficiencyTrendShare.value_or(sign(comparison.output) - sign(comparison.heartRateBpm));
    return gain > 0 ? Direction::Higher : Direction::Stable;
}

void addComparison(FactSheet& sheet, const Comparison& comparison, Sport sport)
{
    if (comparison.output) {
        addOutputDelta(sheet, sport, *comparison.output);
        sheet.add(Quantity::Count, 3, Role::Earlier); // "The last three."
    }
    addDelta(sheet, Subject::HeartRate, Quantity::HeartRate, comparison.heartRateBpm);
    addDelta(sheet, Subject::Temperature, Quantity::Temperature, comparison.temperatureC);
    sheet.add(Quantity::HeartRate, significant::heartRateBpm, Role::Noise);
    sheet.add(Quantity::Percent, 100 * significant::efficiencyShare, Role::Noise);
    sheet.add(Quantity::Count, comparison.similar.size(), Role::Earlier);
    for (const Outing& earlier : comparison.similar) {
        addDay(sheet, earlier.day, Role::Any);
        addOutput(sheet, sport, comparedOutput(earlier), Role::Earlier);
        sheet.add(Quantity::HeartRate, earlier.heartRateBpm, Role::Earlier);
    }
    sheet.movements[Subject::Fitness] = {fitnessSign(comparison)};
    sheet.movements[Subject::Efficiency] = {};
    if (const auto share = comparison.efficiencyTrendShare) {
        sheet.movements[Subject::Efficiency] = {*share > 0 ? Direction::Higher : Direction::Lower};
        addRounded(sheet, Quantity::Percent, 100 * *share, Role::Change, 0.1);
        sheet.add(Quantity::Days, efficiencyWindowDays);
    }
}

/// For a trend whose enumerators are up, stable and down, in that order.
template <typename Trend>
Direction directionOf(Trend trend)
{
    return static_cast<Direction>(trend);
}

void addForm(FactSheet& sheet, const Fatigue& fatigue)
{
    sheet.band = fatigue.band;
    addRounded(sheet, Quantity::Form, fatigue.tsb, Role::Present, 0.1);
    addRounded(sheet, Quantity::Load, fatigue.ctl, Role::Present, 0.1);
    addRounded(sheet, Quantity::Load, fatigue.atl, Role::Present, 0.1);
    if (fatigue.trend && fatigue.tsbSevenDaysAgo) {
        addRounded(sheet, Quantity::Form, fatigue.tsbSevenDaysAgo, Role::Earlier, 0.1);
        addChange(sheet, Quantity::Form, fatigue.tsb, *fatigue.tsbSevenDaysAgo);
        sheet.movements[Subject::Form] = {directionOf(*fatigue.trend), fatigue.tsb - *fatigue.tsbSevenDaysAgo};
    }
}

void addNights(FactSheet& sheet, const WeekOfNights& week, Quantity quantity, double scale)
{
    sheet.add(quantity, times(week.lastNight, scale), Role::Present);
    sheet.add(quantity, times(week.mean, scale), Role::Week);
    if (week.normal) {
        sheet.add(quantity, week.normal->usual * scale, Role::Usual);
    }
    if (week.normal && week.lastNight) {
        addChange(sheet, quantity, *week.lastNight * scale, week.normal->usual * scale);
    }
}

void addRecovery(FactSheet& sheet, const Recovery& recovery)
{
    sheet.hasNights = true;
    addNights(sheet, recovery.sleepHours, Quantity::Duration, secondsPerHour);
    addNights(sheet, recovery.hrvMs, Quantity::Milliseconds, 1);
    // Where a card reviews the workout, a resting pulse would pass for its usual heart rate.
    if (!sheet.reviewsWorkout()) {
        addNights(sheet, recovery.restingBpm, Quantity::HeartRate, 1);
    }
    sheet.add(Quantity::Duration, times(recovery.sleepDebtHours, secondsPerHour), Role::Week);
    sheet.add(Quantity::Duration, recovery.sleepNeedHours * secondsPerHour, Role::Limit);
    sheet.add(Quantity::Days, recovery.hrvDecliningDays, Role::Present);
    if (recovery.isHrvDeclining || recovery.hrvMs.standing() == Standing::Below) {
        sheet.movements[Subject::Hrv] = {Direction::Lower};
    } else if (recovery.hrvTrend) {
        sheet.movements[Subject::Hrv] = {
            *recovery.hrvTrend == HrvTrend::Stable
                ? Direction::Stable
                : (*recovery.hrvTrend == HrvTrend::Improving ? Direction::Higher : Direction::Lower)};
    }
    if (recovery.restingTrend) {
        sheet.movements[Subject::RestingHeartRate] = {directionOf(*recovery.restingTrend)};
    }
}

void addFlag(FactSheet& sheet, const Flag& flag)
{
    // In the order of FlagKind.
    constexpr std::array<std::pair<Quantity, double>, allOf<FlagKind>().size()> units{
        {{Quantity::Form, 1},
         {Quantity::Load, 1},
         {Quantity::Milliseconds, 1},
         {Quantity::Percent, 100},
         {Quantity::Duration, secondsPerHour},
         {Quantity::HeartRate, 1},
         {Quantity::Distance, 1},
         {Quantity::Days, 1},
         {Quantity::Days, 1},
         {Quantity::Load, 1}}};
    const auto [quantity, scale] = units.at(static_cast<std::size_t>(flag.kind));
    const bool isMean = flag.kind == FlagKind::SleepDebt || flag.kind == FlagKind::HrvDeclining;
    sheet.add(quantity, flag.value * scale, isMean ? Role::Week : Role::Present);
    sheet.add(quantity, flag.limit * scale, Role::Limit);
    sheet.advice->flags.insert(flag.kind);
    sheet.advice->callsForEasingOff |= flag.callsForEasingOff();
}

void addAdvice(FactSheet& sheet, const Outlook& outlook)
{
    const Prescription& plan = outlook.prescription;
    sheet.advice = Advice{plan.type, plan.label, outlook.confidence.level};
    addDay(sheet, outlook.situation.day, Role::Plan);
    for (const Flag& flag : outlook.situation.flags) {
        addFlag(sheet, flag);
    }
    if (!plan.type) {
        return;
    }
    sheet.add(Quantity::Duration, plan.durationMin * secondsPerMinute, Role::Plan);
    sheet.add(Quantity::HeartRate, plan.heartRateCapBpm, Role::Plan);
    if (plan.output) {
        addOutput(sheet, plan.type->sport, plan.output->low, Role::Plan);
        addOutput(sheet, plan.type->sport, plan.output->high, Role::Plan);
    }
    if (!isHard(plan.type->kind)) {
        sheet.add(Quantity::Zone, 1, Role::Plan);
        sheet.add(Quantity::Zone, 2, Role::Plan);
    }
}

} // namespace

FactSheet factsForCard(const CoachContext& context, Units units, AdviceShown advice, CardKind card,
                       const QString& draft)
{
    const Situation& situation = context.outlook.situation;
    const auto& plannedType = context.outlook.prescription.type;
    const Sport sport = card == CardKind::Tomorrow && plannedType ? plannedType->sport : context.outing.sport;
    FactSheet sheet{.paceDistanceM = Display(units).paceDistanceM(sport), .card = card, .draft = draft};
    addWorkout(sheet, context);
    addComparison(sheet, context.comparison, context.outing.sport);
    sheet.add(Quantity::Days, daysPerWeek);
    if (!sheet.reviewsWorkout()) {
        sheet.add(Quantity::Count, situation.schedule.doneInSevenDays, Role::Present);
        sheet.add(Quantity::Count, situation.schedule.plannedPerWeek);
    }
    if (situation.fatigue) {
        addForm(sheet, *situation.fatigue);
    }
    if (situation.recovery) {
        addRecovery(sheet, *situation.recovery);
    }
    if (advice == AdviceShown::Yes) {
        addAdvice(sheet, context.outlook);
    }
    addFiguresOf(draft, sheet);
    return sheet;
}

} // namespace debrief::check
