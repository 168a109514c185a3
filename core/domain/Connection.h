#pragma once

#include "domain/EnumKeys.h"

#include <QDateTime>

namespace debrief {

enum class Service { Garmin, Oura };

constexpr auto keysOf(Service /*tag*/)
{
    return std::array{"garmin", "oura"};
}

/// A brand, the same in every language.
[[nodiscard]] inline QString brandOf(Service service)
{
    return service == Service::Garmin ? QStringLiteral("Garmin") : QStringLiteral("Oura");
}

/// A kind of data that is fetched by date. Each remembers which days it has.
enum class Feed { OuraSleep, GarminActivities, GarminSleep, GarminHrv, GarminDays };

constexpr auto keysOf(Feed /*tag*/)
{
    return std::array{"oura_sleep", "garmin_activities", "garmin_sleep", "garmin_hrv", "garmin_days"};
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
