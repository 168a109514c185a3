#include "cli/Command.h"
#include "coach/review/Cards.h"
#include "coach/wording/Display.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Settings.h"
#include "services/plan/KeepAdvice.h"

namespace debrief {
namespace {

Result<> takeCheckInRating(const QCommandLineParser& options, const QString& name, std::optional<int>& rating)
{
    bool isWhole = true;
    if (options.isSet(name)) {
        rating = options.value(name).toInt(&isWhole);
    }
    return isWhole ? Result<>()
                   : fail(ErrorCode::InvalidInput,
                          QCoreApplication::translate("Cli", "--%1 must be a whole number.").arg(name));
}

/// What the options leave unsaid stays as it was.
Result<> mergeCheckInOptions(const QCommandLineParser& options, QDate day, Profile& profile)
{
    if (options.isSet("clear")) {
        profile.checkIns.erase(day);
    }
    if (options.isSet("ill")) {
        profile.illDays.insert(day);
    } else if (options.isSet("well") || options.isSet("clear")) {
        profile.illDays.erase(day);
    }
    CheckIn& checkIn = profile.checkIns[day];
    if (options.isSet("where")) {
        checkIn.painPlace = options.value("where").simplified();
    }
    return takeCheckInRating(options, "feel", checkIn.feel)
        .and_then([&] { return takeCheckInRating(options, "pain", checkIn.pain); })
        .and_then([&]() -> Result<> {
            if (options.isSet("where") && !checkIn.pain && !checkIn.painPlace.isEmpty()) {
                return fail(ErrorCode::InvalidInput,
                            QCoreApplication::translate("Cli", "Say how much it hurts, with --pain from 0 to 10."));
            }
            if (checkIn == CheckIn{}) {
                profile.checkIns.erase(day);
            }
            return {};
        });
}

Result<> saveCheckInOptions(const Invocation& call, QDate day)
{
    if (call.options.isSet("ill") && call.options.isSet("well")) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Cli", "Give --ill or --well, not both."));
    }
    if (day > call.today().addDays(1) && call.hasOptionBeyond({"clear", "well"})) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "%1 is still to come. To keep days free, use plan block.")
                        .arg(Display::date(day)));
    }
    if (!call.hasOptionBeyond({})) {
        return {};
    }
    return changeProfile(call.database,
                         [&](Profile& profile) { return mergeCheckInOptions(call.options, day, profile); });
}

QStringList checkInLines(const Profile& profile, QDate day)
{
    const auto found = profile.checkIns.find(day);
    const CheckIn checkIn = found == profile.checkIns.end() ? CheckIn{} : found->second;
    QStringList lines;
    if (checkIn.feel) {
        lines << QCoreApplication::translate("Cli", "Feel: %1 of 5").arg(*checkIn.feel);
    }
    if (checkIn.pain) {
        lines << (checkIn.painPlace.isEmpty() ? QCoreApplication::translate("Cli", "Pain: %1 of 10").arg(*checkIn.pain)
                                              : QCoreApplication::translate("Cli", "Pain: %1 of 10 (%2)")
                                                    .arg(QString::number(*checkIn.pain), checkIn.painPlace));
    }
    if (profile.illDays.contains(day)) {
        lines << QCoreApplication::translate("Cli", "Ill");
    }
    return lines.isEmpty() ? QStringList{QCoreApplication::translate("Cli", "No check-in")} : lines;
}

Result<ExitCode> runCheckIn(const Invocation& call)
{
    return (call.operands.isEmpty() ? Result<QDate>(call.today()) : call.dateOperand(0)).and_then([&](QDate day) {
        return saveCheckInOptions(call, day)
            .and_then([&] { return openLogbook(call.database, OriginSet::all()); })
            .map([&](const Logbook& logbook) {
                printCard(call.console.out, Display::date(day), checkInLines(logbook.profile, day));
                if (day == call.today()) {
                    const TodayCards cards = writeToday(logbook, day, day);
                    const AdviceCard& next = cards.tomorrow ? *cards.tomorrow : cards.advice;
                    printCard(call.console.out, next.title, {next.action, next.lead});
                    keepAdvice(call.database, logbook, day);
                }
                return ExitCode::Success;
            });
    });
}

} // namespace

Command checkInCommand()
{
    return {.name = QStringLiteral("checkin"),
            .operands = QStringLiteral("[DATE]"),
            .summary = QCoreApplication::translate("Cli", "Say how you are on a morning; the plan follows at once"),
            .mostOperands = 1,
            .options = {{QStringLiteral("feel"), QString(), QStringLiteral("1..5")},
                        {QStringLiteral("pain"), QString(), QStringLiteral("0..10")},
                        {QStringLiteral("where"), QString(), QStringLiteral("TEXT")},
                        QCommandLineOption(QStringLiteral("ill")),
                        QCommandLineOption(QStringLiteral("well")),
                        QCommandLineOption(QStringLiteral("clear"))},
            .run = runCheckIn,
            .readsFigures = true};
}

} // namespace debrief
