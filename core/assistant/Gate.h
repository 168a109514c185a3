#pragma once

#include "tools/Tool.h"

namespace debrief {

// The tools as a language model meets them, in Ask and over MCP.

/// The registry, without the argument that would set a second model to work.
[[nodiscard]] const std::vector<Tool>& toolsForModels();

/// Null where there is none.
[[nodiscard]] const Tool* findToolForModels(const QString& name);

/// Runs a tool without workout names and, while the gate is shut, without anything from Oura's API. Advice that the
/// withheld nights would change is left out, and `withheld` says so.
[[nodiscard]] Result<Json> callToolForModel(const Tool& tool, const Json& arguments, Database& database, QDate today);

} // namespace debrief
