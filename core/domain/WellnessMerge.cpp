#include "domain/WellnessMerge.h"

#include <algorithm>
#include <utility>

namespace debrief {
namespace {

/// An export that is made at noon holds half a day. As the day goes on, these two fall and the totals rise.
double fullerValue(WellnessField field, double one, double other)
{
    const bool falls = field == WellnessField::RestingHeartRate || field == WellnessField::BodyBatteryEnd;
    return falls ? std::min(one, other) : std::max(one, other);
}

} // namespace

WellnessDay mergedDay(WellnessDay earlier, const WellnessDay& later)
{
    // Whoop has a night in two tables, of which one adds the naps.
    const bool areUnordered =
        earlier.origin == later.origin && (later.origin == Origin::GarminFile || later.origin == Origin::WhoopFile);
    for (const WellnessField field : allOf<WellnessField>()) {
        if (const auto value = later[field]) {
            earlier.set(field, areUnordered ? fullerValue(field, earlier[field].value_or(*value), *value) : *value);
        }
    }
    if (later.readinessLevel && (!areUnordered || later.readinessLevel > earlier.readinessLevel)) {
        earlier.readinessLevel = later.readinessLevel;
    }
    if (later.hypnogram) {
        earlier.hypnogram = later.hypnogram;
    }
    earlier.origin = later.origin;
    return earlier;
}

std::vector<WellnessDay> withGarminDaysJoined(std::vector<WellnessDay> days)
{
    for (WellnessDay& filed : days) {
        if (filed.origin != Origin::GarminFile) {
            continue;
        }
        const auto sameDate = std::ranges::equal_range(days, filed.day, {}, &WellnessDay::day);
        if (const auto synced = std::ranges::find(sameDate, Origin::Garmin, &WellnessDay::origin);
            synced != sameDate.end()) {
            *synced = mergedDay(std::exchange(filed, {.day = filed.day}), *synced);
        }
    }
    std::erase_if(days, [](const WellnessDay& day) { return day.isEmpty(); });
    return days;
}

} // namespace debrief
