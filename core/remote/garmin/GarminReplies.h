#pragma once

#include "domain/Wellness.h"

class QJsonArray;
class QJsonValue;

namespace debrief {

// The JSON of Garmin's Personal API, as the model's values. What is null, absent or implausible stays unknown.

/// A row of the activity list.
struct GarminActivity {
    std::int64_t id = 0;
    QDate day;
    QString name;
    QByteArray totals; ///< As a file of the account export, to stand in where there is no original.
};

/// Nothing without an id and a start.
[[nodiscard]] std::optional<GarminActivity> readGarminActivity(const QJsonValue& row);

/// Body Battery on waking is the reading in `batteryReports` that is nearest to the end of the night, within an hour.
[[nodiscard]] WellnessDay readGarminNight(const QJsonValue& row, const QJsonArray& batteryReports);
[[nodiscard]] WellnessDay readGarminHrv(const QJsonValue& row);
[[nodiscard]] WellnessDay readGarminDay(const QJsonValue& row, QDate today);

/// The heart rates that the zones are built on: those for running, else the default ones.
[[nodiscard]] std::vector<DatedThreshold> readGarminZones(const QJsonArray& sports, QDate today);

} // namespace debrief
