#include "analysis/logbook/Copies.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

/// A table's row knows the time on the wall, and only guesses its zone.
bool isRow(const Recording& recording)
{
    return recording.origin == Origin::Table;
}

/// Strava's list has no zones, but its times are sure.
bool isFromStrava(const Recording& recording)
{
    return recording.origin == Origin::StravaFile;
}

double startsLaterS(const Recording& one, const Recording& other)
{
    const ActivitySummary& own = one.summary;
    const ActivitySummary& others = other.summary;
    const bool isByWallClock = (isRow(one) || isRow(other)) && own.utcOffsetS && others.utcOffsetS;
    return static_cast<double>(own.startUnixS - others.startUnixS +
                               (isByWallClock ? *own.utcOffsetS - *others.utcOffsetS : 0));
}

double sharedS(const Recording& one, const Recording& other)
{
    const double laterS = startsLaterS(one, other);
    return std::min(other.summary.elapsedS, laterS + one.summary.elapsedS) - std::max(laterS, 0.0);
}

/// The outing of the leg that shares most with a recording of several legs, if it is one.
std::optional<std::size_t> mainLegOf(const Recording& whole, std::span<const Recording> recordings,
                                     const std::vector<Copies>& outings)
{
    std::optional<std::size_t> main;
    double mostS = 0;
    double totalS = 0;
    for (std::size_t i = 0; i < outings.size() && !whole.summary.isMultisportLeg; ++i) {
        const Recording& leg = recordings[outings[i].front()];
        const double withLegS = leg.summary.isMultisportLeg ? std::max(sharedS(whole, leg), 0.0) : 0;
        totalS += withLegS;
        if (withLegS > mostS) {
            mostS = withLegS;
            main = i;
        }
    }
    const double timerS = whole.summary.timerS;
    return totalS >= 0.8 * timerS && timerS > 1.3 * mostS ? main : std::nullopt;
}

std::optional<std::size_t> closestOuting(const Recording& copy, std::span<const Recording> recordings,
                                         const std::vector<Copies>& outings)
{
    std::optional<std::size_t> closest;
    double leastS = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < outings.size(); ++i) {
        const Recording& best = recordings[outings[i].front()];
        const double apartS = std::abs(startsLaterS(copy, best)) + std::abs(copy.summary.timerS - best.summary.timerS);
        if (apartS < leastS && isSameOuting(copy, best)) {
            leastS = apartS;
            closest = i;
        }
    }
    return closest;
}

} // namespace

bool areTwins(const Recording& one, const Recording& other)
{
    constexpr double zoneStepS = 900;
    constexpr double roundingS = 3;
    const ActivitySummary& own = one.summary;
    const ActivitySummary& others = other.summary;
    const auto lostItsSeconds = [](const Recording& each) { return isRow(each) && each.summary.startUnixS % 60 == 0; };
    const double slackS = lostItsSeconds(one) || lostItsSeconds(other) ? 60 : roundingS;
    const double laterS = startsLaterS(one, other);
    const double lengthsDifferS =
        std::min(std::abs(own.timerS - others.timerS), std::abs(own.elapsedS - others.elapsedS));
    if (std::abs(laterS) < slackS) {
        return lengthsDifferS < slackS;
    }
    constexpr double widestOffsetS = 14 * 3600;
    // A zone taken from the position does not vouch for the times: they may still be local ones, written as UTC.
    const bool isOffByItsZone = own.utcOffsetS && own.utcOffsetS == others.utcOffsetS && !isRow(one) && !isRow(other) &&
                                std::abs(std::abs(laterS) - std::abs(*own.utcOffsetS)) < slackS &&
                                std::abs(own.avgHeartRateBpm.value_or(0) - others.avgHeartRateBpm.value_or(0)) <= 1;
    const bool areTimesSure = one.origin == other.origin && (isFromStrava(one) || one.origin == Origin::AppleFile);
    const bool isZoneInDoubt = (!own.utcOffsetS || !others.utcOffsetS || isOffByItsZone) && !areTimesSure;
    const bool areSportsAlike = own.sport == others.sport || own.sport == Sport::Other || others.sport == Sport::Other;
    const bool areDistancesAlike =
        own.distanceM && others.distanceM && std::abs(*own.distanceM / *others.distanceM - 1) < 0.03;
    return isZoneInDoubt && areSportsAlike && areDistancesAlike && lengthsDifferS <= roundingS &&
           std::abs(laterS) <= widestOffsetS + slackS && std::abs(std::remainder(laterS, zoneStepS)) < slackS;
}

bool isSameOuting(const Recording& one, const Recording& other)
{
    // Legs of one file may overlap. Only a track that was written twice is a copy.
    if (!one.originalHash.isEmpty() && one.originalHash == other.originalHash) {
        return one.part != other.part && one.summary.sport == other.summary.sport && sharedS(one, other) > 0 &&
               areTwins(one, other);
    }
    // A watch whose clock was never set gives all its files the time of their download, so they overlap by chance.
    if (one.summary.isDatedBySaving && other.summary.isDatedBySaving) {
        return areTwins(one, other);
    }
    const auto lengths = [](const ActivitySummary& each) { return std::pair(each.elapsedS, each.timerS); };
    const auto& [shorter, longer] = std::ranges::minmax(one.summary, other.summary, {}, lengths);
    const double overlapS = sharedS(one, other);

    // Nobody does two things at once, whatever sport each device was set to.
    if (overlapS >= 0.8 * longer.elapsedS || areTwins(one, other)) {
        return true;
    }
    // Strava's row starts with its file, however it was cropped and whatever sport it was given there.
    if (isFromStrava(one) != isFromStrava(other) && std::abs(startsLaterS(one, other)) <= 3) {
        return true;
    }
    // Whoop notices a workout by the pulse, and guesses its ends and its sport.
    if ((one.origin == Origin::WhoopFile) != (other.origin == Origin::WhoopFile)) {
        return overlapS > 0.5 * shorter.elapsedS;
    }
    // A file that was read while it was still being copied is the beginning of the whole one, however short.
    const auto liesWithinOther = [&](const ActivitySummary& each) {
        return each.isIncomplete && overlapS > 0.5 * each.elapsedS;
    };
    if (liesWithinOther(shorter) || liesWithinOther(longer)) {
        return true;
    }
    // One device started late or stopped early. Pauses do not count: a lunch ride may fit into a commute's.
    const double surelyTogetherS = overlapS - (longer.elapsedS - longer.timerS);
    return shorter.sport == longer.sport && surelyTogetherS > 0.5 * shorter.elapsedS;
}

bool areRelated(const Recording& one, const Recording& other)
{
    return isSameOuting(one, other) ||
           (one.summary.isMultisportLeg != other.summary.isMultisportLeg && sharedS(one, other) > 0);
}

CopyGroups groupCopies(std::span<const Recording> recordings, std::vector<Copies> settled)
{
    CopyGroups groups{.outings = std::move(settled)};
    std::vector<bool> isSettled(recordings.size());
    for (const Copies& outing : groups.outings) {
        for (const std::size_t index : outing) {
            isSettled[index] = true;
            if (recordings[index].isWholeRace) {
                groups.wholes.push_back(index);
            }
        }
    }
    // Legs go first, so that a recording of the whole race finds them in place.
    std::vector<std::size_t> order(recordings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t index) {
        const Recording& each = recordings[index];
        return std::tuple(each.summary.isMultisportLeg, each.richness, each.originalHash, each.part);
    });
    for (const std::size_t index : order) {
        if (isSettled[index]) {
            continue;
        }
        if (const auto leg = mainLegOf(recordings[index], recordings, groups.outings)) {
            groups.outings[*leg].push_back(index);
            groups.wholes.push_back(index);
        } else if (const auto outing = closestOuting(recordings[index], recordings, groups.outings)) {
            groups.outings[*outing].push_back(index);
        } else {
            groups.outings.push_back({index});
        }
    }
    return groups;
}

double richnessOf(const Activity& activity)
{
    const Samples& samples = activity.samples;
    const auto worth = [](const Channel& channel, double weight) { return channel.empty() ? 0 : weight; };
    const double sensors = worth(samples.powerW, activity.summary.sport == Sport::Cycling ? 0.5 : 0.02) +
                           worth(samples.heartRateBpm, 0.3) + worth(samples.distanceM, 0.2) +
                           worth(samples.groundContactMs, 0.1) + worth(samples.altitudeM, 0.05) +
                           worth(samples.cadencePerMin, 0.05) + worth(samples.temperatureC, 0.02);
    const double context = (activity.laps.size() > 1 ? 0.02 : 0) + (activity.summary.utcOffsetS ? 0.02 : 0) +
                           (activity.summary.aerobicEffect ? 0.02 : 0) +
                           (activity.summary.sport != Sport::Other ? 0.2 : 0);
    // The end of a file often tells of pauses, so without it the timer may be too long.
    const double trust = activity.summary.isIncomplete ? 0.8 : 1;
    return activity.summary.timerS * (1 + sensors + context) * trust;
}

double richnessOfTotals(const ActivitySummary& summary)
{
    const auto worth = [](const std::optional<double>& total) { return total ? 0.02 : 0; };
    return summary.timerS * (0.5 + (summary.sport != Sport::Other ? 0.1 : 0) + worth(summary.distanceM) +
                             worth(summary.avgHeartRateBpm) + worth(summary.avgPowerW) + worth(summary.ascentM) +
                             worth(summary.avgCadencePerMin) + worth(summary.avgTemperatureC) +
                             worth(summary.aerobicEffect) + worth(summary.anaerobicEffect));
}

} // namespace debrief
