#pragma once

#include "domain/Enums.h"

#include <QDateTime>

namespace debrief {

enum class Service { Garmin, Oura, Intervals };

constexpr auto describe(Service /*tag*/)
{
    using enum Service;
    return std::to_array<EnumRow<Service>>(
        {{Garmin, "garmin", "Garmin"}, {Oura, "oura", "Oura"}, {Intervals, "intervals", "intervals.icu"}});
}

/// A brand, the same in every language.
[[nodiscard]] inline QString brandOf(Service service)
{
    return rowOf(service).label.source;
}

/// A kind of data that is fetched by date. Each remembers which days it has.
enum class Feed {
    OuraSleep,
    GarminActivities,
    GarminSleep,
    GarminHrv,
    GarminDays,
    IntervalsActivities,
    IntervalsNights
};

constexpr auto describe(Feed /*tag*/)
{
    using enum Feed;
    return std::to_array<EnumRow<Feed>>({
        {OuraSleep, "oura_sleep"},
        {GarminActivities, "garmin_activities"},
        {GarminSleep, "garmin_sleep"},
        {GarminHrv, "garmin_hrv"},
        {GarminDays, "garmin_days"},
        {IntervalsActivities, "intervals_activities"},
        {IntervalsNights, "intervals_nights"},
    });
}

constexpr Service serviceOf(Feed feed)
{
    if (feed == Feed::IntervalsActivities || feed == Feed::IntervalsNights) {
        return Service::Intervals;
    }
    return feed == Feed::OuraSleep ? Service::Oura : Service::Garmin;
}

/// The one that suits the service.
template <typename Value>
[[nodiscard]] constexpr Value forService(Service service, Value garmin, Value oura, Value intervals)
{
    if (service == Service::Intervals) {
        return intervals;
    }
    return service == Service::Garmin ? garmin : oura;
}

/// How syncing with a service has gone.
struct SyncRecord {
    std::optional<QDateTime> lastSuccess;
    QString failure; ///< Of the latest attempt; empty if that went well.
    bool isSignedOut = false;
};

} // namespace debrief
