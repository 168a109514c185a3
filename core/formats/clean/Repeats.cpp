#include "formats/clean/Repeats.h"

#include "formats/Totals.h"

namespace debrief::formats::clean {
namespace {

/// A clock that was set back passes the same instants again, but finds the athlete elsewhere.
bool saysTheSame(const Reading& one, const Reading& other)
{
    if (one.position && other.position) {
        return one.position->latitudeDeg == other.position->latitudeDeg &&
               one.position->longitudeDeg == other.position->longitudeDeg;
    }
    for (std::size_t channel = 0; channel < allChannels.size(); ++channel) {
        if (one.value(channel) != other.value(channel)) {
            return false;
        }
    }
    return true;
}

} // namespace

double dropRepeatedReadings(std::vector<Reading>& readings)
{
    if (std::ranges::is_sorted(readings, {}, &Reading::unixS)) {
        return 0;
    }
    double repeatedS = 0;
    std::optional<double> lastRepeatUnixS;
    auto rising = readings.begin(); // From here on, the times of those kept are in order.
    auto end = readings.begin() + 1;
    for (auto reading = end; reading != readings.end(); ++reading) {
        const double reachedUnixS = (end - 1)->unixS;
        if (reading->unixS < reachedUnixS || (lastRepeatUnixS && reading->unixS == reachedUnixS)) {
            const auto earlier = std::ranges::lower_bound(rising, end, reading->unixS, {}, &Reading::unixS);
            if (earlier->unixS == reading->unixS && saysTheSame(*earlier, *reading)) {
                const double sinceS = reading->unixS - lastRepeatUnixS.value_or(reading->unixS);
                repeatedS += sinceS > 0 && sinceS <= denseIntervalS ? sinceS : 0;
                lastRepeatUnixS = reading->unixS;
                continue;
            }
            rising = end;
        }
        lastRepeatUnixS.reset();
        *end++ = *reading;
    }
    readings.erase(end, readings.end());
    return repeatedS;
}

} // namespace debrief::formats::clean
