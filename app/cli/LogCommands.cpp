#include "cli/Command.h"
#include "coach/why/Answers.h"
#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "services/athlete/OpenLogbook.h"

namespace debrief {
namespace {

/// The first column stands at the left, and the figures at the right.
void printColumns(QTextStream& out, const std::vector<QStringList>& rows)
{
    const auto widthOf = [](const QString& text) {
        // A terminal gives Japanese two cells a character.
        return text.size() + std::ranges::count_if(text, [](QChar each) { return each >= QChar(0x3000); });
    };
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], widthOf(row[i]));
        }
    }
    for (const QStringList& row : rows) {
        QStringList cells;
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString padding(widths[i] - widthOf(row[i]), u' ');
            cells << (i == 0 ? row[i] + padding : padding + row[i]);
        }
        out << printable(cells.join(QLatin1String("  "))) << '\n';
    }
}

void printTotals(const Invocation& call, const Logbook& logbook, DateRange range, CalendarUnit unit,
                 std::optional<Sport> sport)
{
    const Display display(logbook.profile.preferences.units);
    std::vector<QStringList> rows{{sport ? Names::of(*sport) : QCoreApplication::translate("Cli", "All sports"),
                                   QCoreApplication::translate("Cli", "Workouts")}};
    for (const VolumeMeasure measure : allOf<VolumeMeasure>()) {
        rows.back() << Names::of(measure);
    }
    for (const PeriodVolume& period : volumeByPeriod(logbook, range, unit, sport)) {
        rows.push_back({LogWords::period(period.start, unit), Display::number(period.volume.outingCount)});
        for (const VolumeMeasure measure : allOf<VolumeMeasure>()) {
            rows.back() << LogWords::amount(period.volume.amount(measure), measure, sport, display);
        }
    }
    printColumns(call.console.out, rows);
}

Result<ExitCode> runTotals(const Invocation& call)
{
    constexpr int periodCount = 12;
    const QString sportName = call.options.value("sport");
    const auto unit =
        call.options.isSet("period") ? fromKey<CalendarUnit>(call.options.value("period")) : CalendarUnit::Week;
    if (!unit) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "--period must be week, month or year."));
    }
    if (call.options.isSet("sport") && sportName != QLatin1String("all") && !fromKey<Sport>(sportName)) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Cli", "--sport must be all, or one of: %1.")
                                                 .arg(allKeys<Sport>().join(QLatin1String(", "))));
    }
    return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        const QDate last = logbook.lastActiveDay(call.today());
        return logbook.choose(std::nullopt)
            .and_then([&](const Entry* /*newest*/) {
                return call.dateOption("from", lastPeriods(last, *unit, periodCount).first);
            })
            .map([&](QDate first) {
                printTotals(call, logbook, {first, last}, *unit,
                            call.options.isSet("sport") ? fromKey<Sport>(sportName)
                                                        : mainSportIn(logbook, {first, last}));
                return ExitCode::Success;
            });
    });
}

void printRecords(QTextStream& out, const Logbook& logbook, DateRange season)
{
    const Units units = logbook.profile.preferences.units;
    std::vector<QStringList> rows;
    for (const why::Record& record : why::recordsOf(logbook, season)) {
        if (record.kind == why::RecordKind::BestEffort) {
            continue;
        }
        const std::vector<why::Record> history = why::historyOf(logbook, record);
        for (const why::Record& each : std::views::reverse(history)) {
            const why::RecordText text = why::writeRecord(each, units);
            rows.push_back({each.id == record.id ? text.title : QString(), text.value, Display::date(each.day)});
        }
    }
    printColumns(out, rows);
    if (rows.empty()) {
        out << QCoreApplication::translate("Cli", "No records yet. They come from outdoor runs, rides and swims.")
            << '\n';
    }
    for (const Sport sport : {Sport::Running, Sport::Cycling}) {
        if (const DurationCurve curve = durationCurveOf(logbook, sport, season); !curve.bests.empty()) {
            out << '\n'
                << LogWords::criticalName(sport) << "\n  "
                << printable(LogWords::critical(curve, sport, Display(units))) << '\n';
        }
    }
}

Result<ExitCode> runRecords(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).map([&](const Logbook& logbook) {
        printRecords(call.console.out, logbook, daysEnding(logbook.lastActiveDay(call.today()), seasonDays));
        return ExitCode::Success;
    });
}

} // namespace

Command totalsCommand()
{
    return {.name = QStringLiteral("totals"),
            .summary = QCoreApplication::translate("Cli", "Add up distance, time, ascent and load"),
            .options = {{QStringLiteral("period"), QString(), QStringLiteral("week|month|year")},
                        {QStringLiteral("sport"), QString(), QStringLiteral("NAME")},
                        {QStringLiteral("from"), QString(), QStringLiteral("DATE")}},
            .run = runTotals,
            .readsFigures = true};
}

Command recordsCommand()
{
    return {.name = QStringLiteral("records"),
            .summary = QCoreApplication::translate("Cli", "List your records, with those that they beat"),
            .run = runRecords,
            .readsFigures = true};
}

} // namespace debrief
