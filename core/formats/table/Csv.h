#pragma once

#include "domain/Result.h"

#include <QStringList>

#include <vector>

namespace debrief::formats::table {

struct Row {
    int number = 0; ///< From 1, as a spreadsheet counts.
    QStringList cells;
};

struct CsvRows {
    std::vector<Row> rows;          ///< Empty ones are left out.
    std::optional<int> unclosedRow; ///< A quote opens in it and runs to the end of the text.
};

/// Fails past what Limits.h allows.
[[nodiscard]] Result<> checkTableSize(std::size_t rowCount, std::size_t cellCount);

/// Takes any line ends. Fails as checkTableSize does.
[[nodiscard]] Result<CsvRows> parseCsv(QByteArray utf8, char separator);

/// One line, separated by commas, with its line end.
[[nodiscard]] QByteArray csvLine(const QStringList& cells);

} // namespace debrief::formats::table
