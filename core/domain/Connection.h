#pragma once

#include "domain/Enums.h"

#include <QDateTime>

namespace debrief {

enum class Service { Garmin, Oura };

constexpr auto describe(Service /*tag*/)
{
    using enum Service;
    return std::to_array<EnumRow<Service>>({{Garmin, "garmin", "Garmin"}, {Oura, "oura", "Oura"}});
}

/// A brand, the same in every language.
[[nodiscard]] inline QString brandOf(Service service)
{
    return rowOf(service).label.source;
}

/// A kind of data that is fetched by date. Each remembers which days it has.
enum class Feed { OuraSleep, GarminActivities, GarminSleep, GarminHrv, GarminDays };

constexpr auto describe(Feed /*tag*/)
{
    using enum Feed;
    return std::to_array<EnumRow<Feed>>({
        {OuraSleep, "oura_sleep"},
        {GarminActivities, "garmin_activities"},
        {GarminSleep, "garmin_sleep"},
        {GarminHrv, "garmin_hrv"},
        {GarminDays, "garmin_days"},
    });
}

constexpr Service serviceOf(Feed feed)
{
    return feed == Feed::OuraSleep ? Service::Oura : Service::Garmin;
}

/// How syncing with a service has gone.
struct SyncRecord {
    std::optional<QDateTime> lastSuccess;
    QString failure; ///< Of the latest attempt; empty if that went well.
    bool isSignedOut = false;
};

} // namespace debrief
