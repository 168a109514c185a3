#include "formats/fit/FitLegs.h"

#include "domain/Time.h"
#include "formats/fit/FitClock.h"
#include "formats/fit/FitTotals.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

double statedEndUnixS(const Leg& leg)
{
    return leg.startUnixS + lengthS(leg.session.totals).value_or(0);
}

bool isStartCredible(const Log& log, const StatedTotals& totals)
{
    if (!isDate(totals.startUnixS) || log.readings.empty()) {
        return isDate(totals.startUnixS);
    }
    // One leg of several may have no readings, and lie before or after them all.
    const double reachS = log.sessions.size() > 1 ? maxActivityS : lengthS(totals).value_or(secondsPerHour) + roundingS;
    const double lateS = log.sessions.size() > 1 ? maxActivityS : 0;
    return *totals.startUnixS + reachS >= log.readings.front().unixS &&
           *totals.startUnixS <= log.readings.back().unixS + lateS;
}

std::vector<Leg> statedLegs(const Log& log)
{
    std::vector<Leg> legs;
    for (const StatedSession& session : log.sessions) {
        Leg leg{.session = session};
        if (isStartCredible(log, session.totals)) {
            leg.startUnixS = std::floor(*session.totals.startUnixS);
        } else if (!legs.empty() || !log.readings.empty()) {
            leg.startUnixS = std::floor(legs.empty() ? log.readings.front().unixS : statedEndUnixS(legs.back()));
            leg.isStartMended = session.totals.startUnixS.has_value();
        } else {
            continue;
        }
        legs.push_back(std::move(leg));
    }
    std::ranges::stable_sort(legs, {}, &Leg::startUnixS);
    return legs;
}

/// Where readings begin that no session accounts for.
std::optional<double> unclaimedFromUnixS(const Log& log, std::span<const Leg> legs, Damage damage)
{
    if (log.readings.empty()) {
        return std::nullopt;
    }
    if (legs.empty()) {
        return log.readings.front().unixS;
    }
    const bool lostItsEnd = damage == Damage::CutShort || damage == Damage::Unreadable;
    const double endUnixS = statedEndUnixS(legs.back());
    const StatedTotals& last = legs.back().session.totals;
    // A summary at the front of the file is the whole story; one written on the way is not.
    if (!lostItsEnd || !lengthS(last) || last.writtenUnixS <= last.startUnixS ||
        log.readings.back().unixS < endUnixS + secondsPerMinute) {
        return std::nullopt;
    }
    return std::ranges::lower_bound(log.readings, endUnixS, {}, &Reading::unixS)->unixS;
}

std::span<Reading> ownReadings(std::span<Reading> readings, const Leg& leg, double nextStartUnixS)
{
    const auto first = std::ranges::lower_bound(readings, leg.startUnixS, {}, &Reading::unixS);
    // Some devices understate the elapsed time, so readings past it count for as long as they follow on.
    const double followsOnS = lengthS(leg.session.totals) ? secondsPerHour : 24 * secondsPerHour;
    double reachedUnixS = statedEndUnixS(leg);
    auto end = first;
    for (; end != readings.end() && end->unixS < nextStartUnixS && end->unixS <= reachedUnixS + followsOnS &&
           end->unixS <= leg.startUnixS + maxActivityS;
         ++end) {
        reachedUnixS = std::max(reachedUnixS, end->unixS);
    }
    return {first, end};
}

} // namespace

std::vector<Leg> legsOf(Log& log, Damage damage)
{
    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<Leg> legs = statedLegs(log);
    if (const auto unixS = unclaimedFromUnixS(log, legs, damage)) {
        legs.push_back(
            {.session = {.sport = log.latestSport.value_or(SportCode{}), .index = static_cast<int>(legs.size())},
             .startUnixS = std::floor(*unixS)});
    }

    auto counted = log.readings.begin();
    double odometerM = 0;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        Leg& leg = legs[i];
        const double nextStartUnixS = i + 1 < legs.size() ? legs[i + 1].startUnixS : never;
        leg.fromUnixS = i == 0 ? -never : leg.startUnixS - 1;
        leg.untilUnixS = nextStartUnixS - 1;
        leg.readings = ownReadings(log.readings, leg, nextStartUnixS);
        for (; counted != log.readings.end() && counted->unixS < leg.startUnixS; ++counted) {
            odometerM = counted->value(indexOfChannel(&Samples::distanceM)).value_or(odometerM);
        }
        leg.odometerM = odometerM;
    }
    return legs;
}

} // namespace debrief::formats::fit
