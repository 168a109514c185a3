#include "formats/table/Tables.h"

#include "formats/Limits.h"
#include "formats/garmin/ActivityTable.h"
#include "formats/garmin/SleepTable.h"
#include "formats/oura/OuraTables.h"
#include "formats/strava/StravaColumns.h"
#include "formats/strava/StravaTable.h"
#include "formats/table/WellnessTable.h"
#include "formats/whoop/WhoopTables.h"

#include <QStringDecoder>

namespace debrief::formats::table {
namespace {

struct TableKind {
    bool (*recognises)(const Table& firstRows);
    Result<FileContents> (*read)(Table&, const ReadOptions&); ///< Only for a table that it recognises.
    bool mayRowsEndEarly = false; ///< At their last value. In other tables, a short row has lost a cell somewhere.
};

// Oura's "Sleep Score" is not the sleep_score of wellness.csv, so the more particular kinds come first.
constexpr std::array tableKinds{
    TableKind{oura::isPeriodTable, oura::readPeriodTable, true},
    TableKind{oura::isTrendTable, oura::readTrendTable, true},
    TableKind{strava::isActivityList, strava::readActivityList},
    TableKind{whoop::isWorkoutTable, whoop::readWorkoutTable},
    TableKind{whoop::isNightTable, whoop::readNightTable},
    TableKind{garmin::isActivityTable, garmin::readActivityTable},
    TableKind{garmin::isSleepTable, garmin::readSleepTable},
    TableKind{isWellnessTable, readWellnessTable},
};

struct TableLayout {
    TableKind kind;
    char separator;
    std::ptrdiff_t headerIndex;
};

QStringDecoder decoderFor(QByteArrayView bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
}

std::optional<TableLayout> layoutOf(QByteArrayView bytes)
{
    constexpr qsizetype headBytes = 32'768;
    constexpr std::ptrdiff_t sampleRows = 10;
    const QString head = decoderFor(bytes).decode(bytes.first(std::min(bytes.size(), headBytes)));
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<Row> rows = parseCsv(head.toUtf8(), separator).value_or(CsvRows{}).rows;
        for (std::ptrdiff_t i = 0; i < std::min(std::ssize(rows), maxHeaderRow); ++i) {
            if (rows[i].cells.size() < 2) {
                continue;
            }
            const Table firstRows(rows[i].cells,
                                  {rows.begin() + i + 1, rows.begin() + std::min(std::ssize(rows), i + sampleRows)});
            for (const TableKind& kind : tableKinds) {
                if (kind.recognises(firstRows)) {
                    return TableLayout{kind, separator, i};
                }
            }
        }
    }
    return std::nullopt;
}

/// Oura's export, and a spreadsheet that took the wrong separator, put a whole row between quotes.
Result<> unwrapRows(std::vector<Row>& rows, char separator)
{
    std::size_t cellCount = 0;
    for (Row& row : rows) {
        if (row.cells.size() == 1) {
            if (auto inner = parseCsv(row.cells[0].toUtf8(), separator); inner && inner->rows.size() == 1) {
                row.cells = inner->rows.front().cells;
            }
        }
        cellCount += static_cast<std::size_t>(row.cells.size());
        if (const Result<> fits = checkTableSize(rows.size(), cellCount); !fits) {
            return fail(fits.error());
        }
    }
    return {};
}

/// Gives short rows their empty cells. The only short one, at the end of a file that stops in mid-line, was cut off.
Result<> fillShortRows(std::vector<Row>& rows, qsizetype width, bool endsInMidLine)
{
    if (const Result<> fits = checkTableSize(rows.size(), rows.size() * static_cast<std::size_t>(width)); !fits) {
        return fail(fits.error());
    }
    bool hasShortRows = false;
    for (Row& row : rows) {
        if (row.cells.size() < width && (hasShortRows || !endsInMidLine || &row != &rows.back())) {
            row.cells.resize(width);
            hasShortRows = true;
        }
    }
    return {};
}

qsizetype namedWidthOf(const QStringList& header)
{
    return std::find_if_not(header.rbegin(), header.rend(), std::mem_fn(&QString::isEmpty)).base() - header.begin();
}

} // namespace

bool isKnownTable(QByteArrayView bytes)
{
    return layoutOf(bytes).has_value();
}

Result<FileContents> readTable(const FoundFile& file, const ReadOptions& options)
{
    const QByteArray& bytes = *file.bytes;
    const TableLayout layout = *layoutOf(bytes);
    QStringDecoder decoder = decoderFor(bytes);
    QByteArray utf8 = QString(decoder.decode(bytes)).toUtf8();
    const bool endsInMidLine = !utf8.endsWith('\n') && !utf8.endsWith('\r');
    Result<CsvRows> parsed = parseCsv(std::move(utf8), layout.separator);
    if (!parsed) {
        return fail(parsed.error());
    }
    std::vector<Row>& rows = parsed->rows;
    QStringList header;
    if (layout.headerIndex < std::ssize(rows)) {
        header = rows[layout.headerIndex].cells;
        rows.erase(rows.begin(), rows.begin() + layout.headerIndex + 1);
    }
    // A spreadsheet can leave thousands of empty columns.
    if (std::cmp_greater(header.size() - header.count(QString()), maxTableColumns)) {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("Table", "The table has more than the limit of %L1 columns.")
                        .arg(maxTableColumns));
    }
    const Result<> linedUp = unwrapRows(rows, layout.separator).and_then([&] {
        return layout.kind.mayRowsEndEarly ? fillShortRows(rows, namedWidthOf(header), endsInMidLine) : Result<>();
    });
    if (!linedUp) {
        return fail(linedUp.error());
    }

    Table table(header, std::move(rows));
    if (parsed->unclosedRow) {
        table.warn(QCoreApplication::translate(
                       "Table", "A quotation mark in row %1 is never closed, so the table was read only up to there.")
                       .arg(*parsed->unclosedRow));
    }
    // The head may have ended inside the header, or have looked like a table that the whole is not.
    if (!layout.kind.recognises(table)) {
        return table.finish({});
    }
    Result<FileContents> contents = layout.kind.read(table, options);
    if (decoder.hasError() && contents) {
        contents->warnings << notUtf8Advice();
    } else if (decoder.hasError() && contents.error().code == ErrorCode::Damaged) {
        contents.error().message = notUtf8Advice();
    }
    return contents;
}

bool isReadableText(QByteArrayView bytes)
{
    return QStringConverter::encodingForData(bytes) || bytes.isValidUtf8();
}

QString notUtf8Advice()
{
    return QCoreApplication::translate(
        "Table", "The file is not UTF-8, so some words cannot be read. Save it as “CSV UTF-8”, and import that.");
}

} // namespace debrief::formats::table
