#pragma once

#include "formats/table/Table.h"

/// The tables of Whoop's export: by name in English, and by position in other languages.
namespace debrief::formats::whoop {

/// physiological_cycles.csv, or sleeps.csv, which has the same nights without their pulse and adds the naps.
[[nodiscard]] bool isNightTable(const table::Table& firstRows);
[[nodiscard]] Result<FileContents> readNightTable(table::Table& table, const ReadOptions& options);

[[nodiscard]] bool isWorkoutTable(const table::Table& firstRows);
[[nodiscard]] Result<FileContents> readWorkoutTable(table::Table& table, const ReadOptions& options);

} // namespace debrief::formats::whoop
