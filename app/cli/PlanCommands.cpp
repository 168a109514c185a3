#include "cli/Command.h"
#include "cli/PlanText.h"
#include "cli/WeatherCommands.h"
#include "coach/wording/Display.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/PlanEdits.h"
#include "services/plan/KeepAdvice.h"
#include "services/plan/PlanFiles.h"

namespace debrief {
namespace {

/// Hands `use` the plan as it stands now, or stood on the morning of --date.
Result<ExitCode> withPlanOfDate(const Invocation& call,
                                const std::function<Result<>(const TrainingPlan&, const Logbook&)>& use)
{
    return call.dateOption("date", call.today())
        .and_then([&](QDate day) {
            return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
                return use(call.options.isSet("date") ? makePlan(logbook, day) : currentPlan(logbook, day), logbook)
                    .map([&] {
                        if (day == call.today()) {
                            keepAdvice(call.database, logbook, day);
                        }
                    });
            });
        })
        .map([] { return ExitCode::Success; });
}

void printSavedAs(const Invocation& call, const QString& path)
{
    call.console.out << printable(QCoreApplication::translate("Cli", "Saved as %1.").arg(path)) << '\n';
}

/// A change to the plan, as in `plan skip DAY`. With one date, the second is the same.
struct PlanVerb {
    QStringView name;
    qsizetype fewestDates = 1;
    qsizetype mostDates = 2;
    Result<> (*apply)(Database&, const TrainingPlan&, QDate first, QDate second) = nullptr;
};

constexpr auto planVerbs = std::to_array<PlanVerb>({
    {u"move", 2, 2, swapDays},
    {u"swap", 2, 2, swapDays},
    {u"skip", 1, 1,
     [](Database& database, const TrainingPlan& plan, QDate day, QDate) { return skipDay(database, plan, day); }},
    {u"block", 1, 2,
     [](Database& database, const TrainingPlan&, QDate first, QDate last) {
         return blockDays(database, {first, last});
     }},
    {u"reset", 1, 2,
     [](Database& database, const TrainingPlan&, QDate first, QDate last) {
         return resetDays(database, {first, last});
     }},
});

Result<ExitCode> applyPlanVerb(const Invocation& call, const PlanVerb& verb, QDate first, QDate second)
{
    const auto change = [&](const TrainingPlan& plan, const Logbook& /*logbook*/) {
        return verb.apply(call.database, plan, first, second);
    };
    const auto show = [&](const TrainingPlan& plan, const Logbook& logbook) {
        call.console.out << QCoreApplication::translate("Cli", "Your change is saved.") << "\n\n";
        printPlanWeeks(call.console.out, plan, {std::min(first, second), std::max(first, second)},
                       logbook.profile.preferences.units);
        return Result<>();
    };
    return withPlanOfDate(call, change).and_then([&](ExitCode /*success*/) { return withPlanOfDate(call, show); });
}

Result<ExitCode> changePlanAsTold(const Invocation& call)
{
    const auto verb = std::ranges::find(planVerbs, QStringView(call.operands.first()), &PlanVerb::name);
    const qsizetype dates = call.operands.size() - 1;
    if (verb == planVerbs.end() || dates < verb->fewestDates || dates > verb->mostDates ||
        call.hasOptionBeyond({"date"})) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "Change the plan with move DAY DAY, swap DAY DAY, skip DAY, "
                                                       "block DAY [LAST] or reset DAY [LAST], and without --ics."));
    }
    return call.dateOperand(1).and_then([&](QDate first) {
        return call.dateOperand(dates).and_then(
            [&](QDate second) { return applyPlanVerb(call, *verb, first, second); });
    });
}

Result<ExitCode> runPlanCommand(const Invocation& call)
{
    if (!call.operands.isEmpty()) {
        return changePlanAsTold(call);
    }
    return withPlanOfDate(call, [&](const TrainingPlan& plan, const Logbook& logbook) -> Result<> {
        if (!call.options.isSet("ics")) {
            printWholePlan(call.console.out, plan, logbook);
            creditWeather(call.console.out, logbook);
            return {};
        }
        const QString path = call.options.value("ics");
        return saveCalendarFile(plan, logbook.profile.preferences.units, path, call.console.clock()).map([&] {
            printSavedAs(call, path);
        });
    });
}

Result<> saveWorkoutOfDay(const Invocation& call, const TrainingPlan& plan, QDate day, Units units)
{
    const PlanDay* planned = plan.on(day);
    if (planned == nullptr) {
        return fail(
            ErrorCode::NotFound,
            QCoreApplication::translate("Cli", "%1 is not in the plan, which runs from %2 to %3.")
                .arg(Display::date(day), Display::date(plan.days.front().day), Display::date(plan.days.back().day)));
    }
    const QString path = call.options.value("out");
    return saveWorkoutFile(*planned, units, path).map([&] { printSavedAs(call, path); });
}

Result<ExitCode> runWorkoutCommand(const Invocation& call)
{
    if (call.options.value("out").isEmpty()) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Cli", "Name the file, with --out FILE."));
    }
    return call.dateOperand(0).and_then([&](QDate day) {
        return withPlanOfDate(call, [&](const TrainingPlan& plan, const Logbook& logbook) {
            return saveWorkoutOfDay(call, plan, day, logbook.profile.preferences.units);
        });
    });
}

} // namespace

Command planCommand()
{
    return {.name = QStringLiteral("plan"),
            .operands = QStringLiteral("[move|swap DAY DAY | skip DAY | block|reset DAY [LAST]]"),
            .summary = QCoreApplication::translate("Cli", "Show your plan, save it as a calendar, or change its days"),
            .mostOperands = 3,
            .options = {{QStringLiteral("date"), QString(), QStringLiteral("DATE")},
                        {QStringLiteral("ics"), QString(), QStringLiteral("FILE")}},
            .run = runPlanCommand,
            .readsFigures = true};
}

Command workoutCommand()
{
    return {.name = QStringLiteral("workout"),
            .operands = QStringLiteral("DAY"),
            .summary = QCoreApplication::translate("Cli", "Save a day's session as a FIT workout; it needs --out"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .options = {{QStringLiteral("out"), QString(), QStringLiteral("FILE")},
                        {QStringLiteral("date"), QString(), QStringLiteral("DATE")}},
            .run = runWorkoutCommand,
            .readsFigures = true};
}

} // namespace debrief
