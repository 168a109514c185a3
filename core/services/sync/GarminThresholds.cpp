#include "services/sync/GarminThresholds.h"

#include "domain/Time.h"

#include <algorithm>

namespace debrief {
namespace {

void standIn(std::vector<Workout>& workouts, const std::vector<DatedThreshold>& ofKind,
             std::optional<double> DeviceThresholds::*field)
{
    std::optional<QDate> lastStated;
    for (Workout& workout : workouts) {
        const ActivitySummary& summary = workout.recording.summary;
        const QDate day = localTime(summary.startUnixS, summary.utcOffsetS).date();
        std::optional<double>& own = workout.recording.figures.deviceThresholds.*field;
        const auto later = std::ranges::upper_bound(ofKind, day, {}, &DatedThreshold::from);
        const DatedThreshold& inForce = later == ofKind.begin() ? *later : *std::prev(later);
        if (own) {
            lastStated = day;
        } else if (!lastStated || (*lastStated <= inForce.from && inForce.from <= day)) {
            own = inForce.value;
        }
    }
}

} // namespace

std::vector<Workout> withGarminThresholds(std::vector<Workout> workouts, const std::vector<DatedThreshold>& reported)
{
    for (const auto& [kind, field] :
         {std::pair(ThresholdKind::MaxHeartRate, &DeviceThresholds::maxHeartRateBpm),
          std::pair(ThresholdKind::RestingHeartRate, &DeviceThresholds::restingHeartRateBpm),
          std::pair(ThresholdKind::Lthr, &DeviceThresholds::thresholdHeartRateBpm)}) {
        std::vector<DatedThreshold> ofKind = reported;
        std::erase_if(ofKind, [wanted = kind](const DatedThreshold& threshold) { return threshold.kind != wanted; });
        if (!ofKind.empty()) {
            standIn(workouts, ofKind, field);
        }
    }
    return workouts;
}

} // namespace debrief
