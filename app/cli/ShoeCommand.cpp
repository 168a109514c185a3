#include "cli/Command.h"
#include "coach/wording/LogWords.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Shoes.h"

namespace debrief {
namespace {

std::optional<bool> switchOf(const Invocation& call, const char* on, const char* off)
{
    return call.options.isSet(on) || call.options.isSet(off) ? std::optional(call.options.isSet(on)) : std::nullopt;
}

/// What is no number fits no range, and so is refused with the range.
std::optional<double> metresOf(const Invocation& call, const char* option)
{
    bool isNumber = false;
    const double kilometres = call.options.value(option).toDouble(&isNumber);
    return call.options.isSet(option) ? std::optional(isNumber ? kilometres * metresPerKm : -1) : std::nullopt;
}

Result<> changeShoeFromOptions(const Invocation& call)
{
    QStringList given = call.options.optionNames();
    given.removeAll("db");
    if (call.operands.isEmpty()) {
        return given.isEmpty() ? Result<>()
                               : fail(ErrorCode::InvalidInput,
                                      QCoreApplication::translate("Cli", "Name the pair, as in: shoe Blue --default"));
    }
    const auto has = [&](const char* option) { return given.contains(QLatin1String(option)); };
    if ((has("remove") && given.size() > 1) || (has("default") && has("no-default")) ||
        (has("retire") && has("unretire")) || (has("from") && !has("default"))) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate(
                        "Cli", "These options do not go together. --from needs --default, and --remove stands alone."));
    }
    if (has("remove")) {
        return removeShoe(call.database, call.operands.first());
    }
    return call.dateOption("from", call.today()).and_then([&](QDate from) {
        return changeShoe(call.database, call.operands.first(),
                          {.name = has("name") ? std::optional(call.options.value("name")) : std::nullopt,
                           .earlierM = metresOf(call, "earlier-km"),
                           .limitM = metresOf(call, "limit-km"),
                           .isRetired = switchOf(call, "retire", "unretire"),
                           .isDefault = switchOf(call, "default", "no-default"),
                           .defaultFrom = has("from") ? std::optional(from) : std::nullopt},
                          call.today());
    });
}

Result<ExitCode> runShoe(const Invocation& call)
{
    return changeShoeFromOptions(call)
        .and_then([&] { return openLogbook(call.database, OriginSet::all()); })
        .map([&](const Logbook& logbook) {
            const std::vector<ShoeUse> uses = shoeUseIn(logbook);
            for (const ShoeUse& use : uses) {
                QStringList facts{use.shoe.name,
                                  LogWords::shoeDistance(use, Display(logbook.profile.preferences.units)),
                                  LogWords::shoeState(use), LogWords::shoeDefault(use)};
                facts.removeAll(QString());
                call.console.out << printable(facts.join(QStringLiteral(" · "))) << '\n';
            }
            if (uses.empty()) {
                call.console.out << QCoreApplication::translate("Cli", "No shoes yet. Add a pair: shoe NAME --default")
                                 << '\n';
            }
            return ExitCode::Success;
        });
}

} // namespace

Command shoeCommand()
{
    return {.name = QStringLiteral("shoe"),
            .operands = QStringLiteral("[NAME]"),
            .summary = QCoreApplication::translate("Cli", "List your shoes; add or change the pair that is named"),
            .mostOperands = 1,
            .options = {{QStringLiteral("name"), QString(), QStringLiteral("TEXT")},
                        {QStringLiteral("earlier-km"), QString(), QStringLiteral("N")},
                        {QStringLiteral("limit-km"), QString(), QStringLiteral("N")},
                        QCommandLineOption(QStringLiteral("default")),
                        {QStringLiteral("from"), QString(), QStringLiteral("DATE")},
                        QCommandLineOption(QStringLiteral("no-default")),
                        QCommandLineOption(QStringLiteral("retire")),
                        QCommandLineOption(QStringLiteral("unretire")),
                        QCommandLineOption(QStringLiteral("remove"))},
            .run = runShoe,
            .readsFigures = true};
}

} // namespace debrief
