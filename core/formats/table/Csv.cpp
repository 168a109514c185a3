#include "formats/table/Csv.h"

#include "formats/Limits.h"

#include <QCoreApplication>

#include <algorithm>
#include <string_view>

namespace debrief::formats::table {
namespace {

/// Cuts a text into cells as RFC 4180 does, but lets blanks stand round quotes and takes a stray quote for text.
class CellCutter {
public:
    /// The text ends in a line feed, and has no other kind of line end.
    CellCutter(std::string_view text, char separator)
        : m_text(text)
        , m_separator(separator)
    {
    }

    [[nodiscard]] bool isAtEnd() const { return m_at == m_text.size(); }
    [[nodiscard]] bool hasEndedRow() const { return m_text[m_at - 1] == '\n'; }

    bool skipBlankLine()
    {
        const std::size_t end = afterBlanks(m_at);
        const bool isBlank = m_text[end] == '\n';
        m_at = isBlank ? end + 1 : m_at;
        return isBlank;
    }

    /// Nothing where a quote opens and never closes.
    std::optional<QString> nextCell()
    {
        const std::size_t start = afterBlanks(m_at);
        if (m_text[start] == '"') {
            return quotedCell(start + 1);
        }
        std::size_t end = start;
        while (!endsCell(end)) {
            ++end;
        }
        m_at = end + 1;
        return cellOf(m_text.substr(start, end - start));
    }

private:
    static QString cellOf(std::string_view utf8) { return QString::fromUtf8(utf8.data(), std::ssize(utf8)).trimmed(); }

    [[nodiscard]] bool endsCell(std::size_t at) const { return m_text[at] == m_separator || m_text[at] == '\n'; }

    [[nodiscard]] std::size_t afterBlanks(std::size_t at) const
    {
        while (!endsCell(at) && (m_text[at] == ' ' || m_text[at] == '\t')) {
            ++at;
        }
        return at;
    }

    std::optional<QString> quotedCell(std::size_t from)
    {
        std::string cell;
        for (auto quote = m_text.find('"', from); quote != std::string_view::npos; quote = m_text.find('"', from)) {
            cell += m_text.substr(from, quote - from);
            if (const std::size_t end = afterBlanks(quote + 1); endsCell(end)) {
                m_at = end + 1;
                return cellOf(cell);
            }
            cell += '"';
            from = quote + (m_text[quote + 1] == '"' ? 2 : 1);
        }
        return std::nullopt;
    }

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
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
    utf8.replace("\r\n", "\n").replace('\r', '\n').append('\n');
    CellCutter cutter({utf8.constData(), static_cast<std::size_t>(utf8.size())}, separator);
    CsvRows parsed;
    std::size_t cellCount = 0;
    for (int number = 1; !cutter.isAtEnd(); ++number) {
        if (cutter.skipBlankLine()) {
            continue;
        }
        Row row{number};
        do {
            std::optional<QString> cell = cutter.nextCell();
            if (!cell) {
                parsed.unclosedRow = number;
                return parsed;
            }
            row.cells << std::move(*cell);
        } while (++cellCount <= maxTableCells && !cutter.hasEndedRow());
        if (!std::ranges::all_of(std::as_const(row.cells), &QString::isEmpty)) {
            parsed.rows.push_back(std::move(row));
        }
        if (const Result<> fits = checkTableSize(parsed.rows.size(), cellCount); !fits) {
            return fail(fits.error());
        }
    }
    return parsed;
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
