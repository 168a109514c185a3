#pragma once

#include "domain/Json.h"
#include "domain/PlannedSession.h"

#include <map>

namespace debrief {

/// What the athlete was told to do on a day, before its workout was known.
struct AdvisedDay {
    std::vector<PlannedSession> sessions; ///< None for a rest day.
    bool restsOnOuraApi = false;          ///< Without the nights from there, it would have been otherwise.
};

using AdvisedDays = std::map<QDate, AdvisedDay>;

// For the database and the export. Reading throws as nlohmann does, also at a value that no session can have.

void to_json(Json& json, const PlannedSession& session);
void from_json(const InputJson& json, PlannedSession& session);
void to_json(Json& json, const AdvisedDay& advice);
void from_json(const InputJson& json, AdvisedDay& advice);

} // namespace debrief
