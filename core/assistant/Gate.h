#pragma once

#include "tools/Tool.h"

namespace debrief {

// The tools as a language model meets them, in Ask and over MCP.

/// In characters of JSON. A year of daily load fits.
inline constexpr qsizetype longestResultForModels = 100'000;

/// The registry, without the argument that would set a second model to work.
[[nodiscard]] const std::vector<Tool>& toolsForModels();

/// Null where there is none.
[[nodiscard]] const Tool* findToolForModels(const QString& name);

/// Runs a tool without the names of workouts and races and, while the gate is shut, without anything from Oura's API.
/// Advice that the withheld nights would change is left out, and `withheld` says so. A result past `longest` is never
/// cut: it fails with TooLarge, and says how to ask for less.
[[nodiscard]] Result<Json> callToolForModel(const Tool& tool, const Json& arguments, Database& database, QDate today,
                                            qsizetype longest = longestResultForModels);

} // namespace debrief
