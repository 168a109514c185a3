#include "formats/oura/SleepPeriods.h"

#include "domain/Time.h"
#include "formats/Hypnograms.h"

#include <algorithm>
#include <map>

namespace debrief {
namespace {

/// Oura's own line between a nap and a main sleep.
constexpr double longestNapS = 3 * secondsPerHour;

bool isMainSleep(const SleepPeriod& period)
{
    return period.type == SleepType::Unstated ? period.asleepS > longestNapS : period.type == SleepType::LongSleep;
}

WellnessDay nightOf(const std::vector<const SleepPeriod*>& periods, const SleepPeriod& main, Origin origin)
{
    const auto totalHours = [&](std::optional<double> SleepPeriod::*field) -> std::optional<double> {
        double seconds = 0;
        for (const SleepPeriod* period : periods) {
            seconds += (period->*field).value_or(0);
        }
        return main.*field ? std::optional(seconds / secondsPerHour) : std::nullopt;
    };
    WellnessDay night{.day = main.day,
                      .origin = origin,
                      .hypnogram =
                          formats::hypnogramOf(main.bedtimeStart, main.fiveMinutePhases, formats::ouraStageDigits)};
    night.set(WellnessField::SleepHours, totalHours(&SleepPeriod::asleepS));
    night.set(WellnessField::DeepSleepHours, totalHours(&SleepPeriod::deepS));
    night.set(WellnessField::RemSleepHours, totalHours(&SleepPeriod::remS));
    night.set(WellnessField::SleepEfficiencyPercent, main.efficiencyPercent);
    night.set(WellnessField::HrvMs, main.hrvMs);
    night.set(WellnessField::RestingHeartRate, main.lowestHeartRateBpm);
    return night;
}

} // namespace

std::vector<WellnessDay> nightsFromPeriods(std::span<const SleepPeriod> periods, Origin origin)
{
    std::map<QDate, std::vector<const SleepPeriod*>> byDay;
    for (const SleepPeriod& period : periods) {
        if (period.type != SleepType::Rest && period.type != SleepType::Deleted) {
            byDay[period.day].push_back(&period);
        }
    }
    std::vector<WellnessDay> nights;
    for (const auto& [day, ofDay] : byDay) {
        const SleepPeriod& main = **std::ranges::max_element(
            ofDay, {}, [](const SleepPeriod* period) { return std::pair(isMainSleep(*period), period->asleepS); });
        if (WellnessDay night = nightOf(ofDay, main, origin); isMainSleep(main) && night.hasNight()) {
            nights.push_back(std::move(night));
        }
    }
    return nights;
}

} // namespace debrief
