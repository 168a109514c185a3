#pragma once

#include "domain/Json.h"
#include "domain/Wellness.h"

namespace debrief {

// The JSON of Garmin's Personal API, as Debrief's values. What is null, absent or implausible stays unknown.

/// A row of the activity list.
struct GarminActivity {
    std::int64_t id = 0;
    QDate day;
    QString name;
    QByteArray totals; ///< As a file of the account export, to stand in where there is no original.
};

/// Nothing without an id and a start.
[[nodiscard]] std::optional<GarminActivity> readGarminActivity(const InputJson& row);

/// Body Battery on waking is the reading in `batteryReports` that is nearest to the end of the night, within an hour.
[[nodiscard]] WellnessDay readGarminNight(const InputJson& row, const InputJson::array_t& batteryReports);
[[nodiscard]] WellnessDay readGarminHrv(const InputJson& row);
[[nodiscard]] WellnessDay readGarminDay(const InputJson& row, QDate today);

/// The heart rates that the zones are built on: those for running, else the default ones.
[[nodiscard]] std::vector<DatedThreshold> readGarminZones(const InputJson::array_t& sports, QDate today);

} // namespace debrief
