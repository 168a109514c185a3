#include "cli/Command.h"
#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "domain/Field.h"
#include "services/athlete/Settings.h"
#include "store/Profiles.h"

namespace debrief {
namespace {

Result<Race> withRaceOptions(const QCommandLineParser& options, Race race)
{
    race.name = options.value("name").simplified();
    if (options.isSet("goal")) {
        race.goalS = Display::parseClock(options.value("goal"));
        if (!race.goalS) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate("Cli", "--goal must be a time, such as 1:45:00 or 24:30."));
        }
    }
    if (options.isSet("priority")) {
        const auto priority = fromKey<RacePriority>(options.value("priority"));
        if (!priority) {
            return fail(notOneOf(options.value("priority"), allKeys<RacePriority>()));
        }
        race.priority = *priority;
    }
    return race;
}

Result<> addRaceFromOperands(const Invocation& call)
{
    return call.dateOperand(1).and_then([&](QDate day) {
        return parseNumber(call.operands.at(2))
            .and_then([&](double km) {
                return withRaceOptions(call.options, {day, km * metresPerKm});
            })
            .and_then([&](const Race& race) { return saveRace(call.database, race); });
    });
}

Result<> removeRaceOfOperand(const Invocation& call)
{
    return call.dateOperand(1).and_then([&](QDate day) -> Result<> {
        if (std::ranges::count(loadProfile(call.database).races, day, &Race::day) == 0) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Cli", "No race is saved for %1.").arg(Display::date(day)));
        }
        return removeRace(call.database, day);
    });
}

Result<> changeRacesAsTold(const Invocation& call)
{
    const QString verb = call.operands.value(0, QStringLiteral("list"));
    const qsizetype count = call.operands.size();
    if (verb == u"add" && count == 3) {
        return addRaceFromOperands(call);
    }
    if (verb == u"remove" && count == 2 && !call.hasOptionBeyond({})) {
        return removeRaceOfOperand(call);
    }
    if (verb == u"list" && count <= 1 && !call.hasOptionBeyond({})) {
        return {};
    }
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate(
                    "Cli", "Write race add DATE KM, race list or race remove DATE. The options go with add."));
}

void printSavedRaces(QTextStream& out, const Profile& profile)
{
    const Display display(profile.preferences.units);
    for (const Race& race : profile.races) {
        QStringList facts{race.day.toString(Qt::ISODate), writeRaceName(race, display),
                          display.distance(race.distanceM, Sport::Running),
                          QStringLiteral("%1 (%2)").arg(Names::of(race.priority), keyOf(race.priority))};
        if (race.goalS) {
            facts << QCoreApplication::translate("Cli", "Goal %1").arg(Display::clock(*race.goalS));
        }
        out << printable(facts.join(QStringLiteral(" · "))) << '\n';
    }
    if (profile.races.empty()) {
        out << QCoreApplication::translate("Cli", "No races are saved. Add one: race add DATE KM") << '\n';
    }
}

Result<ExitCode> runRaceCommand(const Invocation& call)
{
    return changeRacesAsTold(call).map([&] {
        printSavedRaces(call.console.out, loadProfile(call.database));
        return ExitCode::Success;
    });
}

} // namespace

Command raceCommand()
{
    return {.name = QStringLiteral("race"),
            .operands = QStringLiteral("add DATE KM | list | remove DATE"),
            .summary = QCoreApplication::translate("Cli", "Save, list or remove your races"),
            .mostOperands = 3,
            .options = {{QStringLiteral("name"), QString(), QStringLiteral("TEXT")},
                        {QStringLiteral("goal"), QString(), QStringLiteral("H:MM:SS")},
                        {QStringLiteral("priority"), QString(), QStringLiteral("a|b|c")}},
            .run = runRaceCommand};
}

} // namespace debrief
