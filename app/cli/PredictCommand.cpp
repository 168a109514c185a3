#include "cli/Command.h"
#include "coach/wording/PredictionWords.h"
#include "domain/Field.h"
#include "services/athlete/OpenLogbook.h"

namespace debrief {
namespace {

Result<std::vector<double>> distancesToPredictM(const QStringList& operands)
{
    if (operands.isEmpty()) {
        return std::vector(predictedDistancesM.begin(), predictedDistancesM.end());
    }
    return parseNumber(operands.first()).and_then([](double km) -> Result<std::vector<double>> {
        if (!predictedRangeM.contains(km * metresPerKm)) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate("Cli", "Races from 1.5 to 42.2 km can be predicted."));
        }
        return std::vector{km * metresPerKm};
    });
}

void printPredictions(QTextStream& out, const Logbook& logbook, QDate day, const std::vector<double>& distancesM)
{
    const PredictionWords words(Display{logbook.profile.preferences.units});
    for (const double distanceM : distancesM) {
        const auto prediction = predictRace(logbook, day, distanceM);
        if (!prediction) {
            out << PredictionWords::tooLittleRunning() << '\n';
            return;
        }
        out << printable(QCoreApplication::translate("Cli", "%1: %2 at %3 (%4)")
                             .arg(words.distance(distanceM), PredictionWords::time(prediction->timeS),
                                  words.pace(*prediction), PredictionWords::range(*prediction)) +
                         "\n  " + words.basis(*prediction))
            << '\n';
    }
}

Result<ExitCode> runPredict(const Invocation& call)
{
    return distancesToPredictM(call.operands).and_then([&](const std::vector<double>& distancesM) {
        return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
            return call.dateOption("date", lastRunningDay(logbook, call.today())).map([&](QDate day) {
                if (day != call.today()) {
                    call.console.out << printable(
                                            QCoreApplication::translate("Cli", "As of %1").arg(Display::date(day)))
                                     << '\n';
                }
                printPredictions(call.console.out, logbook, day, distancesM);
                return ExitCode::Success;
            });
        });
    });
}

} // namespace

Command predictCommand()
{
    return {.name = QStringLiteral("predict"),
            .operands = QStringLiteral("[KM]"),
            .summary = QCoreApplication::translate("Cli", "Say what you could race, and what that rests on"),
            .mostOperands = 1,
            .options = {{QStringLiteral("date"), QString(), QStringLiteral("DATE")}},
            .run = runPredict,
            .readsFigures = true};
}

} // namespace debrief
