#include "formats/xml/TrackActivity.h"

#include "formats/Plausible.h"
#include "formats/Readings.h"
#include "formats/Totals.h"
#include "formats/clean/Clean.h"
#include "formats/clean/ClockJump.h"
#include "formats/clean/Repeats.h"

#include <QCoreApplication>

#include <set>

namespace debrief::formats::xml {
namespace {

bool isTrackDate(std::optional<double> unixS)
{
    return unixS >= earliestDateUnixS && unixS < static_cast<double>(latestDateUnixS);
}

/// Moves the times of a device whose clock was unset to the stated start, and drops those that stay undated.
void dateTrack(Track& track)
{
    const auto ownStartS = !track.laps.empty() && track.laps.front().startUnixS ? track.laps.front().startUnixS
                           : track.readings.empty()                             ? std::nullopt
                                                    : std::optional(track.readings.front().unixS);
    if (ownStartS && *ownStartS < earliestDateUnixS && track.datedUnixS) {
        const auto shift = [&](double& unixS) {
            unixS += unixS < earliestDateUnixS ? *track.datedUnixS - *ownStartS : 0;
        };
        std::ranges::for_each(track.readings, shift, &Reading::unixS);
        for (TrackLap& lap : track.laps) {
            if (lap.startUnixS) {
                shift(*lap.startUnixS);
            }
        }
    }
    std::erase_if(track.readings, [](const Reading& reading) { return !isTrackDate(reading.unixS); });
    std::erase_if(track.laps, [](const TrackLap& lap) {
        return !isTrackDate(lap.startUnixS) || !plausible::durationS.contains(lap.stated.timerS);
    });
    std::ranges::stable_sort(track.laps, {}, &TrackLap::startUnixS);
    if (!track.readings.empty()) {
        const double middleS = track.readings[track.readings.size() / 2].unixS;
        std::erase_if(track.laps,
                      [&](const TrackLap& lap) { return std::abs(*lap.startUnixS - middleS) > maxActivityS; });
    }
}

/// A planner works its times out from one speed: the points come at uneven intervals, and the pace never changes.
bool isPlanned(const Activity& activity)
{
    constexpr std::size_t parts = 10;
    constexpr double widestSpread = 1.03;
    const Samples& samples = activity.samples;
    if (samples.size() < 5 * parts || !samples.heartRateBpm.empty() || !samples.cadencePerMin.empty() ||
        !samples.powerW.empty() || activity.summary.surface == Surface::Indoor) {
        return false;
    }
    const std::vector<Stretch> stretches = stretchesOf(samples, activity.pauses);
    std::set<long> intervalsS;
    std::array<double, parts> metres{};
    std::array<double, parts> seconds{};
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (stretches[i].isUnbroken) {
            intervalsS.insert(std::lround(stretches[i].timerS));
            metres.at(i * parts / samples.size()) += samples.speedMps.at(i).value_or(0) * stretches[i].timerS;
            seconds.at(i * parts / samples.size()) += stretches[i].timerS;
        }
    }
    std::array<double, parts> speedsMps{};
    std::ranges::transform(metres, seconds, speedsMps.begin(), [](double m, double s) { return s > 0 ? m / s : 0; });
    const auto [slowest, fastest] = std::ranges::minmax(speedsMps);
    return intervalsS.size() > 5 && fastest < widestSpread * slowest;
}

/// Gives the time that was written twice.
double dropRepeats(Track& track)
{
    const double repeatedS = clean::dropRepeatedReadings(track.readings);
    if (repeatedS > 0) {
        const auto twins = std::ranges::unique(
            track.laps, {}, [](const TrackLap& lap) { return std::pair(lap.startUnixS, lap.stated.timerS); });
        track.laps.erase(twins.begin(), twins.end());
    }
    return repeatedS;
}

/// Gives how far the clock was set. A track has no timer, so only the first fix tells that from a pause.
double trustLaterClock(Track& track)
{
    const auto jump = clean::findClockJump(track.readings);
    if (!jump || !jump->isAtFirstFix) {
        return 0;
    }
    jump->mend(track.readings);
    const auto shift = [&](double& unixS) { unixS += jump->isBefore(unixS) ? jump->shiftS : 0; };
    for (TrackLap& lap : track.laps) {
        if (lap.startUnixS) {
            shift(*lap.startUnixS);
        }
    }
    std::ranges::for_each(track.breaks, shift, &Pause::startS);
    std::ranges::for_each(track.breaks, shift, &Pause::endS);
    return jump->shiftS;
}

void setTimes(Activity& activity, const Track& track)
{
    double startS = track.readings.empty() ? *track.laps.front().startUnixS : track.readings.front().unixS;
    double endS = track.readings.empty() ? startS : track.readings.back().unixS;
    for (const TrackLap& lap : track.laps) {
        startS = std::min(startS, *lap.startUnixS);
        endS = std::max(endS, *lap.startUnixS + lap.stated.timerS);
    }
    startS = std::floor(startS);
    activity.summary.startUnixS = static_cast<std::int64_t>(startS);
    activity.summary.elapsedS = endS - startS;

    // A new segment after a moment is a new lap, or a fix that was lost, and no pause.
    constexpr double shortestBreakS = 15;
    for (const Pause& gap : track.breaks) {
        const Pause pause{gap.startS - startS, gap.endS - startS - 1};
        const double freeFromS = activity.pauses.empty() ? 0 : activity.pauses.back().endS;
        if (pause.startS >= freeFromS && gap.endS <= endS && gap.endS - gap.startS >= shortestBreakS) {
            activity.pauses.push_back(pause);
        }
    }
}

/// The laps' own totals are the device's, so they go before anything worked out from the points.
void takeLaps(Activity& activity, const Track& track)
{
    ActivitySummary& summary = activity.summary;
    double distanceM = 0;
    double beats = 0;
    double beatenS = 0;
    for (std::size_t i = 0; i < track.laps.size(); ++i) {
        const auto startOf = [&](std::size_t index) {
            return index < track.laps.size() ? *track.laps[index].startUnixS - static_cast<double>(summary.startUnixS)
                                             : summary.elapsedS;
        };
        Lap lap = track.laps[i].stated;
        lap.startS = startOf(i);
        lap.elapsedS = std::max(lap.timerS, startOf(i + 1) - lap.startS);
        lap.distanceM = plausible::positiveWithin({0, maxSpeedMps * lap.elapsedS}, lap.distanceM);
        summary.timerS = std::min(summary.timerS + lap.timerS, summary.elapsedS);
        summary.maxHeartRateBpm = std::max(summary.maxHeartRateBpm, lap.maxHeartRateBpm);
        distanceM += lap.distanceM.value_or(0);
        beats += lap.avgHeartRateBpm.value_or(0) * lap.timerS;
        beatenS += lap.avgHeartRateBpm ? lap.timerS : 0;
        activity.laps.push_back(lap);
    }
    summary.distanceM = plausible::positiveWithin({0, maxSpeedMps * summary.elapsedS}, distanceM);
    summary.avgHeartRateBpm = beatenS > 0 ? std::optional(beats / beatenS) : std::nullopt;
}

Activity activityOf(const Track& track)
{
    const NamedSport sport = track.sport.value_or(NamedSport{});
    Activity activity{.summary = {.sport = sport.sport,
                                  .surface = sport.surface,
                                  .name = cleanName(track.name),
                                  .device = cleanName(track.device),
                                  .utcOffsetS = track.utcOffsetS,
                                  .isMultisportLeg = track.isMultisportLeg}};
    ActivitySummary& summary = activity.summary;
    const bool hasFix = std::ranges::any_of(track.readings, [](const Reading& at) { return at.position.has_value(); });
    if (sport.sport == Sport::Swimming) {
        summary.surface = hasFix ? Surface::OpenWater : Surface::Pool;
    } else if (!hasFix && !track.readings.empty() && isCoached(sport.sport)) {
        summary.surface = Surface::Indoor;
    }
    setTimes(activity, track);
    takeLaps(activity, track);
    if (summary.timerS > 0 && pausedS(activity.pauses) > summary.elapsedS - summary.timerS) {
        activity.pauses.clear();
    }
    setSamples(activity, track.readings, 0);
    activity.isMotorAssisted = sport.isMotorAssisted;
    clean::cleanActivity(activity, track.readings,
                         {.isSportUnstated = !track.sport,
                          .mayCountOneFoot = true,
                          .mayPausesBeGaps = track.laps.empty(),
                          .correctedSport = track.correctedSport});
    // Such times were read in this computer's zone, and only there show the hour that the athlete saw.
    if (track.isByWallClock) {
        summary.utcOffsetS.reset();
    }
    fillSummary(activity);
    return activity;
}

} // namespace

void addActivity(FileContents& contents, Track track)
{
    const double clockShiftS = trustLaterClock(track);
    dateTrack(track);
    const double repeatedS = dropRepeats(track);
    if (putInOrder(track.readings)) {
        contents.warnings << QCoreApplication::translate(
            "Track", "The times in the file run backwards at some point, so later laps and pauses may be misplaced.");
    }
    if (track.readings.size() < 2 && track.laps.empty()) {
        return;
    }
    Activity activity = activityOf(track);
    if (!plausible::durationS.contains(activity.summary.elapsedS)) {
        contents.skipReason =
            QCoreApplication::translate("Track", "The track is longer than the limit of %1 days.").arg(maxActivityDays);
        return;
    }
    if (track.laps.empty() && isPlanned(activity)) {
        contents.skipReason = QCoreApplication::translate(
            "Track", "The file is a planned route, not recorded training: its times are worked out from one speed.");
        return;
    }
    if (!track.sport) {
        contents.notes << QCoreApplication::translate("Track",
                                                      "The file names no sport, so it was judged by the speed.");
    }
    activity.repairs.clockShiftS = clockShiftS;
    activity.repairs.repeatedS = repeatedS;
    contents.activities.push_back(std::move(activity));
}

} // namespace debrief::formats::xml
