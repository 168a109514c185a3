#pragma once

#include "domain/Json.h"
#include "domain/Sport.h"
#include "domain/Wellness.h"

#include <QStringList>

#include <map>

namespace debrief {

// The JSON of intervals.icu's API, as Debrief's values. What is null, absent or implausible stays unknown.

/// What intervals.icu turns a workout's targets into speeds and heart rates with.
struct IntervalsThresholds {
    std::optional<double> speedMps;
    std::optional<double> heartRateBpm;
};

struct IntervalsAccount {
    bool hasOura = false;          ///< A night does not name its device, so any may then be from Oura's API.
    bool passesWorkoutsOn = false; ///< To the maker of some watch.
    std::map<Sport, IntervalsThresholds> thresholds;
};

/// The reply holds the key too, so nothing else of it is kept.
[[nodiscard]] IntervalsAccount readIntervalsAccount(const InputJson& athlete);

/// The service's word for a sport that Debrief plans.
[[nodiscard]] const char* intervalsTypeOf(Sport sport);

/// A row of the activity list.
struct IntervalsActivity {
    QString id; ///< Safe in a path.
    QDate day;
    QString name;
    bool isFromStrava = false; ///< Strava lets nothing of it through.
    bool wasTyped = false;     ///< It has no file.
    bool isRace = false;
    std::optional<double> effort;
    QByteArray totals; ///< As the file of a typed workout, to stand in where there is no original. May be empty.
};

inline constexpr const char* intervalsActivityFields =
    "id,source,type,name,start_date,start_date_local,moving_time,elapsed_time,distance,race,icu_rpe";

/// Nothing without an id and a start.
[[nodiscard]] std::optional<IntervalsActivity> readIntervalsActivity(const InputJson& row);

inline constexpr const char* intervalsNightFields = "id,sleepSecs,hrv,restingHR,tempRestingHR";

/// Its day is invalid where the row has none.
[[nodiscard]] WellnessDay readIntervalsNight(const InputJson& row);

/// A planned workout on the athlete's calendar.
struct IntervalsEvent {
    QString externalId; ///< Given by the program that made it.
    QDate day;
    QString type;
    QString name;
    QString description; ///< The steps, in the service's syntax.
    QString target;      ///< The one kind that goes on to a watch.

    bool operator==(const IntervalsEvent&) const = default;
};

/// An event, and what the service made of it.
struct ListedEvent {
    std::int64_t id = 0;
    IntervalsEvent event;
    std::optional<int> stepCount; ///< Those of a repeat count once.
    QStringList pushErrors;       ///< Why it did not reach a watch's maker.
};

/// Nothing without an id.
[[nodiscard]] std::optional<ListedEvent> readIntervalsEvent(const InputJson& row);
[[nodiscard]] Json jsonOfEvent(const IntervalsEvent& event);

} // namespace debrief
