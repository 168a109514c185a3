#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] const std::vector<Tool>& allTools();

/// In the athlete's language. A name that a model made up is given back as it is.
[[nodiscard]] QString titleOfTool(const QString& name);

/// Checks the arguments and runs the tool. An unknown tool or a wrong argument fails with InvalidInput.
[[nodiscard]] Result<Json> callTool(const QString& name, const Json& arguments, Database& database, OriginSet readable,
                                    QDate today);

} // namespace debrief
