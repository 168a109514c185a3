#pragma once

#include "analysis/logbook/Logbook.h"
#include "store/Database.h"
#include "tools/Parameters.h"

namespace debrief {

/// What a tool works with. Tools only read.
struct ToolCall {
    Database& database;
    OriginSet readable;
    const Logbook& logbook;
    QDate today;
    const Arguments& arguments;

    /// The workout that `activity_id` names, or the newest.
    [[nodiscard]] Result<const Entry*> entry() const { return logbook.choose(arguments.integer("activity_id")); }
};

struct Tool {
    const char* name = "";
    const char* title = "";       ///< For the athlete: see titleOfTool.
    const char* description = ""; ///< For a script's author or a model, so not translated.
    std::vector<Parameter> parameters;
    Result<JsonObject> (*run)(const ToolCall&) = nullptr;
    /// JSON pointers to the parts of the result that advise or warn. A model gets none of them where nights that it
    /// may not see would change one.
    std::vector<const char*> advice;
    /// Parts that are left out with the advice because they retell it, but may differ without it.
    std::vector<const char*> retellsAdvice;
};

} // namespace debrief
