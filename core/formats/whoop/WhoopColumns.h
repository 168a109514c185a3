#pragma once

#include "formats/table/Table.h"

namespace debrief::formats::whoop {

struct WhoopColumn {
    const char* names;
    std::optional<qsizetype> position;
};

/// Whether the table is Whoop's in a language whose names are not known: its third column holds zones such as
/// "UTC+01:00", after the cycle's start.
[[nodiscard]] bool isTranslated(const table::Table& table);

[[nodiscard]] table::Column find(const table::Table& table, const WhoopColumn& wanted);

/// Whether the first row that has this cell has a date in it.
[[nodiscard]] bool holdsDates(const table::Table& table, table::Column column);

/// From "UTC-04:00", or "UTCZ" for none.
[[nodiscard]] std::optional<int> offsetOfZone(const QString& cell);

} // namespace debrief::formats::whoop
