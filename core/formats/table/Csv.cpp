#include "formats/table/Csv.h"

#include "formats/Limits.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <csv.h>

#include <algorithm>

namespace debrief::formats::table {
namespace {

struct RowCollector {
    std::vector<Row> rows;
    QStringList cells;
    int endedRows = 0;
    std::size_t cellCount = 0;

    static void addCell(void* bytes, std::size_t size, void* collector)
    {
        auto& self = *static_cast<RowCollector*>(collector);
        self.cells << QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).trimmed();
        ++self.cellCount;
    }

    static void endRow(int /*terminator*/, void* collector)
    {
        auto& self = *static_cast<RowCollector*>(collector);
        ++self.endedRows;
        if (!std::ranges::all_of(std::as_const(self.cells), &QString::isEmpty)) {
            self.rows.push_back({self.endedRows, self.cells});
        }
        self.cells = {};
    }
};

} // namespace

Result<> checkTableSize(std::size_t rowCount, std::size_t cellCount)
{
    if (rowCount > maxTableRows || cellCount > maxTableCells) {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("Table", "The table is past the limit of %L1 rows or %L2 cells.")
                        .arg(maxTableRows)
                        .arg(maxTableCells));
    }
    return {};
}

Result<CsvRows> parseCsv(QByteArray utf8, char separator)
{
    constexpr qsizetype blockBytes = 65'536;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto freeParser = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, blockBytes);

    RowCollector collector;
    const auto feed = [&](QByteArrayView block) {
        csv_parse(&parser, block.data(), block.size(), RowCollector::addCell, RowCollector::endRow, &collector);
    };
    utf8.replace("\r\n", "\n").replace('\r', '\n');
    for (qsizetype at = 0; at < utf8.size(); at += blockBytes) {
        feed(QByteArrayView(utf8).sliced(at, std::min(blockBytes, utf8.size() - at)));
        if (const Result<> fits = checkTableSize(collector.rows.size(), collector.cellCount); !fits) {
            return fail(fits.error());
        }
    }
    // Outside quotes, a line end always ends a row.
    const int endedBefore = collector.endedRows;
    feed("\n");
    return CsvRows{std::move(collector.rows),
                   collector.endedRows == endedBefore ? std::optional(endedBefore + 1) : std::nullopt};
}

QByteArray csvLine(const QStringList& cells)
{
    QByteArrayList written;
    for (const QString& cell : cells) {
        QByteArray bytes = cell.toUtf8();
        if (bytes.contains(',') || bytes.contains('"') || bytes.contains('\n') || bytes.contains('\r')) {
            bytes = '"' + bytes.replace('"', "\"\"") + '"';
        }
        written << bytes;
    }
    return written.join(',') + '\n';
}

} // namespace debrief::formats::table
