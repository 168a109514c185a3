#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] const std::vector<Tool>& allTools();

/// Checks the arguments and runs the tool. An unknown tool or a wrong argument fails with InvalidInput.
[[nodiscard]] Result<Json> callTool(const QString& name, const Json& arguments, Database& database, OriginSet readable,
                                    QDate today);

} // namespace debrief
