#include "formats/fit/FitClock.h"

#include "domain/Time.h"
#include "formats/Plausible.h"
#include "formats/clean/ClockJump.h"

#include <algorithm>

namespace debrief::formats::fit {
namespace {

std::optional<int> utcOffsetOf(const Log& log)
{
    constexpr double stepS = 15 * secondsPerMinute;
    if (!isDate(log.savedUnixS) || !log.savedLocalS) {
        return std::nullopt;
    }
    double offsetS = *log.savedLocalS - *log.savedUnixS;
    // Moving the summary to the front can reset its timestamp to the start and leave its local time at the end.
    if (!log.sessions.empty() && log.sessions.front().totals.startUnixS == log.savedUnixS) {
        const auto isZone = [&](double seconds) { return std::abs(std::remainder(seconds, stepS)) < secondsPerMinute; };
        const StatedTotals& last = log.sessions.back().totals;
        const double fromEndS = *log.savedLocalS - last.startUnixS.value_or(0) - last.elapsedS.value_or(0);
        if (!isZone(offsetS) && isZone(fromEndS)) {
            offsetS = fromEndS;
        }
    }
    offsetS = std::round(offsetS / stepS) * stepS;
    return std::abs(offsetS) <= maxUtcOffsetS ? std::optional(static_cast<int>(offsetS)) : std::nullopt;
}

void shiftUndated(Log& log, double shiftS)
{
    const auto shift = [&](double& unixS) { unixS += isDate(unixS) ? 0 : shiftS; };
    const auto shiftTotals = [&](StatedTotals& totals) {
        for (std::optional<double>* unixS : {&totals.startUnixS, &totals.writtenUnixS}) {
            if (*unixS) {
                shift(**unixS);
            }
        }
    };
    std::ranges::for_each(log.sessions, shiftTotals, &StatedSession::totals);
    std::ranges::for_each(log.laps, shiftTotals, &StatedLap::totals);
    std::ranges::for_each(log.readings, shift, &Reading::unixS);
    std::ranges::for_each(log.timerEvents, shift, &TimerEvent::unixS);
    std::ranges::for_each(log.lengths, shift, &SwumLength::startUnixS);
}

/// The start by the device's own clock.
double ownStartS(const Log& log)
{
    const auto stated = log.sessions.empty() ? std::nullopt : log.sessions.front().totals.startUnixS;
    if (log.readings.empty()) {
        return stated.value_or(epochUnixS);
    }
    const double firstS = log.readings.front().unixS;
    return stated && std::abs(*stated - firstS) < maxActivityS ? *stated : firstS;
}

/// The start by whichever field holds a date.
std::optional<double> datedStartUnixS(const Log& log)
{
    if (!log.sessions.empty()) {
        const StatedTotals& totals = log.sessions.front().totals;
        const auto elapsedS = plausible::within(plausible::durationS, totals.elapsedS);
        if (isDate(totals.startUnixS)) {
            return totals.startUnixS;
        }
        if (isDate(totals.writtenUnixS) && elapsedS) {
            return *totals.writtenUnixS - std::round(*elapsedS);
        }
    }
    return isDate(log.createdUnixS) ? log.createdUnixS : std::nullopt;
}

/// Some apps write no event for a pause, but then the athlete is not in full stride on both sides of it.
bool movesThrough(std::span<const Reading> readings, std::size_t after)
{
    constexpr std::size_t distance = indexOfChannel(&Samples::distanceM);
    constexpr double walkingMps = 1;
    const auto isMoving = [&](std::size_t i) {
        return readings[i].raw(distance) - readings[i - 1].raw(distance) >
               walkingMps * (readings[i].unixS - readings[i - 1].unixS);
    };
    return isMoving(after - 1) && isMoving(after + 1) &&
           readings[after].raw(distance) > readings[after - 1].raw(distance);
}

bool isClockSetAt(const Log& log, const clean::ClockJump& jump)
{
    if (jump.shiftS < 0) {
        return true;
    }
    const auto stopsThere = [&](const TimerEvent& event) {
        return !event.isStart && event.unixS >= jump.lastUnixS - secondsPerMinute &&
               event.unixS <= jump.lastUnixS + jump.shiftS;
    };
    // A timer that counted the leap shows that the time did pass.
    const double recordedS = log.readings.back().unixS - jump.firstUnixS - jump.shiftS;
    const bool wasTimed = !log.sessions.empty() && log.sessions.front().totals.timerS > recordedS + jump.shiftS / 2;
    return !wasTimed && std::ranges::none_of(log.timerEvents, stopsThere) &&
           (jump.isAtFirstFix || (!log.timerEvents.empty() && movesThrough(log.readings, jump.count)));
}

/// False if it started on the later clock.
bool moveToLaterClock(StatedTotals& totals, const clean::ClockJump& jump)
{
    if (!totals.startUnixS || !jump.isBefore(*totals.startUnixS)) {
        return false;
    }
    *totals.startUnixS += jump.shiftS;
    if (jump.shiftS > 0 && totals.elapsedS > jump.shiftS + totals.timerS.value_or(0) / 2) {
        *totals.elapsedS -= jump.shiftS;
    }
    return true;
}

} // namespace

Dating placeInTime(Log& log)
{
    const auto offsetS = utcOffsetOf(log);
    const auto firstDated = std::ranges::find_if(log.readings, isDate, &Reading::unixS);
    const bool hasDates = firstDated != log.readings.end();
    if (hasDates && firstDated == log.readings.begin()) {
        return {offsetS};
    }
    // The clock was set on the way, by the first satellite fix. One date at the very end is more likely damage.
    if (hasDates && firstDated + 1 != log.readings.end() && isDate((firstDated + 1)->unixS)) {
        shiftUndated(log, firstDated->unixS - 1 - (firstDated - 1)->unixS);
        return {offsetS};
    }

    const double startS = ownStartS(log);
    if (log.readings.empty() && isDate(startS)) {
        return {offsetS};
    }
    if (isDate(log.savedLocalS) && log.savedUnixS && !isDate(log.savedUnixS) &&
        std::abs(*log.savedUnixS - startS) < maxActivityS) {
        // The zone is unknown. Calling it UTC keeps the day and the hour that the athlete saw.
        shiftUndated(log, *log.savedLocalS - *log.savedUnixS);
        return {.utcOffsetS = 0, .isBySaving = true};
    }
    // Counting the running time from 2000 keeps one device's files apart and in order, and out of recent training.
    constexpr double year2000UnixS = 946'684'800;
    const double guessUnixS = year2000UnixS + std::fmod(std::abs(startS - epochUnixS), earliestDateUnixS - epochUnixS);
    const auto datedUnixS = datedStartUnixS(log);
    const double placedUnixS = datedUnixS.value_or(guessUnixS);
    shiftUndated(log, placedUnixS - startS);
    if (log.readings.empty() && !log.sessions.empty()) {
        log.sessions.front().totals.startUnixS = placedUnixS;
    }
    return {offsetS, !datedUnixS};
}

double trustLaterClock(Log& log)
{
    const auto jump = log.sessions.size() > 1 ? std::nullopt : clean::findClockJump(log.readings);
    if (!jump || !isClockSetAt(log, *jump)) {
        return 0;
    }
    jump->mend(log.readings);
    for (StatedSession& session : log.sessions) {
        moveToLaterClock(session.totals, *jump);
    }
    // A clock that was set back comes to the same times again, so only the leading laps and events are moved.
    for (StatedLap& lap : log.laps) {
        if (!moveToLaterClock(lap.totals, *jump)) {
            break;
        }
    }
    for (TimerEvent& event : log.timerEvents) {
        if (!jump->isBefore(event.unixS)) {
            break;
        }
        event.unixS += jump->shiftS;
    }
    return jump->shiftS;
}

} // namespace debrief::formats::fit
