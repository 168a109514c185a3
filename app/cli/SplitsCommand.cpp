#include "cli/WeatherCommands.h"
#include "coach/planning/RaceDay.h"
#include "coach/wording/SplitWords.h"
#include "domain/Field.h"
#include "platform/Platform.h"
#include "services/athlete/OpenLogbook.h"
#include "services/plan/CourseFile.h"

namespace debrief {
namespace {

/// The distance that is named, else the next saved race if the course can be its, else the course's own length.
Result<Race> raceToSplit(const Invocation& call, const Profile& profile, const std::optional<Terrain>& terrain)
{
    if (!call.operands.isEmpty()) {
        return parseNumber(call.operands.first()).map([](double km) { return Race{.distanceM = km * metresPerKm}; });
    }
    if (const auto race = raceOnCourse(nextSavedRace(profile, call.today()), terrain)) {
        return *race;
    }
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate("Cli", "No race is saved, so give a distance in kilometres or a course."));
}

Result<SplitsQuestion> splitsQuestionOf(const Invocation& call, const Profile& profile)
{
    SplitsQuestion question{.units = profile.preferences.units};
    if (call.options.isSet("course")) {
        const auto terrain = readCourseFile(call.options.value("course"));
        if (!terrain) {
            return fail(terrain.error());
        }
        question.terrain = *terrain;
    }
    return raceToSplit(call, profile, question.terrain).map([&](const Race& race) {
        question.race = race;
        if (call.options.isSet("time")) {
            // What is no time at all gets the same advice as one that cannot be meant.
            question.race.goalS = Display::parseClock(call.options.value("time")).value_or(0);
        }
        return question;
    });
}

void printSplits(QTextStream& out, const RaceSplits& plan, const Display& display)
{
    constexpr int columnWidth = 12;
    const SplitWords words(plan, display);
    QStringList lines{words.headline(), words.advice(), QString()};
    if (plan.race.day.isValid()) {
        lines.prepend((Display::date(plan.race.day) + "  " + plan.race.name).trimmed());
    }
    std::vector<QStringList> rows = words.rows();
    rows.insert(rows.begin(), words.headings());
    for (const QStringList& cells : rows) {
        QString& line = lines.emplace_back();
        for (const QString& cell : cells) {
            line += QString(std::max<qsizetype>(1, columnWidth - terminalColumns(cell)), u' ') + cell;
        }
    }
    out << printable(lines.join(u'\n')) << '\n';
}

Result<ExitCode> runSplits(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return splitsQuestionOf(call, logbook.profile)
            .and_then([&](const SplitsQuestion& question) { return planRaceDay(logbook, call.today(), question); })
            .map([&](const RaceSplits& plan) {
                printSplits(call.console.out, plan, Display(logbook.profile.preferences.units));
                creditWeather(call.console.out, logbook);
                return ExitCode::Success;
            });
    });
}

} // namespace

Command splitsCommand()
{
    return {.name = QStringLiteral("splits"),
            .operands = QStringLiteral("[KM]"),
            .summary = QCoreApplication::translate("Cli", "Give a race's splits, on the flat or by a course's hills"),
            .mostOperands = 1,
            .options = {{QStringLiteral("time"), QString(), QStringLiteral("H:MM:SS")},
                        {QStringLiteral("course"), QString(), QStringLiteral("FILE")}},
            .run = runSplits,
            .readsFigures = true};
}

} // namespace debrief
